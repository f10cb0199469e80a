// What the page and the server say to each other. Keys and frames are binary messages, and these are
// JSON. The page's own code, in web/, imports this file.

/** The number of the escape sequence (OSC) that holds a `ScreenDescription`. */
export const SCREEN_SEQUENCE = 7701;

/** It goes among the frames, so that the page changes its size just between two of them. */
export interface ScreenDescription {
  readonly width: number;
  readonly height: number;
  readonly keys: readonly (readonly [key: string, does: string])[];
  readonly hasField: boolean;
  readonly theme: string;
}

/** A way in: one of these, though a link's token may come with a name. */
export interface Credentials {
  /** What `welcome` gave. */
  readonly pass?: string;
  readonly code?: string;
  readonly name?: string;
  readonly token?: string;
}

export interface Hello extends Credentials {
  readonly kind: 'hello';
  readonly language: string;
  /** A contest's or a room's code. */
  readonly join?: string;
  /** The most cells that the page can show. Plain mode has none. */
  readonly size?: { readonly width: number; readonly height: number };
}

export type FromPage =
  | Hello
  | { readonly kind: 'size'; readonly size: Hello['size'] }
  /** In base64. Absent if the player gave none. */
  | { readonly kind: 'file'; readonly bytes?: string }
  | { readonly kind: 'ping' };

export type ToPage =
  | { readonly kind: 'welcome'; readonly pass: string; readonly teacherCode?: string }
  | { readonly kind: 'lines'; readonly text: string; readonly language?: string }
  | { readonly kind: 'download'; readonly name: string; readonly bytes: string }
  | { readonly kind: 'ask-for-file'; readonly title: string; readonly mostBytes: number }
  | { readonly kind: 'pong' }
  /** The last message. The page forgets its pass, and does not connect again by itself. */
  | { readonly kind: 'goodbye'; readonly text: string };
