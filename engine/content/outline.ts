// The cards and playtests that one file writes, for a host to point at. No other file is read.
import { isMapping } from '../core/data';
import type { Span } from '../core/source';
import { readDocument } from './documents';
import { kindOf } from './files';
import { playtestName } from './load-playtests';
import { locate } from './origins';
import { startOf } from './problem';

interface Heading {
  name: string;
  source: Span;
}

export function outlineOf(path: string, text: string): { cards: Heading[]; playtests: Heading[] } {
  const { cards, playtests } =
    readDocument({ files: () => text, problems: [] }, path, kindOf(path) ?? 'pack')?.root ?? {};
  const heading = (name: string, parent: object, key: string | number): Heading => ({
    name,
    source: locate(parent, key, 'key') ?? startOf(path),
  });
  return {
    cards: isMapping(cards)
      ? Object.keys(cards).flatMap((id) => (cards[id] === null ? [] : [heading(id, cards, id)]))
      : [],
    playtests: Array.isArray(playtests)
      ? playtests.map((entry, index) => heading(playtestName(entry, index), playtests, index))
      : [],
  };
}
