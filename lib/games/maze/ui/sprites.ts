import { sprites } from '../../../ui/sprite';
import { HERO_KINDS } from '../rules/heroes-state';

/** Each hero has its own shape and colour. `#` takes its side's colour. */
export const HERO_SPRITES = sprites(
  HERO_KINDS,
  `
  .ss.  .v..  .s.p  .gg.  wwww  .##.
  ####  vvvv  ###.  gssg  w##w  rrrr
  ####  .ss.  .###  .##.  ####  .##.
  #..#  ####  #...  .##.  w..w  #.#y`,
  `
  ..ss..  ..v...  s.ss.s  .ggg..  .wwww.  .###..
  .#ss#.  .vvv.y  #.ss.#  ggggg.  ww##ww  rrrrr.
  ######  vvvvvd  .####.  .sss.d  ww##ww  .sss.y
  s####s  .sss.d  ..##..  #####d  w####w  ####yy
  .####.  ######  .#..#.  .###dd  .wwww.  .###yy
  .#..#.  #####d  #....#  .#.#..  .w..w.  #...#.`,
);

export const ART = sprites(
  ['flag', 'exit', 'skip', 'back', 'teleport', 'double', 'trail', 'target', 'aim'],
  `
  dyy.  .gg.  ....  .p..  .vv.  g.g.  #..#  .##.  #..#
  dyyy  gwwg  r..r  pppp  vw.v  gggg  ....  #..#  .##.
  d...  gwwg  rwwr  .p.p  v.wv  g.g.  ....  #..#  .##.
  d...  gwwg  .rr.  ...p  .vv.  ....  #..#  .##.  #..#`,
  `
  .dyy..  ..gg..  ......  ......  ..vv..  ......  ......  ......  ......
  .dyyyy  .gwwg.  r....r  ..p..p  .v..v.  g..g..  .#..#.  ..##..  .#..#.
  .dyyy.  gwwwwg  rw..wr  .p..p.  v.ww.v  .g..g.  ......  .#..#.  ..##..
  .d....  gwwwwg  r....r  p..p..  v.ww.v  ..g..g  ......  .#..#.  ..##..
  .d....  gwwwwg  rw..wr  .p..p.  .v..v.  .g..g.  .#..#.  ..##..  .#..#.
  ddd...  gwwwwg  .rrrr.  ..p..p  ..vv..  g..g..  ......  ......  ......`,
);

/** A piece of the classic maze. Its mark and its number go at M and N. */
export const PIECES = sprites(
  ['resting', 'active'],
  `
  .##.  s##s
  .ss.  #ss#
  .MN.  #MN#
  .MN.  .MN.`,
);
