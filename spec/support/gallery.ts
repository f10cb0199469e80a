import { matchGolden } from './golden';
import { faultsAtEverySize, SIZES } from './sizes';

/** Between the usual sizes, where a layout changes. */
const MORE_SIZES = [
  [60, 20],
  [79, 24],
  [80, 16],
  [40, 48],
];

/** Collects screens for one golden text, and checks each of them at every size. */
export function gallery(t) {
  const screens = [];
  return {
    async look(name, client, isGolden = true) {
      const { frame, screen } = client;
      t.notOk(frame.overflowed, `${name} has nothing cut off`);
      if (isGolden) screens.push(`== ${name}\n${screen.replace(/ +$/gm, '')}\n`);
      const faults = await faultsAtEverySize(client, [...SIZES, ...MORE_SIZES]);
      t.strictSame(faults, [], `${name} fits every window`);
    },
    matchGolden: (name) => matchGolden(t, name, screens.join('\n')),
  };
}
