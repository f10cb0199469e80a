import t from 'tap';
import { loading, playing } from '../support/client';
import { PlainTestClient } from '../support/plain';
import { scratch } from '../support/scratch';

const open = (opening, language = 'en') =>
  PlainTestClient.open({ saves: scratch(), opening, language });
const drawn = (header, map, language?) =>
  open(loading(`game: maze\n${header}\n[map]\n${map.replaceAll(' ', '')}`), language);
const dealt = (mode, options, language?) =>
  open(playing('maze', { mode, seed: 3, names: ['Ana', 'Luis'], options }), language);

/** The rival walks up and down a pen of its own. */
const CORRIDOR = `###########
  #A....3..F#
  ###.#######
  #F....F...E
  ###########
  #B.########
  ###########`;
const ALONE = 'opponent: easy';

const WORDS = {
  en: {
    flags: 'flags',
    piece: 'piece',
    nearer: /Piece (\d) is nearer/,
    way: /Flag 1, .*: (\w+ \d+)/,
    end: /wins!|DRAW/,
  },
  es: {
    flags: 'banderas',
    piece: 'ficha',
    nearer: /ficha (\d) está más cerca/,
    way: /Bandera 1, .*: (\w+ \d+)/,
    end: /¡Gana|EMPATE/,
  },
};

/** Plays by ear: it has the client's words, and nothing else. */
async function raceForFlags(enter, { flags, piece, nearer, way, end }) {
  for (let turn = 0; turn < 200; turn++) {
    let said = await enter(flags);
    if (nearer.test(said)) said = await enter(`${piece} ${nearer.exec(said)[1]}`, flags);
    said = await enter(way.exec(said)[1]);
    if (end.test(said)) return said;
  }
  throw new Error('The game never ended');
}

t.test('a maze is won knowing only what was told', async (t) => {
  for (const [language, win] of [
    ['en', 'Ana wins!'],
    ['es', '¡Gana Ana!'],
  ]) {
    const client = await dealt('classic', { opponent: 'easy' }, language);
    t.match(await raceForFlags((...lines) => client.enter(...lines), WORDS[language]), win);
  }
});

t.test('shadows is played to its end', async (t) => {
  const client = await dealt('shadows', { opponent: 'easy' });
  t.match(client.said, 'It is dark.');
  t.match(await raceForFlags((...lines) => client.enter(...lines), WORDS.en), 'Ana wins!');
  t.match(client.transcript.join('\n'), /steps or more.*You see rival piece.*You lose sight of/s);
});

t.test('what is around, on request', async (t) => {
  const client = await drawn(ALONE, CORRIDOR);
  t.equal(
    await client.enter('look'),
    'Piece 1, row 2, column 2.\nRight: 8 steps. At 2, a turning down. At 5, a teleport trap. At 8, a flag and a dead end.',
  );
  t.same((await client.enter('flags')).split('\n'), [
    'Flag 1, 6 steps: right 2, down 2, left 2.',
    'Flag 2, 7 steps: right 2, down 2, right 3.',
    'Flag 3, 8 steps, over a trap: right 8.',
  ]);
  t.equal(await client.enter('salida'), 'Exit, 11 steps: right 2, down 2, right 7.');
  t.equal(await client.enter('traps'), 'A teleport trap, 5 right.');
  t.equal(await client.enter('rivals'), 'Rival piece 1: 4 down, with no way to a flag.');
});

t.test('a walk is told once, and stops where something happens', async (t) => {
  const client = await drawn(ALONE, CORRIDOR);
  t.equal(await client.enter('up'), 'There is a wall that way.');
  t.equal(await client.enter('right x'), 'Type right and a number from 1 to 99.');
  t.equal(await client.enter('piece 2'), 'Type piece and the number 1.');
  t.equal(
    await client.enter('right 9'),
    'You walk 4 right.\nOpen: left and right. A teleport trap, 1 right.',
  );
  await client.enter('left 2', 'onward');
  t.match(client.said, 'This is a junction');
  t.match(await client.enter('down 9'), /^You walk 2 down\./);
  t.match(
    await client.enter('right 9'),
    /^You walk 3 right\.\nYou take a flag\.\nFlags: you with 1, your rival with 0\./,
  );
  t.match(await client.enter('onward'), /^You walk 3 right\..*An exit, 1 right\.$/s);
  t.match(await client.enter('right'), /You leave by the exit\..*wins!/s);
});

t.test('traps and the exit', async (t) => {
  const client = await drawn(ALONE, CORRIDOR.replace('3', '2').replace('.F...E', '.....E'));
  await client.enter('right 9');
  t.match(await client.enter('right'), 'A trap sends you back, 2 to the left.');
  await client.enter('left', 'down 2', 'right 9');
  t.match(await client.enter('right'), 'so it would be a draw', 'it asks, as the board does');
  const threatened = await drawn(
    `${ALONE}\nflags: 0 1`,
    '#######\n#AFF#BE\n#..F###\n#######\n#######',
  );
  t.match(threatened.said, 'Careful: your rival can win by the exit in 1 step.');
});

t.test('two people at one keyboard', async (t) => {
  const client = await drawn('player1: Ana\nplayer2: Luis', CORRIDOR, 'es');
  t.equal(
    await client.enter('derecha 2'),
    'Ana, ficha 1: 1 a la derecha.\nTurno de Luis. Ficha 1. Caminos: derecha.',
  );
  t.equal(
    await client.enter('right'),
    'Luis, ficha 1: 1 a la derecha.\nAna, ficha 1: 1 a la derecha.\nTurno de Luis. Ficha 1. Caminos: izquierda.',
  );
});

t.test('shadows tells nothing hidden', async (t) => {
  const asked = ['look', 'flags 9', 'exit', 'traps 9', 'pieces', 'rivals', 'status'];
  const hear = async (hidden, mode = 'mode: shadows') => {
    const map = `#########\n#A..#..F#\n#.#.#.#.#\n#F......#\n#####.#.#\n${hidden}\n#########`;
    const client = await drawn(`${mode}\nopponent: easy`, map);
    await client.enter(...asked, 'right 2', ...asked);
    return client.transcript;
  };
  const [one, other] = ['#B.#.3.F#', '##.B#1.F#'];
  t.same(await hear(one), await hear(other), 'whatever lies in the dark');
  t.notSame(await hear(one, ''), await hear(other, ''), 'though daylight tells them apart');
});

const SKIRMISH = `mode: heroes\nround: 5\nplayer1: Ana\nplayer2: Luis\n[pieces]
1 Bandit 2 2\n1 Trapper 4 2\n2 Yeti 2 7 flags 1`;
const FIELD = '###########\n#.......FF#\n#.#######F#\n#..1.....F#\n###########';

t.test('a turn of heroes is planned, and then played', async (t) => {
  const client = await drawn(SKIRMISH, FIELD);
  t.match(client.said, 'Round 5. Ana to move. Bandit, 4 steps. Open: down and right.');
  t.equal(await client.enter('power'), 'This ability has no target from here.');
  t.match(
    await client.enter('hero trampera', 'right 4'),
    /1 right\. 4 steps left\..*A trap, 1 right\./,
  );
  t.match(await client.enter('right'), 'Careful: stopping here freezes the hero for 3 turns.');
  t.match(await client.enter('reset', 'power'), /Target 1: a trap, 2 right\./);
  t.match(await client.enter('power 9 up'), 'That is not a target.');
  t.equal(
    await client.enter('hero 1', 'right 9').then((said) => said.split('\n')[1]),
    "4 right. No steps left. In range: Luis's Yeti.",
  );
  t.match(
    await client.enter('power right'),
    "Ana's Bandit steals a flag from Luis's Yeti.\nFlags: Ana with 1, Luis with 0.",
  );
  t.match(
    await client.enter('rivals'),
    "Ana's Bandit: 1 to the left, 3 steps from a flag, carries 1 flag, power ready in 6 turns.",
  );
  t.match(await client.enter('done'), 'End your turn without moving?');
});

t.test('heroes is played to its end', async (t) => {
  const client = await dealt('heroes', { opponent: 'normal', players: 3 }, 'es');
  t.match(await client.enter('equipo yeti yeti gigante'), /^Para elegir/);
  t.match(await client.enter('equipo acrobata, G y Y'), 'Tu equipo: Acróbata, Gigante y Yeti.');
  for (let round = 0; round < 40 && !WORDS.es.end.test(client.said); round++) {
    const nearer = /Tu (\S+) está más cerca/.exec(await client.enter('banderas 1'));
    if (nearer) await client.enter(`héroe ${nearer[1]}`);
    const hasMoved = /^\d/.test(await client.enter('ir'));
    const lines = (await client.enter(hasMoved ? 'listo' : 'pasar')).split('\n');
    const turns = lines.filter((line) =>
      /^(El|La) \S+ de Computadora 2|^Computadora 2 pasa/.test(line),
    );
    if (!WORDS.es.end.test(client.said) && turns.length !== 1)
      t.fail(`not one sentence: ${client.said}`);
  }
  t.match(client.said, WORDS.es.end);
  t.match(client.transcript.join('\n'), /Tu \S+ recoge una bandera/);
});

t.test("with two people at the keyboard, the computer's hero is told by its walk", async (t) => {
  const client = await drawn(`opponent: normal\npeople: 2\n${SKIRMISH}\n3 Acrobat 4 6`, FIELD);
  t.match(
    await client.enter('pass', 'pass'),
    /^Computer \(normal\)'s Acrobat walks 4 right.* takes a flag/m,
  );
});
