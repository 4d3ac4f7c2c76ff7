// Tags and the like are free words, so no list of ids catches a slip in one.
import { isMapping, type Mapping, own } from '../core/data';
import { didYouMean, nearest, quoted, wayOut } from '../core/words';
import { EVENT } from '../effects/scope';
import type { Finding, Linting } from './linting';
import { eachMapping } from './mappings';

/** Comparing each tag with each that is looked for is only worth it for as many as a person would write. */
const MOST_PAIRS = 1_000_000;

/** A word that is looked for, and that nothing has. */
function unmatched(what: string, parent: Mapping, key: string, known: Set<string>): Finding[] {
  const word = String(parent[key]);
  if (known.has(word)) return [];
  const message = `${what} ${quoted(word)}, so this never matches. ${wayOut(word, known)}`;
  return [{ code: 'unmatched', message, at: [parent, key], dependsOnTable: nearest(word, known) === undefined }];
}

/** A tag that nothing looks for is the designer's own, unless it is on one card and a slip away from one that counts. */
function strayTags({ root }: Linting, uses: Map<string, number>, sought: Set<string>): Finding[] {
  return Object.values(isMapping(root.cards) ? root.cards : {}).flatMap((card) => {
    const tags = isMapping(card) && Array.isArray(card.tags) ? (card.tags as string[]) : [];
    return tags.flatMap((tag, index): Finding[] => {
      const meant = sought.has(tag) || uses.get(tag) !== 1 ? undefined : nearest(tag, sought);
      // `tier-2` is no slip for `tier-1`, and where no card has the tag, the query is told.
      if (!meant || tags.includes(meant) || !uses.has(meant) || /\d/.test(tag)) return [];
      return [
        {
          code: 'unmatched',
          message: `Nothing looks for the tag ${quoted(tag)}. ${didYouMean(meant)}`,
          at: [tags, index],
        },
      ];
    });
  });
}

export function* typos(linting: Linting): Iterable<Finding> {
  const { root, beneath, content, table } = linting;
  const { lints } = table.definition;
  const uses = new Map<string, number>();
  for (const card of Object.values(content.cards ?? {})) {
    for (const tag of card.tags ?? []) uses.set(tag, (uses.get(tag) ?? 0) + 1);
  }
  const words = new Map(Object.entries(lints.words).map(([fact, known]) => [fact, new Set(known)]));
  const queries: Mapping[] = [];
  const comparisons: [fact: string, condition: Mapping][] = [];
  const gather = (mapping: Mapping): void => {
    const { card, fact, is } = mapping;
    if (isMapping(card) && typeof card.tag === 'string') queries.push(card);
    const name = typeof fact === 'string' ? fact.replace(EVENT, '') : '';
    if (own(lints.words, name) && typeof is === 'string' && !is.startsWith(EVENT)) comparisons.push([name, mapping]);
    for (const [key, known] of words) if (typeof mapping[key] === 'string') known.add(mapping[key]);
  };
  eachMapping(root, gather);
  const hasTags = Object.values(root.cards ?? {}).some((card) => card?.tags);
  if (!hasTags && queries.length + comparisons.length === 0) return;
  eachMapping(beneath, gather);
  const tags = new Set([...lints.tags, ...uses.keys()]);
  for (const query of queries) yield* unmatched('No card has the tag', query, 'tag', tags);
  for (const [fact, condition] of comparisons) {
    yield* unmatched(`No ${fact} is called`, condition, 'is', words.get(fact) ?? new Set());
  }
  const sought = new Set([...lints.tags, ...queries.map(({ tag }) => String(tag))]);
  if (uses.size * sought.size <= MOST_PAIRS) yield* strayTags(linting, uses, sought);
}
