// How to reach each command and screen. Words in capitals are filled in by world.ts.
import { CATALOG } from '../../../lib/games/catalog';

const [HOME, SSH, BOTH] = [['home'], ['ssh'], ['home', 'ssh']];

/** With no `shows`, it is timed until it ends. `as` is who logs in. */
function command(places, line, more = {}) {
  return { name: `games ${line}`.trim(), places, line, as: 'Ana', steps: [], covers: [], ...more };
}

const opens = (places, line, shows, covers = [], more = {}) =>
  command(places, line, { shows, covers, ...more });

/** One step on from `from`: an item's label, or else a `key` and the `line` that plain mode takes. */
function screen(name, from, action, shows, covers = [], more = {}) {
  return { ...from, name, steps: [...from.steps, { action, shows }], covers, ...more };
}

const ofTeacher = (places, line) => command(places, line, { as: 'Teacher' });
const as = (name, recipe) => ({ ...recipe, places: SSH, as: name });

const PLAYING = /\? help|^(Number Soup|Maze of Shadows|Space Sweeper)\b[^]*\.\s*$/m;
const FLIGHT = /Debris left|Debris: /;
const REPLAY = /rewind|Replay, step/;
const PACK = /First delivery/;
const ROOM = /Invite someone/;
const FRAMES_ONLY = { hasPlain: false };

const menu = opens(BOTH, '', /Settings/, ['opening menu']);
const soupMenu = screen('Soup menu', menu, 'Number Soup', /Best scores/, ['showGameMenu']);
const shipMenu = screen('Ship menu', menu, 'Space Sweeper', /Best scores/);
const setUp = screen('Set-up', shipMenu, 'Play', /New game/, ['showSetUp']);
const saves = screen('Load', shipMenu, 'Load', /Nave\.txt.*collected/, ['showSaves']);
const unfinished = screen('Continue', menu, 'Continue', /Unfinished games/, ['showUnfinished']);
const packs = screen('Levels', shipMenu, 'Levels', /club0.*cleared/, ['showPacks']);
const pack = screen('A pack', packs, 'club0', PACK);
const ownLevels = screen('My levels', shipMenu, 'Edit', PACK, ['showOwnLevels'], { as: 'Eva' });
const scores = screen('Best scores', soupMenu, 'Best scores', /Pupil0/, ['showScores']);
const record = screen('Record', menu, { key: 'r', line: 'record' }, /In all|Type modes/, [
  'showRecord',
]);
const lobby = screen('Lobby', as('Teacher', menu), 'Lobby', /other player/, ['showLobby']);
const contests = screen('Contests', lobby, { key: 't', line: 'Contests' }, /XZS000/, [
  'showContests',
]);
const classes = screen('Classes', as('Teacher', menu), 'Classes', /28 pupils/, ['showClasses']);
const oneClass = screen('A class', classes, '1A', /Pupils and marks/);
const tasks = screen("A class's tasks", oneClass, 'Tasks', /Sevens/);
const task = screen('A task', tasks, 'Sevens', /Surname\d|The code is/, ['showContest']);
const waiting = {
  ...opens(SSH, '', /Sevens\. Due/, ['showTasks'], { as: 'Child' }),
  name: "A pupil's first screen",
};
const room = opens(SSH, 'room soup', ROOM, ['opening new-room', 'showRoom']);
const held = screen('Continue, with a seat', as('Bea', menu), 'Continue', /Unfinished games/);

const flight = opens(SSH, 'ship --seed 7', FLIGHT, [], { as: 'Luis', ...FRAMES_ONLY });
const crash = screen('A result', flight, { key: 'w' }, /Try the levels/);

/** At home a name must be given, and on a server it must not. */
const plays = (line) => [
  opens(HOME, `${line} --name Ana`, PLAYING, ['opening game']),
  opens(SSH, line, PLAYING, [], { as: 'Luis' }),
];
const games = CATALOG.modes.flatMap(({ game, keyword }) =>
  plays(`${game.keyword.en} --mode ${keyword.en} --seed 7`),
);

const ADMIN = [
  ...['who', 'players', 'players --json', 'link', 'announce Five minutes left', 'scores PUPIL'],
  ...['rename PUPIL NEW_NAME', 'remove-score PUPIL --all', 'forget PUPIL'],
];

/** In this order, since the last ones change what the first ones read. */
export const RECIPES = [
  opens(HOME, 'serve --host 127.0.0.1 --port 0', /listening on/),
  ...[menu, soupMenu, shipMenu, setUp, saves, unfinished, packs, pack, ownLevels, scores, record],
  ...[lobby, contests, room, held],
  screen('Help', menu, { key: '?', line: 'help' }, /any key|esc (back|close)|hear this list/),
  screen('How to play', soupMenu, 'How to play', /diagonal/),
  screen('Today', menu, 'Today', /Daily games, \d/, ['showToday']),
  screen('Settings', menu, 'Settings', /Language.*English/, ['showSettings']),
  screen('An empty record', as('Luis', menu), record.steps[0].action, record.steps[0].shows),
  screen("A table's replay", scores, 'Pupil0', REPLAY, ['showReplay']),
  screen('A save', saves, 'Nave.txt', FLIGHT, ['playSave']),
  screen('An unfinished game', unfinished, 'Ship', FLIGHT),
  screen('A level', pack, 'First delivery', /Wave|Lives|Debris|launch/, [], { as: 'Luis' }),
  screen('The editor', ownLevels, 'First delivery', /tab brush/, [], FRAMES_ONLY),
  screen('A new game', setUp, 'Start', FLIGHT, ['startGame'], { as: 'Luis' }),
  screen('A held seat', held, 'Maze', /MAZE OF|^Maze of Shadows/m, ['takeSeat']),
  screen('New room', lobby, { key: 'n', line: 'New room' }, /Open the room/),
  screen('Invite', room, 'Invite someone', /P\d+n\d/),
  screen('New contest', contests, 'Open a contest', /Open the contest/),
  screen('Standings', contests, 'XZS000', /Pupil\d|The code is/),
  ...[classes, oneClass, tasks, task, waiting],
  screen('Pupils and marks', oneClass, 'Pupils and marks', /Surname\d.*9\.6/),
  screen('New task', oneClass, 'New task', /Set the task/, ['showNewTask']),
  screen("A pupil's try", waiting, 'Your task', /7 (×|times) 8/),
  ...games,
  opens(BOTH, 'ship', /unfinished game/i, ['startOrContinue']),
  screen('A suggested level', crash, { key: 'm' }, /par \d/, ['playFirstLevel']),
  ...plays('UNTRIED_GAME --daily'),
  opens(HOME, 'load FILES/flight.txt', FLIGHT, ['opening load']),
  opens(HOME, 'load club0', PACK, ['opening pack']),
  opens(HOME, 'replay FILES/flight.txt', REPLAY, ['opening replay']),
  opens(HOME, 'analyse FILES/maze.txt', /Accuracy \d/, ['opening coach', 'showCoach'], {
    mostMs: 2000,
  }),
  opens(HOME, 'maze --bot FILES/bot.js --opponent easy --seed 7', /space pause|[Ss]eed 7/, [
    'opening bot',
  ]),
  command(HOME, 'bot new python'),
  command(HOME, 'tournament maze FILES/bot.js easy --games 2 --seed 7', { mostMs: 2000 }),
  opens(BOTH, 'edit', /New level/, ['opening edit'], { as: 'Eva' }),
  opens(HOME, 'edit FILES/level.txt', /tab brush/, [], FRAMES_ONLY),
  opens(SSH, 'join CONTEST', /contest XZS000|This is a contest/, ['opening code', 'goTo'], {
    as: 'Luis',
  }),
  opens(SSH, 'watch CONTEST', /Pupil\d|The code is/, ['opening projector'], { as: 'Teacher' }),
  command(BOTH, '--help'),
  command(HOME, 'new maze'),
  command(HOME, 'new maze --mode puzzle --grade 4 --seed 7'),
  ...['FILES/flight.txt', 'SAVES/Listado.txt', 'SAVES/packs/club0'].map((path) =>
    command(HOME, `check ${path}`),
  ),
  command(HOME, 'print soup --copies COPIES'),
  // Long by nature, so what is timed is the first sign of progress.
  command(HOME, 'print maze --copies COPIES --out FILES/pages.pdf', { shows: /\d/ }),
  ...['scores', 'scores soup --json', 'scores soup --daily'].map((line) => command(BOTH, line)),
  command(SSH, 'get Nave.txt'),
  command(SSH, 'put Nave.txt < FILES/flight.txt', { as: 'Luis' }),
  command(SSH, 'link'),
  ...[
    'list',
    'results CONTEST',
    'results CONTEST --csv',
    'report OPEN_TASK',
    'extend OPEN_TASK --minutes 600',
    'new soup',
    'new - < FILES/flight.txt',
    'strike CONTEST PUPIL',
    'close SPARE_CONTEST',
    'delete SPARE_CONTEST',
  ].map((action) => ofTeacher(SSH, `contest ${action}`)),
  ...[
    ...['list', 'show 1A', 'marks 1A', 'cards 1A', 'new NEW_CLASS < FILES/list.csv'],
    ...[
      'reset 1A ROLL_NUMBER',
      'rename 1A ROLL_NUMBER Eva Paz',
      'remove 1A ROLL_NUMBER',
      'delete SPARE_CLASS --yes',
    ],
  ].map((action) => ofTeacher(SSH, `class ${action}`)),
  ...['class marks 1A', 'contest results OPEN_TASK'].map((line) => ({
    ...ofTeacher(SSH, `${line} --xlsx > /dev/null`),
    ...FRAMES_ONLY,
  })),
  { ...ofTeacher(BOTH, 'admin kick Luis'), companion: as('Luis', menu) },
  { ...ofTeacher(BOTH, 'admin ban Eva'), after: 'admin unban Eva' },
  { ...ofTeacher(BOTH, 'admin unban Eva'), before: 'admin ban Eva' },
  ...ADMIN.map((action) => ofTeacher(BOTH, `admin ${action}`)),
  // The companion's game keeps the server from stopping.
  {
    ...ofTeacher(BOTH, 'admin drain'),
    companion: plays('soup --seed 7')[1],
    after: 'admin drain --cancel',
  },
];
