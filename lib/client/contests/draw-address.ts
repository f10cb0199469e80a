import { encode } from 'uqr';
import { batchesOf } from '../../core/lists';
import type { Frame, Rect } from '../../ui/frame';
import { Ink, Look, paperOf, SOLID } from '../../ui/style';

/** Columns that are kept for the names beside the code. */
const LEAST_REST = 40;

export interface PageAddress {
  readonly url: string;
  /** Its QR code, with the blank border that a camera needs. */
  readonly modules: readonly boolean[][];
}

/** The page's address for a projector, with its QR code if that fits. Gives the area that is left. */
export function drawAddress(frame: Frame, area: Rect, page?: PageAddress): Rect {
  if (!page) return area;
  const { url, modules } = page;
  const address = url.replace(/\/$/, '');
  const rows = batchesOf(modules, 2);
  const { length: side } = modules;
  const fits = frame.hasPixels && area.width - side >= LEAST_REST && area.height > rows.length;
  const top = frame.paragraphs(area, [[address, Look.accent]], 'centre');
  const rest = { ...area, y: top, height: area.y + area.height - top };
  if (!fits) return rest;
  const left = area.x + area.width - side - 1;
  const inkOf = (isDark?: boolean): number => (isDark ? Ink.qrDark : Ink.qrLight);
  rows.forEach(([upper, lower], y) =>
    upper.forEach((isDark, x) => {
      const [above, below] = [inkOf(isDark), inkOf(lower?.[x])];
      frame.put(left + x, top + y, '▀', above | (above === below ? SOLID : paperOf(below)));
    }),
  );
  return { ...rest, width: left - area.x - 1 };
}

/** A contest's code takes the camera's owner straight to it. */
export function pageAddressOf(url: string, code?: string): PageAddress {
  return { url, modules: encode(code ? `${url}#join=${code}` : url, { border: 2 }).data };
}
