// The names inside an effect, which may be ids, picked names, `you`, `here` or `event.*`.

import { own } from '../../core/data';
import { complainOfId, type FactType, holdsCards, idOf } from '../../core/fact-types';
import { findFact, unknownFact } from '../../core/facts';
import { didYouMean, joined, nearest, quoted, unknown } from '../../core/words';
import { counterName } from '../../effects/facts';
import { EVENT, wordsOf } from '../../effects/scope';
import { type Context, knownId, type Spot } from './walk';

type Naming = Pick<Context, 'definition' | 'bound' | 'event'>;

export function eventData({ definition, event }: Naming): Record<string, FactType> {
  return own(definition.vocabulary.moments, event?.moment ?? '')?.data ?? {};
}

export function boundType(context: Naming, name: string): FactType | undefined {
  if (name === 'you') return idOf('player');
  if (name === 'here') return idOf('place');
  return name.startsWith(EVENT) ? own(eventData(context), name.slice(EVENT.length)) : context.bound.get(name);
}

function unknownEventData(context: Context, name: string): string {
  const keys = Object.keys(eventData(context)).map((key) => quoted(EVENT + key));
  if (!context.event) return `${quoted(name)} needs an event, and this effect has no \`when\` or \`before\`.`;
  const near = nearest(name.slice(EVENT.length), Object.keys(eventData(context)));
  const has = keys.length > 0 ? `It has ${joined(keys)}.` : 'It has no data.';
  return `${quoted(context.event.moment)} has no ${quoted(name)}. ${near ? didYouMean(EVENT + near) : has}`;
}

interface FactMeant {
  type: FactType;
  settable: boolean;
  /** How else to change it. */
  advice?: string;
  /** It is one of the piles that cards move between. */
  pile: boolean;
}

/** Any id of the right kind stands in for a name that is only known in play. */
function sampleOf(context: Context, word: string): string {
  const type = boundType(context, word);
  return (type?.kind === 'id' && context.names.ids.get(type.of)?.values().next().value) || word;
}

export function hiddenBy(name: string, fact: string): string {
  const hidden = name === fact ? 'the fact of that name' : `the fact ${quoted(fact)}`;
  return `The \`as\` name ${quoted(name)} hides ${hidden}. Choose another name.`;
}

/** A roll or a pick that is spelled like a word of this fact, and so takes that word's place in play. */
function hiderOf(context: Context, words: string[], isFactInPlay: boolean): string | undefined {
  // A pick may stand where an id of its kind would, but a number never does.
  const hider = words.find(
    (word) => context.bound.has(word) && (!isFactInPlay || context.bound.get(word)?.kind !== 'id'),
  );
  if (hider === undefined) return undefined;
  return findFact(context, words.map((word) => (word === hider ? word : sampleOf(context, word))).join('.')) && hider;
}

/** What a fact's name will mean in play, or what is wrong with it. */
export function factMeant(context: Context, name: string): FactMeant | string {
  const whole = boundType(context, name);
  if (whole) {
    return {
      type: whole,
      settable:
        name.startsWith(EVENT) && (context.event?.before ?? false) && whole.kind !== 'id' && whole.kind !== 'text',
      pile: false,
    };
  }
  const words = wordsOf(name);
  const lost = words.find((word) => word.startsWith(EVENT) && !boundType(context, word));
  if (lost) return unknownEventData(context, lost);
  const samples = words.map((word) => sampleOf(context, word));
  const fact = findFact(context, samples.join('.'));
  const hider = hiderOf(context, words, fact !== undefined);
  if (hider) return hiddenBy(hider, name);
  if (fact) {
    const { reading, setting } = fact.family.offLimits ?? {};
    if (reading) return `${quoted(name)} is only for playtests. ${reading}`;
    const pile = holdsCards(fact.type) && !name.endsWith('.in-play');
    return { type: fact.type, settable: fact.set !== undefined && !setting, advice: setting, pile };
  }
  const last = words.at(-1) ?? '';
  const per = ['game', 'player', 'campaign'].find((each) => context.names.ids.get(`${each}-counter`)?.has(last));
  if (per) {
    const meant = counterName(last, per, 'you');
    return `There is no ${quoted(name)}: that counter is \`per: ${per}\`. ${didYouMean(meant)} If not, change \`per\`.`;
  }
  if (name === 'die' && !nearest(name, context.bound.keys()))
    return `${quoted(name)} is the result of a roll. Put a \`roll\` step before this one.`;
  for (const [at, word] of words.entries()) {
    const picked = nearest(word, context.bound.keys());
    const fits = picked && findFact(context, samples.with(at, sampleOf(context, picked)).join('.'));
    if (picked && picked !== word && (at === 0 || fits)) return `Unknown name ${quoted(word)}. ${didYouMean(picked)}`;
  }
  if (findFact(context, `${context.names.ids.get('player')?.values().next().value}.${name}`)) {
    return `Unknown fact ${quoted(name)}. ${didYouMean(`you.${name}`)}`;
  }
  const asWritten = (known: string): string =>
    known
      .split('.')
      .map((word, at) => (word === samples[at] ? words[at] : word))
      .join('.');
  return unknownFact(context, samples.join('.'), asWritten);
}

/** For each kind of id: the kinds of picked name that will do, and other words that will. */
export function alsoAllowed(
  { definition, names }: Pick<Context, 'definition' | 'names'>,
  kind: string,
): { picked: string[]; words: string[] } {
  const ids = (of: string): string[] => [...(names.ids.get(of) ?? [])];
  if (kind === 'place') {
    return {
      picked: ['place', 'player'],
      words: [...definition.vocabulary.board.words, ...ids('own-token'), ...ids('player')],
    };
  }
  if (kind === 'who') return { picked: ['player'], words: ['each-player', 'each-other', 'chosen', ...ids('player')] };
  return { picked: kind === 'card' ? ['card'] : [], words: [] };
}

export function complainInEffect(context: Context, kind: string, spot: Spot): string | undefined {
  const name = String(spot.value);
  if (kind === 'place-or-pile') return complainInEffect(context, 'card' in spot.parent ? 'pile' : 'place', spot);
  if (kind === 'fact' || kind === 'number-fact' || kind === 'pile') {
    const fact = factMeant(context, name);
    if (typeof fact === 'string') return fact;
    if (kind === 'pile' && !fact.pile) {
      return `${quoted(name)} is not a pile of cards. Name one such as \`you.hand\` or \`decks.bonus\`.`;
    }
    const hint = fact.type.kind === 'list' ? didYouMean(`${name}.size`) : 'Name a fact that is.';
    return kind === 'number-fact' && fact.type.kind !== 'number'
      ? `${quoted(name)} is not a number. ${hint}`
      : undefined;
  }
  const { picked, words } = alsoAllowed(context, kind);
  if (picked.length === 0) return knownId(context, kind, spot);
  const fits = (each: string): boolean => {
    const type = boundType(context, each);
    return type?.kind === 'id' && picked.includes(type.of);
  };
  if (fits(name) || words.includes(name) || !complainOfId(context.names, kind, name)) return undefined;
  if (boundType(context, name)) return `${quoted(name)} is not a ${picked[0]}. Name one that is.`;
  if (name.startsWith(EVENT)) return unknownEventData(context, name);
  const local = [...['you', 'here', ...context.bound.keys()].filter(fits), ...words];
  return kind === 'who' || nearest(name, local)
    ? unknown(picked[0] ?? kind, name, local)
    : knownId(context, kind, spot);
}
