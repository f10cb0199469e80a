import t from 'tap';
import { closingTime } from '../../lib/cli/closing-time';

const local = (day, hour, minute, second = 0) => new Date(2026, 11, day, hour, minute, second);

t.test(
  'a closing time is the next such moment, by the local clock unless it has a zone',
  async (t) => {
    const { read } = closingTime(local(25, 12, 0));
    const cases = {
      '17:30': local(25, 17, 30),
      '9:05': local(26, 9, 5),
      '12:00': local(26, 12, 0),
      '2026-12-31': local(31, 23, 59, 59),
      '2026-12-28T08:00': local(28, 8, 0),
      '2026-12-28 08:00:30': local(28, 8, 0, 30),
      '2026-12-28T08:00z': new Date('2026-12-28T08:00Z'),
      '2026-12-28T08:00+01:00': new Date('2026-12-28T07:00Z'),
    };
    for (const [text, moment] of Object.entries(cases)) t.equal(read(text), moment.getTime(), text);
    for (const text of ['', 'soon', '24:00', '17:60', '17', '2026-02-30', '28/12/2026']) {
      t.equal(read(text), undefined, text);
    }
  },
);
