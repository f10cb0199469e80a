import t from 'tap';
import { closingTime } from '../../lib/cli/closing-time';

t.test(
  "a closing time is the next such moment, in the server's zone unless it has an offset",
  async (t) => {
    const { read } = closingTime(new Date('2026-12-25T12:00-08:00'), 'America/Los_Angeles');
    const cases = {
      '17:30': '2026-12-25T17:30-08:00',
      '9:05': '2026-12-26T09:05-08:00',
      '12:00': '2026-12-26T12:00-08:00',
      '2026-12-31': '2026-12-31T23:59:59-08:00',
      '2026-12-28T08:00': '2026-12-28T08:00-08:00',
      '2026-12-28 08:00:30': '2026-12-28T08:00:30-08:00',
      '2026-12-28T08:00z': '2026-12-28T08:00Z',
      '2026-12-28T08:00+01:00': '2026-12-28T07:00Z',
      // Around the two changes to and from summer time.
      '2027-03-14T01:30': '2027-03-14T01:30-08:00',
      '2027-03-14T02:30': '2027-03-14T03:30-07:00',
      '2027-03-14T09:00': '2027-03-14T09:00-07:00',
      '2027-11-07T01:30': '2027-11-07T01:30-08:00',
    };
    for (const [text, moment] of Object.entries(cases))
      t.equal(read(text), Date.parse(moment), text);
    for (const text of ['', 'soon', '24:00', '17:60', '17', '2026-02-30', '28/12/2026']) {
      t.equal(read(text), undefined, text);
    }
  },
);
