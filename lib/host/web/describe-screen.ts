import type { Presentation } from '../../client/client-options';
import type { Frame } from '../../ui/frame';
import { SCREEN_SEQUENCE, type ScreenDescription } from './messages';

export function describeScreen(frame: Frame, { hints, hasField, theme }: Presentation): string {
  const { width, height } = frame;
  const keys = hints.map(([key, does]) => [key, frame.say(does)] as const);
  const description: ScreenDescription = { width, height, keys, hasField, theme };
  return `\x1b]${SCREEN_SEQUENCE};${JSON.stringify(description)}\x07`;
}
