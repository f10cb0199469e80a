// The screens of the modes after the first. modes.ts loads them on first use.
export { heroesEditing } from './heroes/editor';
export { heroesUi } from './heroes/ui';
export { shadowsEditing } from './shadows/editor';
export { shadowsUi } from './shadows/ui';
