import { cycle } from '../../core/lists';
import type { Editing, Setting, TypedKey } from '../../games/editing';
import { costText } from '../../games/level';
import { AUTHOR, AUTHOR_WIDTH, PAR, TITLE_IN, TITLE_WIDTH } from '../../games/level-lines';
import { entryOf, languageIn, withKey } from '../../repository/syntax/edit-sheet';
import { MAX_COUNT, type SheetField } from '../../repository/syntax/fields';
import { parseSheet, type Sheet } from '../../repository/syntax/sheet';
import { both, phrase, type Language } from '../../text/phrase';
import type { ClientContext } from '../context';
import type { FormItem } from '../kit/form';
import type { Verdict } from '../kit/prompt';
import { askForTexts } from './ask-for-texts';
import type { Document } from './document';
import { withoutBoard } from './list';

// The level's settings (title, author, par and so on) that its author changes from the menu.

const PAR_UNITS = {
  ticks: both('The most ticks that win a gold medal.', 'El máximo de avances para ganar el oro.'),
  turns: both('The most turns that win a gold medal.', 'El máximo de turnos para ganar el oro.'),
  seconds: both(
    'The most seconds that win a gold medal.',
    'El máximo de segundos para ganar el oro.',
  ),
};

export function valueIn<Value>(sheet: Sheet, field: SheetField<Value>): Value | undefined {
  const entry = entryOf(sheet, field);
  return entry && field.read(entry.text);
}

/** A file may have a title in each language. The one that this player sees is the one to change. */
export function titleField(sheet: Sheet, language: Language): SheetField<string> {
  const fields = [TITLE_IN[language], TITLE_IN.en, TITLE_IN.es];
  return fields.find((field) => entryOf(sheet, field)) ?? TITLE_IN[languageIn(sheet)];
}

export function detailItems(
  { screens, settings }: Pick<ClientContext, 'screens' | 'settings'>,
  document: Document,
  editing: Editing,
): FormItem[] {
  const { mode } = document;
  const { language } = settings;
  const sheet = parseSheet(document.text);
  const typedKeys = editing.kind === 'map' ? (editing.typedKeys ?? []) : [];

  function typedItem<Value>(typed: TypedKey<Value>): FormItem {
    const { label, about, field, width } = typed;
    const value = valueIn(sheet, field);
    const text = value === undefined ? '' : field.write(value, language);
    const check = ([answer]: string[]): Verdict => {
      const read = field.read(answer);
      if (read === undefined && answer !== '')
        return phrase`${both('Type', 'Escribe')} ${field.expected}.`;
      return () => document.change(withKey(document.text, field, read));
    };
    return {
      label,
      about,
      value: value === undefined ? '—' : (typed.show?.(value) ?? text),
      choose: () => askForTexts(screens, label, [{ label, width, text }], check),
    };
  }

  function settingItem({ label, about, field, choices, usual, redeals }: Setting): FormItem {
    const value = valueIn(sheet, field) ?? usual;
    const index = choices.findIndex(([choice]) => choice === value);
    const turn = (by: number): void => {
      const text = withKey(document.text, field, choices[cycle(index + by, choices.length)][0]);
      const isDealt = redeals && editing.kind === 'list';
      document.change(isDealt ? withoutBoard(text, editing) : text);
    };
    return { label, about, value: choices[index]?.[1] ?? field.write(value, language), turn };
  }

  return [
    typedItem({
      label: both('Title', 'Título'),
      about: both(
        'A level with a title keeps a best of its own.',
        'Un nivel con título guarda su propio récord.',
      ),
      field: titleField(sheet, language),
      width: TITLE_WIDTH,
    }),
    typedItem({
      label: both('Author', 'Autor'),
      about: both('Shown with the title.', 'Aparece junto al título.'),
      field: AUTHOR,
      width: AUTHOR_WIDTH,
    }),
    typedItem({
      label: both('Par', 'Par'),
      about: mode.levels ? PAR_UNITS[mode.levels.unit] : '',
      field: PAR,
      width: String(MAX_COUNT).length,
      show: (par) => costText(mode, par),
    }),
    ...editing.settings.map(settingItem),
    ...typedKeys.filter(({ field }) => entryOf(sheet, field)).map(typedItem),
  ];
}
