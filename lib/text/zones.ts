import { DAY_MS } from '../core/time';

/** What clocks in an IANA zone show at a moment, as YYYY-MM-DD HH:MM:SS. */
export function timeIn(zone: string, moment: number): string {
  // Swedish writes dates in this order.
  return new Date(moment).toLocaleString('sv-SE', { timeZone: zone });
}

/**
 * The moment at which clocks in a zone show YYYY-MM-DDTHH:MM. Where they are put back or forward
 * and show it twice or never, it is the later of the two that could be meant.
 */
export function momentIn(zone: string, time: string): number {
  const asUtc = Date.parse(`${time}Z`);
  const offsetAt = (moment: number): number =>
    Date.parse(`${timeIn(zone, moment)}Z`) - Math.floor(moment / 1000) * 1000;
  const either = [-DAY_MS, DAY_MS].map((shift) => asUtc - offsetAt(asUtc + shift));
  const exact = either.filter((moment) => moment + offsetAt(moment) === asUtc);
  return Math.max(...(exact.length > 0 ? exact : either));
}
