import { Printer, type PrintOptions } from './printer';

// A long list is laid out by a job, which has no stream to print to.

/** How a printer would print, as plain data. */
export interface PrintStyle {
  readonly options: PrintOptions;
  readonly isTerminal: boolean;
}

export function styleOf({ options, isTerminal }: Printer): PrintStyle {
  const { language, ascii, colour, plain } = options;
  return { options: { language, ascii, colour, plain }, isTerminal };
}

/** All that `print` prints, for `Printer.printFile`. */
export function printed(
  { options, isTerminal }: PrintStyle,
  print: (printer: Printer) => void,
): string {
  const parts: string[] = [];
  const stream = { isTerminal, write: (text: string) => void parts.push(text) };
  print(new Printer(stream, stream, options));
  return parts.join('');
}
