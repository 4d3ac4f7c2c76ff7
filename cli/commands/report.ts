import { loadScenario } from '../../engine/content/gate';
import { tableHint } from '../../engine/reports/against';
import { collate, mayBeReport } from '../../engine/reports/collate';
import { type Item, NO_REPORTS, outlineOf } from '../../engine/reports/outline';
import { type Today, todayOf } from '../../engine/reports/read';
import { fileNamed, filesIn, readFromDisk, shownPath } from '../../node/disk';
import { print, printJson, refuseFile } from '../output';

function printItem({ text, detail, at, items = [] }: Item, depth: number): void {
  const indent = '  '.repeat(depth);
  const place = at && `${shownPath(at.file)}${(at.playtest ?? 1) > 1 ? ` --game ${at.playtest}` : ''}`;
  const under = [detail, place].filter(Boolean).join('; ');
  const lines = [text, ...(under ? [`  [${under}]`] : [])].flatMap((part) => part.replaceAll('\t', ' ').split('\n'));
  for (const line of lines) print(indent + line);
  for (const item of items) printItem(item, depth + 1);
}

export function report(paths: string[], { against, json }: { against?: string; json?: boolean }): number {
  let today: Today | undefined;
  if (against !== undefined) {
    const path = fileNamed(against, ['scenario', 'pack']);
    const { scenario, assembled, problems } = loadScenario(readFromDisk, path);
    if (!scenario || !assembled) return refuseFile(problems, json);
    today = todayOf(assembled);
  }
  const collation = collate(readFromDisk, filesIn(paths, ['playtest'], mayBeReport), today);
  const shown = <T extends { file: string }>(all: T[]): T[] =>
    all.map((each) => ({ ...each, file: shownPath(each.file) }));
  const { games, notes, skipped } = collation;
  if (json) printJson({ ...collation, games: shown(games), notes: shown(notes), skipped: shown(skipped) });
  else {
    for (const [index, section] of outlineOf(collation).entries()) {
      if (index > 0) print('');
      printItem(section, 0);
    }
  }
  const hint = games.some((game) => game.against) && tableHint(today?.path);
  if (hint) print(hint, process.stderr);
  if (collation.reports === 0) print(NO_REPORTS, process.stderr);
  return collation.reports > 0 ? 0 : 1;
}
