// Content that nothing can bring into play.
import { kindsOf } from '../content/file-schemas';
import { isMapping, type Json, type Mapping, own } from '../core/data';
import { asId, kindUnder, quoted } from '../core/words';
import type { Finding, Idle, Linting } from './linting';
import { eachMapping } from './mappings';

function idleIn({ content, table }: Linting): Idle[] {
  const { cards = {}, decks = {}, counters = {}, tokens = {} } = content;
  const ownDecks = table.definition.lints.ownDecks?.(content) ?? [];
  const idle = <T>(
    key: string,
    entries: Record<string, T>,
    wayIn: string,
    is: (entry: T) => boolean = () => true,
  ): Idle[] =>
    Object.keys(entries)
      .filter((id) => is(entries[id] as T))
      .map((id) => ({ key, id, wayIn }));
  return [
    // A campaign's own `unlocks` may read a campaign counter.
    ...idle('counters', counters, 'Read or change it in an effect', ({ per }) => per !== 'campaign'),
    ...idle('tokens', tokens, 'Put it on the board with `place` or `given`'),
    ...idle('decks', decks, 'Add a `draw` from it').filter(({ id }) => !ownDecks.includes(id)),
    ...idle('cards', cards, 'Raise its `count`, or bring it in with `place`', ({ count }) => count === 0),
    ...table.definition.lints.idle(content),
  ];
}

/** Every word that the layers use. An entry does not count as using itself, nor a card as using its deck. */
function wordsUsed({ root, beneath, table }: Linting): { words: Set<string>; prose: string } {
  const kinds = kindsOf(table.definition);
  const words = new Set<string>();
  const prose: string[] = [];
  const gather = (value: Json, self?: string): void => {
    const add = (name: Json): void => {
      if (Array.isArray(name)) name.forEach(add);
      else if (typeof name !== 'object') for (const word of String(name).split('.')) if (word !== self) words.add(word);
    };
    eachMapping(value, (mapping) => {
      for (const [key, inner] of Object.entries(mapping)) if (key !== 'text') add([key, inner]);
    });
  };
  for (const layer of [...beneath, root]) {
    for (const [key, value] of Object.entries(layer)) {
      if (!own(kinds, key) || !isMapping(value)) gather({ [key]: value });
      else {
        for (const [id, entry] of Object.entries(value)) {
          const { deck: _, text, ...rest } = (entry ?? {}) as Mapping;
          // A card may well share its id with the token that it places.
          gather(rest, key === 'tokens' ? id : undefined);
          // Text with no effect is carried out by hand.
          if (text && !rest.effect && !rest.abilities && key !== 'tokens') prose.push(asId(String(text)));
        }
      }
    }
  }
  return { words, prose: prose.join(' ') };
}

export function unused(linting: Linting): Finding[] {
  const { root, beneath, owners, content, isPack } = linting;
  const isNew = ({ key, id }: Idle): boolean => beneath.every((pack) => !own(pack[key] as Mapping | undefined, id));
  const candidates = idleIn(linting).filter(isNew);
  // A pack that is still locked may use anything.
  if (candidates.length === 0 || owners.some((owner) => owner.root.unlocks)) return [];
  const { words, prose } = wordsUsed(linting);
  const dealtFrom = new Set(
    Object.entries(content.cards ?? {}).flatMap(([id, { deck }]) => (words.has(id) ? [deck] : [])),
  );
  return candidates
    .filter(({ key, id }) => !words.has(id) && !prose.includes(id) && !(key === 'decks' && dealtFrom.has(id)))
    .map(({ key, id, wayIn }) => ({
      code: 'unused',
      message: isPack
        ? `Nothing in this pack uses the ${kindUnder(key)} ${quoted(id)}. ${wayIn}, here or in a scenario.`
        : `Nothing uses the ${kindUnder(key)} ${quoted(id)}. ${wayIn}, or remove it.`,
      at: [root[key] as Mapping, id, 'key'],
      dependsOnTable: true,
    }));
}
