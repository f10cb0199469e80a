import { fullTitleOf } from '../../games/mode';
import { orIfUnreadable } from '../../repository/disk/files';
import { passingsIn, type Passing } from '../../session/passed';
import { aloud, both, phrase, type Phrase } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import type { Action, Screen } from '../../ui/screen';
import type { ClientContext } from '../context';
import { GHOST_KEY } from '../play/ghost-race';
import { RACE, raceRow } from '../play/race-row';

/** In a player's folder: the stamp of the latest row that they have been told of. */
const NOTE = '.passed';
const MOST_TOLD = 3;

/** Tells a server's player, once the main menu is up, who has passed them in a table. */
export class PassedNews {
  /** Races the first rival that was told of, if that was in a flight. */
  action?: Action;
  private untold: readonly Passing[] = [];

  constructor(
    private readonly context: ClientContext,
    private readonly menu: Screen,
  ) {
    const { member, storage, catalog, tasks } = context;
    if (!member || member.isScript) return;
    const { players, names } = member.hub.folder;
    const asked = orIfUnreadable(undefined, () => ({
      place: storage.scores.place,
      today: storage.scores.days.today(tasks.date()),
      names: names.ownedBy(member.owner),
      since: players.readNote(member.owner, NOTE).at(0) ?? '',
    }));
    // A job for each mode in turn, so that none of the player's other jobs waits long.
    const read = (index: number, found: readonly Passing[]): void => {
      const mode = catalog.modes.at(index);
      if (mode && asked?.names.length) {
        tasks.compute(passingsIn, [mode, asked], (more) => read(index + 1, [...found, ...more]));
      } else {
        this.untold = found;
        this.tell();
      }
    };
    tasks.soon(() => read(0, []));
  }

  /** Does nothing until the news has been read and the menu is on top. */
  tell(): void {
    const { context, untold } = this;
    const { member, screens, messages } = context;
    if (!member || untold.length === 0 || screens.top !== this.menu) return;
    this.untold = [];
    const latest = untold.map(({ stamp }) => stamp).sort();
    member.hub.folder.players.changeNote(member.owner, NOTE, () => latest.slice(-1));
    const flight = untold.find(({ mode, row }) => mode.ghosts && row.id !== undefined);
    // Tab switches the language here, so it races only when G is a movement key.
    const key = context.settings.keys.choose(GHOST_KEY, 'tab');
    this.action = flight && {
      keys: [key],
      label: RACE,
      command: { name: RACE, does: phrase`${both('race', 'volar contra')} ${flight.row.name}` },
      run: () => raceRow(context, flight.mode, flight.row),
    };

    const how = aloud(
      both(`Press ${key} to race.`, `Rétale con ${key}.`),
      both('Type race to fly against that run.', 'Escribe retar para volar contra esa partida.'),
    );
    const lines = [
      ...(flight ? [phrase`${describe(flight)} ${how}`] : []),
      ...untold.filter((one) => one !== flight).map(describe),
    ];
    messages.add(...lines.slice(0, MOST_TOLD).map((text): Notice => ({ text, tone: 'warning' })));
    screens.redraw();
  }
}

function describe({ mode, daily, row: { name }, others }: Passing): Phrase {
  const who =
    others > 0
      ? both(`${name} and ${others} more passed you in`, `${name} y ${others} más te superaron en`)
      : both(`${name} passed you in`, `${name} te superó en`);
  return phrase`${who} ${fullTitleOf(mode)}${daily ? both(' (daily)', ' (del día)') : ''}.`;
}
