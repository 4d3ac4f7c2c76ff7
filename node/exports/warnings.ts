// What would come out wrong on a piece that is drawn for print.
import { artWarning, pathOfArt } from '../../engine/cards/art';
import { missingFrom } from '../../engine/cards/font';
import type { Format } from '../../engine/cards/layout';
import { entriesOf, overflowIn } from '../../engine/cards/overflow';
import { printable } from '../../engine/cards/wrap';
import { locate } from '../../engine/content/origins';
import { error, type Problem, startOf, tidied } from '../../engine/content/problem';
import { distinct, type Mapping, own } from '../../engine/core/data';
import { joined, quoted } from '../../engine/core/words';
import type { Art } from '../../engine/effects/program';
import { layoutOf } from '../../webview/drawing/piece';
import type { Version } from './exporter';
import type { Lot } from './lots';

const MOST_NAMED = 6;

function codeOf(char: string): string {
  return `${char} (U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`;
}

function glyphWarnings({ path, scenario, assembled }: Version, { key, piece }: Lot, cards?: Format): Problem[] {
  const lines = layoutOf(scenario, key, piece, cards)?.lines ?? [
    { part: 'name', style: 'bold', text: printable(piece.name) },
  ];
  const entry = own(entriesOf(assembled, key), piece.id) as Mapping | undefined;
  return distinct(lines.map(({ part }) => part)).flatMap((part) => {
    const missing = distinct(lines.flatMap((line) => (line.part === part ? missingFrom(line.text, line.style) : [])));
    if (missing.length === 0) return [];
    const more = missing.length > MOST_NAMED ? [`${missing.length - MOST_NAMED} more`] : [];
    const named = joined([...missing.slice(0, MOST_NAMED).map(codeOf), ...more], 'or');
    const where = part === 'deck' ? 'at the foot' : `in the ${part}`;
    const message = `The font has no ${named}, ${where} of ${quoted(piece.name)}, so a box is printed there. Use a word, or a Latin, Greek or Cyrillic letter.`;
    const span = entry?.[part] === undefined ? piece.source() : locate(entry, part);
    return [error('missing-glyph', message, span ?? startOf(path))];
  });
}

export function artWarnings({ faults }: Version, all: Art[]): Problem[] {
  return all.flatMap((art) => {
    const fault = faults.get(pathOfArt(art));
    return fault ? [artWarning(art, fault)] : [];
  });
}

/** `cards` is the size in which they are printed. */
export function warningsOn(version: Version, lots: Lot[], cards?: Format): Problem[] {
  return tidied([
    ...lots.flatMap(({ key, piece }) => overflowIn(version.assembled, key, piece.id, cards)),
    ...lots.flatMap((lot) => glyphWarnings(version, lot, cards)),
    ...artWarnings(
      version,
      lots.flatMap(({ piece }) => piece.art ?? []),
    ),
  ]);
}
