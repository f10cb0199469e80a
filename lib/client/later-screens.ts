// The screens that neither the menu nor a new game opens with. The router loads them on first use.
export { enterContest, projectContest, showContests } from './contests/contest-screens';
export { openEditor } from './editor/open';
export { OwnLevels } from './editor/own-levels';
export { SettingsScreen } from './menus/settings-screen';
export { arrive } from './online/arrival';
export { showLobby } from './online/lobby-screen';
export { showRoom } from './online/room-screen';
export { showPacks } from './packs/pack-list';
export { PackScreen } from './packs/pack-screen';
export { playLevel } from './packs/play-level';
export { openReplay } from './play/replay-screen';
export { RecordScreen } from './record/record-screen';
export { ScoresScreen } from './scores/scores-screen';
