// What a proof sheet says of each piece.

import type { Assembled } from '../content/assemble';
import { ownPieceKeys } from '../content/file-schemas';
import { BUNDLED, isBasePack } from '../content/files';
import { locate, originsOf } from '../content/origins';
import type { Problem } from '../content/problem';
import type { Span } from '../core/source';
import { titled } from '../core/words';
import type { PieceText } from '../effects/language';
import { type Proof, proofOf } from '../text/proof';
import { entriesOf, isUsers, overflowIn } from './overflow';

export interface ProofEntry extends Proof {
  key: string;
  id: string;
  name: string;
  piece: PieceText;
  /** Whether it is the designer's own work, or changed by it. */
  own: boolean;
  overflows: boolean;
  source?: Span;
}

/** Every piece of a table that has no errors. With a bundled file open, its own pieces are all but the base game's. */
export function proofSheet(assembled: Assembled, opened: string): ProofEntry[] {
  const isOwn = (piece: object): boolean =>
    opened.startsWith(BUNDLED) ? originsOf(piece).some(({ page }) => !isBasePack(page.file)) : isUsers(piece);
  return ['cards', ...ownPieceKeys(assembled.table.definition), 'tokens', 'powers'].flatMap((key) => {
    const pieces = entriesOf(assembled, key);
    return Object.entries(pieces as Record<string, PieceText>).map(([id, piece]): ProofEntry => {
      const { text, english, verdict, problems } = proofOf(assembled, key, id);
      const overflow = overflowIn(assembled, key, id);
      return {
        key,
        id,
        name: piece.name ?? titled(id),
        piece,
        own: isOwn(piece),
        text,
        english,
        verdict,
        problems: [...problems, ...overflow],
        overflows: overflow.length > 0,
        source: locate(pieces, id, 'key'),
      };
    });
  });
}

/** Characters on each side of the marked ones. */
const CONTEXT = 160;

/** A problem's own characters, amid the rest of the text that they are in, or else the rest of their line. */
export function excerptOf({ piece }: ProofEntry, { span }: Problem): [string, string, string] | undefined {
  const text = originsOf(piece).find(({ page }) => page.file === span.file)?.page.text;
  if (text === undefined) return undefined;
  const field = ['text', 'name', 'flavor']
    .map((key) => (key in piece ? locate(piece, key) : undefined))
    .find((each) => each?.file === span.file && each.start <= span.start && span.end <= each.end);
  const lineEnd = text.indexOf('\n', span.end);
  const start = field?.start ?? text.lastIndexOf('\n', span.start) + 1;
  const end = field?.end ?? (lineEnd < 0 ? text.length : lineEnd);
  const before = text.slice(start, span.start).replace(/^[>|][-+\d]*\s/, '');
  const [marked, after] = [text.slice(span.start, span.end), text.slice(span.end, end)];
  const clipped = (part: string): string => (part.length > CONTEXT ? `${part.slice(0, CONTEXT)}…` : part);
  return [before.length > CONTEXT ? `…${before.slice(-CONTEXT)}` : before, clipped(marked), clipped(after)];
}
