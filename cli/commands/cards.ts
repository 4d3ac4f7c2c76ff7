import { loadScenario } from '../../engine/content/gate';
import { sum } from '../../engine/core/data';
import { counted } from '../../engine/core/words';
import { fileNamed, readFromDisk } from '../../node/disk';
import { print, printJson, refuseFile } from '../output';

export function cards(file: string, { json }: { json?: boolean }): number {
  const { scenario, problems, ownCards } = loadScenario(readFromDisk, fileNamed(file, ['pack', 'scenario']));
  if (!scenario) return refuseFile(problems, json);
  const rows = ownCards
    .flatMap((id) => scenario.program.cards.get(id) ?? [])
    .map(({ id, name, deck, count, text = '' }) => ({ id, name, deck, count, text }));
  if (json) printJson({ cards: rows });
  else {
    const width = (column: 'id' | 'deck' | 'name'): number =>
      rows.reduce((widest, row) => Math.max(widest, row[column].length), 0);
    const [ids, decks, names] = [width('id'), width('deck'), width('name')];
    for (const { id, name, deck, count, text } of rows) {
      print(
        `${String(count).padStart(3)}  ${deck.padEnd(decks)}  ${id.padEnd(ids)}  ${name.padEnd(names)}  ${text.replace(/\s+/g, ' ')}`.trimEnd(),
      );
    }
    print(`${counted(rows.length, 'card')}, ${sum(rows.map(({ count }) => count))} with copies.`);
  }
  return 0;
}
