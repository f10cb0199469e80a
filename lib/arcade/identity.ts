import type { Owner } from '../repository/server/server-folder';

/** Who has logged in. */
export interface Identity {
  readonly owner: Owner;
  /** Only a suggestion for a name. Absent when the login name was a guest's code. */
  readonly login?: string;
  readonly guestCode?: string;
  /** A guest who has not been here before, and has nothing stored. */
  readonly isNewGuest?: boolean;
  readonly codeWasUnknown?: boolean;
}
