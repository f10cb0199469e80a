// The screens of the modes after the first. modes.ts loads them on first use.
export { ArcadeBoard } from './arcade/board';
export { arcadeEditing } from './arcade/editor';
export { guide as arcadeGuide } from './arcade/guide';
export { summary as arcadeSummary } from './arcade/summary';
export { ArenaBoard } from './arena/board';
export { guide as arenaGuide } from './arena/guide';
export { summary as arenaSummary } from './arena/summary';
