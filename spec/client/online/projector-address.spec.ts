import t from 'tap';
import { encode } from 'uqr';
import { Ink, INK_BITS } from '../../../lib/ui/style';
import { styleOfCell } from '../../../lib/ui/frame';
import { openContest } from '../../support/contests';
import { TestHub } from '../../support/hub';

const URL = 'https://games.school.example/';

t.test(
  "a contest's projector has the address, and where it fits a QR code that leads to it",
  async (t) => {
    const hall = new TestHub(t);
    hall.hub.url = URL;
    const code = await openContest(hall);
    const project = (width, height) =>
      hall.join('Teacher', { opening: { kind: 'projector', code }, size: { width, height } });
    const { frame } = await project(116, 31);
    const inks = [...frame.cells].map((cell) => styleOfCell(cell) & INK_BITS);
    t.strictSame(
      inks.filter((ink) => ink >= Ink.qrDark).map((ink) => ink === Ink.qrDark),
      encode(`${URL}#join=${code}`, { border: 2 })
        .data.filter((_, row) => row % 2 === 0)
        .flat(),
    );
    t.match((await project(40, 16)).screen, 'https://games.school.example');
  },
);
