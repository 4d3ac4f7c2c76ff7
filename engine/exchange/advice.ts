// The `--map` that would put a column right.
import { isFreeKey } from '../content/yaml/convert';
import { joined, quoted } from '../core/words';
import type { Grid } from './book';
import { readCell } from './cells';
import type { Column } from './columns';
import { HEADINGS, nearKey, wordOf } from './header';
import { entriesUnder, formOf, keysToMap, pathOf, schemaOf, wordSchemaOf } from './keys';
import type { CardRow } from './rows';
import type { Remark } from './sheet';
import { spellerFor } from './spelling';
import type { Target } from './target';

/** Headers that usually mean a key, if the game has it. */
const SYNONYMS = new Map([
  ['cost', 'price'],
  ['reward', 'pay'],
  ['payment', 'pay'],
]);

/** A header's marks do not count, so those that a shell would act on are left out. */
function mapFlag(heading: string, key: string): string {
  const pair = `${/^[\p{L}\p{N} -]{1,60}$/u.test(heading) ? heading : wordOf(heading)}=${key}`;
  return `\`--map ${/^[\p{L}\p{N}][\p{L}\p{N}=.-]*$/u.test(pair) ? pair : `"${pair}"`}\``;
}

/** A column may share its header with a key of the game's by chance. */
export function ifOwn(column: Column | undefined): string {
  if (!column || column.mapped || column.key in HEADINGS || isFreeKey(column.key)) return '';
  return ` If the column is your own, use ${mapFlag(column.heading, `x-${column.key}`)}.`;
}

function isLeftOver({ key, heading, mapped }: Column): boolean {
  return key.startsWith('x-') && !heading.startsWith('x-') && !mapped;
}

function cellsOf({ readings }: Column): string[] {
  return readings.flatMap((each) => (each?.value === undefined ? [] : String(each.value)));
}

function takes({ assembled }: Target, key: string, cell: string): boolean {
  const { definition } = assembled.effects;
  return readCell(definition, key, formOf(definition, key), cell).mistake === undefined;
}

/** Enough to judge a column by. */
const SAMPLE = 20;

/** The keys that a column seems to hold: by its header, or else by the game's words in most of its cells. */
function keysFitting(target: Target, column: Column, columns: Column[]): string[] {
  const word = wordOf(column.heading);
  const cells = cellsOf(column).slice(0, SAMPLE);
  const isMostly = (fits: (cell: string) => boolean): boolean => cells.filter(fits).length > cells.length / 2;
  const free = keysToMap(target.assembled.effects.definition).filter(
    (key) => !columns.some((each) => each.key === key || each.key === pathOf(key)[0]),
  );
  const byHeader = free.filter(
    (key) =>
      [SYNONYMS.get(word), word, `${word}s`].includes(pathOf(key)[1] ?? key) &&
      isMostly((cell) => takes(target, key, cell)),
  );
  if (byHeader.length > 0) return byHeader;
  return free.filter((key) => {
    const speller = key.includes('.') ? undefined : spellerFor(target, key);
    return speller && isMostly((cell) => cell.split(/[,;]/).every((each) => speller(each.trim())));
  });
}

export function remarkOnColumns(target: Target, { tab, header }: Grid, columns: Column[], remark: Remark): void {
  for (const column of columns) {
    const { index, heading, key, unlike } = column;
    const place = { tab, row: header.row, column: index };
    const kept = `${quoted(heading)} is kept as ${quoted(key)}.`;
    const near = isLeftOver(column) ? nearKey(heading) : undefined;
    const fitting = isLeftOver(column) ? keysFitting(target, column, columns).slice(0, 3) : [];
    if (fitting.length > 0) {
      const flags = fitting.map((each) => mapFlag(heading, each));
      const message = `${kept} For the game to read it, use ${joined(flags, 'or')}. If it is your own, use ${mapFlag(heading, key)}.`;
      remark('sheet-doubt', place, message);
    } else if (unlike) {
      const message = `${quoted(heading)} does not hold what a card's ${quoted(unlike)} does, so it is read as ${quoted(key)}.`;
      remark('sheet-note', place, message);
    } else if (near && !columns.some((each) => each.key === near)) {
      remark('sheet-doubt', place, `${kept} If it is the ${near}, head it ${quoted(near)}.`);
    }
  }
}

/** The key that an error asks for, if the row does not give it. */
export function keyMissing({ assembled }: Target, { values }: CardRow, message: string): string | undefined {
  if (!/ needs |Give it /.test(message)) return undefined;
  const given = [...values].flatMap(([key, value]) => (value === undefined ? [] : pathOf(key)[0]));
  return [...message.matchAll(/`([a-z-]+)`/g)]
    .map(([, key = '']) => key)
    .find((key) => !(key in HEADINGS) && schemaOf(assembled.effects.definition, key) && !given.includes(key));
}

/** How the sheet can give a key that a row lacks. */
export function wayToGive(target: Target, { row, columns }: CardRow, key: string, message: string): string {
  const { definition } = target.assembled.effects;
  const entries = entriesUnder(definition, key);
  const words: string[] = wordSchemaOf(definition, key)?.enum ?? [];
  const entry = entries.find((each) => message.includes(` ${pathOf(each)[1]}`)) ?? entries[0];
  const values = words.some((word) => !message.includes(quoted(word))) && words.length < 10;
  const like = values ? `, with ${joined(words.map(quoted), 'or')}` : entry ? `, as in \`2 ${pathOf(entry)[1]}\`` : '';
  if (columns.some((column) => column.key === key)) return `Fill in this cell${like}.`;
  if (columns.some((column) => column.key === entry)) return 'Fill in its cell.';
  const spare = columns.filter((column) => isLeftOver(column) && row.cells[column.index]?.trim());
  const likely = spare.flatMap((column) =>
    keysFitting(target, column, columns).flatMap((each) =>
      pathOf(each)[0] === key ? mapFlag(column.heading, each) : [],
    ),
  );
  if (likely.length > 0) return `Use ${joined(likely.slice(0, 3), 'or')}.`;
  const unlike = spare.find((column) => column.unlike === key);
  if (unlike) return `Its cells under ${quoted(unlike.heading)} cannot be read. Write them again${like}.`;
  const [possible] = spare.filter(
    ({ index }) => formOf(definition, key) !== 'text' && takes(target, key, row.cells[index] ?? ''),
  );
  const other = possible ? ` If ${quoted(possible.heading)} holds it, use ${mapFlag(possible.heading, key)}.` : '';
  return `Add a ${quoted(key)} column${like}.${other}`;
}
