import t from 'tap';
import { solved } from '../../lib/games/level';
import { asBest } from '../../lib/session/level-bests';
import { read } from '../support/manual';
import { open } from '../support/positions';

t.test("a level's own slow speed is not why a try was practice", async (t) => {
  const cleared = solved(open(read('saves/packs/1-flight-school/01-first-lap.txt')));
  t.ok(asBest(cleared, 'en').ok);
  t.equal(asBest({ ...cleared, practice: true }, 'en').error.en, 'practice');
});
