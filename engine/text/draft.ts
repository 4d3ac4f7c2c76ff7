// Drafts an effect from plain text: whatever the text claims, set against no effect at all.

import { type Json, type Mapping, own } from '../core/data';
import { findFact } from '../core/facts';
import type { TSchema } from '../core/schema';
import { PERIODS } from '../effects/language';
import type { Role, Topic } from './claims/claim';
import { claimsOf } from './claims/claims';
import { PERIOD_WORDS, topicsOf } from './claims/topics';
import { compare, restatedBy, without } from './compare';
import { isNamed } from './context';
import type { Subject } from './mends';
import { isPlain } from './plain';
import { COMPARATIVES, directionOf, isNewValue, TRANSFERS } from './reading/amounts';
import type { Anchor } from './reading/anchors';
import { governorOf, polarityOf } from './reading/governors';
import { mayFor, partiesSaid } from './reading/parties';
import { type Reading, read } from './reading/reading';
import { type Clause, means, says, type Word, whoWords, wordsOfSentence } from './words/words';

type Said = Anchor<Topic>;

/** The keys of a piece that say what it does. */
export const MECHANICS = ['play', 'cost', 'effect', 'lasts', 'abilities'] as const;

/** Stands for a step whose verb needs something that no text is read for, such as a pattern. It is no id. */
const UNFINISHED = '?unfinished';

function withoutEmpty(mapping: Record<string, Json | undefined | false>): Mapping {
  return Object.fromEntries(
    Object.entries(mapping).filter(([, value]) => value !== undefined && value !== false),
  ) as Mapping;
}

function idIn(words: Word[], kind: string): string | undefined {
  const senses = words.flatMap((word) => word.senses);
  return senses.find((sense) => sense.startsWith(`${kind}:`))?.slice(kind.length + 1);
}

function near({ extras }: Reading, clause: Clause, role: Role, name?: string): Said | undefined {
  const fits = extras.filter(({ topic }) => topic.role === role && topic.name === (name ?? topic.name));
  return fits.find((each) => each.clause === clause) ?? fits.find((each) => each.clause.sentence === clause.sentence);
}

function conditionOf({ context }: Subject, said: Said): Mapping {
  const { topic, words, number } = said;
  const { low = 1, high = Infinity } = number?.count ?? {};
  const [player] = context.names.ids.get('player') ?? [];
  const own = findFact(context, `${player}.${topic.name}`);
  const fact =
    topic.name === 'die'
      ? 'die'
      : isNamed(context, 'token', topic.name.slice(0, -1))
        ? `${topic.name}.here`
        : own
          ? `you.${topic.name}`
          : topic.name;
  const bounds = low === high ? { is: low } : { above: low > -Infinity && low - 1, below: high < Infinity && high + 1 };
  const test = withoutEmpty(topic.name === 'at' ? { at: idIn(words, 'tile') } : { fact, ...bounds });
  return polarityOf(said) < 0 ? { not: test } : test;
}

function stepsOf(subject: Subject, reading: Reading, { topic, clause, number }: Said): Json[] {
  const { context } = subject;
  const { verb = '', name } = topic;
  const [party = 'you'] = partiesSaid(clause, reading.clauses);
  const who = party !== 'you' && !(subject.onBoard && party === 'one') && (party === 'one' ? 'chosen' : party);
  const amount = number?.count?.value;
  const shift = number && Number(amount) * (directionOf(number, ...COMPARATIVES, TRANSFERS) ?? 1);
  if (verb === 'modify') {
    const ending = near(reading, clause, 'until');
    const whole = says(ending?.words ?? [], 'this-turn', 'this-round');
    const until = ending && ending.topic.name !== 'never' && (whole ? ending.topic.name : { when: ending.topic.name });
    return [
      {
        modify: withoutEmpty({
          rule: name,
          ...(number && isNewValue(number) ? { to: amount } : { by: shift }),
          until,
          who,
        }),
      },
    ];
  }
  if (verb === 'add') {
    return [{ add: { [isNamed(context, 'player-counter', name) ? `you.${name}` : name]: shift ?? 1 } }];
  }
  if (verb === 'roll') return [amount && amount !== 6 ? { roll: amount } : 'roll'];
  const { properties: keys = {}, required = [] }: Partial<TSchema> = own(context.vocabulary.verbs, verb)?.schema ?? {};
  const placeKey = ['at', 'to'].find((key) => keys[key]);
  const within = near(reading, clause, 'detail', 'reach')?.number?.count?.high;
  const word = context.vocabulary.board.words.find((each) => says(clause.words, each));
  const whole = says(clause.words, 'there') ? wordsOfSentence(clause) : clause.words;
  const tile = idIn(whole, 'tile');
  const picks =
    placeKey &&
    !word &&
    !says(clause.words, 'one-player', 'other-player') &&
    (within !== undefined ||
      says([...clause.words, ...(clause.borrowed.length > 0 ? wordsOfSentence(clause) : [])], 'any', 'choose') ||
      (tile && !isNamed(context, 'place', tile)));
  const filter = within === undefined ? (tile ?? {}) : withoutEmpty({ is: tile, within });
  const token = name.split(' ')[1];
  const place = picks
    ? 'there'
    : (word ?? tile ?? ((token ? !subject.onBoard && verb !== 'move' : placeKey === 'to') ? 'you' : undefined));
  const arg = withoutEmpty({
    token,
    deck: keys.deck && idIn([...clause.words, ...clause.borrowed, ...wordsOfSentence(clause)], 'deck'),
    amount: keys.amount && (token && amount === 1 ? undefined : (amount ?? 1)),
    ...(placeKey && { [placeKey]: place }),
    who: keys.who && who,
  });
  if (required.some((key: string) => arg[key] === undefined)) return [UNFINISHED];
  const [first, second] = Object.keys(arg);
  const step = first === undefined ? verb : { [verb]: first === 'amount' && !second ? (arg.amount as number) : arg };
  const target = !token && !keys.amount && idIn([...clause.words, ...clause.borrowed], 'token');
  return picks ? [{ pick: { ...(target ? { token: target } : { tile: filter }), as: 'there' } }, step] : [step];
}

function effectOf(subject: Subject, reading: Reading, voluntary: boolean): Json[] {
  const steps = reading.extras.filter(({ topic }) => topic.role === 'step');
  const conditions = reading.extras.filter(({ topic }) => topic.role === 'if');
  const effect: Json[] = [];
  const tests = new Map<Said, Mapping>();
  let last: Json[] = [];
  for (const [index, said] of steps.entries()) {
    const { condition, otherwise } = governorOf(said.clause, conditions, steps, reading.clauses) ?? {};
    let list = effect;
    if (condition) {
      const test = tests.get(condition) ?? { if: conditionOf(subject, condition) };
      if (!tests.has(condition)) effect.push(test);
      tests.set(condition, test);
      test[otherwise ? 'else' : 'then'] ??= [];
      list = test[otherwise ? 'else' : 'then'] as Json[];
    }
    const plain = stepsOf(subject, reading, said);
    const optional = mayFor(said.clause) && !(voluntary && index === 0) && said.topic.verb !== 'modify';
    const made = optional ? [{ may: plain }] : plain;
    const previous = (list.at(-1) as Mapping | undefined)?.choose as Json[] | undefined;
    const fellows = steps.filter((each) => each.clause.sentence === said.clause.sentence);
    const listed =
      says(wordsOfSentence(said.clause), 'one-of') || fellows.some((each) => each.clause.words[0]?.text === 'or');
    if (!listed || said === fellows[0]) list.push(...made);
    else if (previous) previous.push(made);
    else list.push({ choose: [list.splice(-last.length), made] });
    last = made;
  }
  return effect;
}

/** The parts of a card or an ability that one stretch of text gives. */
function partsOf(subject: Subject, text: string, topics: Topic[]): Mapping | undefined {
  const { context, id, piece } = subject;
  const reading = read(context, text, claimsOf(context, id, { name: piece.name, deck: piece.deck }), topics);
  if (!isPlain(context, reading)) return undefined;
  const { extras } = reading;
  const [trigger, uses] = ['when', 'uses'].map((role) => extras.find(({ topic }) => topic.role === role));
  const costs = extras.filter(({ topic }) => topic.role === 'cost');
  const named = trigger?.topic.name ?? '';
  const { arrival } = context.vocabulary.wording;
  const moment = subject.onBoard && arrival.anywhere.includes(named) ? arrival.here : named;
  const effect = effectOf(subject, reading, costs.length > 0 || Boolean(piece.deck ? trigger : uses && !trigger));
  const interrupts = effect.includes('cancel') || says(trigger?.clause.words ?? [], 'would', 'about');
  const during = own(context.vocabulary.periods, moment) && !says(trigger?.clause.words ?? [], 'when');
  const [other] = whoWords(trigger?.clause.words ?? []);
  const anyone = other !== undefined || says(trigger?.clause.words ?? [], 'any');
  const times = uses?.number?.count?.value ?? 1;
  const per = uses && PERIODS.find((each) => says(wordsOfSentence(uses.clause), ...PERIOD_WORDS[each].split('|')));
  const only = extras.find(
    ({ topic, clause }) =>
      topic.role === 'if' &&
      !extras.some((each) => each.topic.role === 'step' && each.clause.sentence === clause.sentence) &&
      says(wordsOfSentence(clause), 'play'),
  );
  return withoutEmpty({
    ...(trigger && { [during ? 'during' : interrupts ? 'before' : 'when']: moment }),
    whose: anyone && !subject.onBoard && (means(other, 'other-player', 'each-other') ? 'other' : 'any'),
    if: only && conditionOf(subject, only),
    optional: !piece.deck && trigger && costs.length > 0,
    uses: per && (times === 1 ? `once-a-${per}` : { times, per }),
    cost:
      costs.length > 0 && Object.fromEntries(costs.map(({ topic, number }) => [topic.name, number?.count?.value ?? 1])),
    effect,
  });
}

function abilitiesOf(subject: Subject, text: string): Json[] | undefined {
  const topics = topicsOf(subject.context);
  // "You have 1 more shield" is for good on a pilot, though on a card it would be a repair.
  const { effect: changes = [], ...rest } =
    partsOf(
      subject,
      text,
      topics.filter(({ role, verb }) => role !== 'step' || verb === 'modify'),
    ) ?? {};
  const standing = (changes as Mapping[]).filter(({ modify }) => modify && !(modify as Mapping).until);
  if (standing.length > 0 && Object.keys(rest).length === 0) return standing;
  const parts = partsOf(subject, text, topics);
  if (!parts) return undefined;
  const chosen = parts.uses || parts.cost || parts.during;
  const visited = subject.onBoard && subject.context.vocabulary.wording.arrival.here;
  const when = parts.when ?? (parts.before ? undefined : chosen ? 'activated' : visited);
  return when === false ? undefined : [withoutEmpty({ when, ...parts })];
}

/** Only a draft that the checker finds to agree with the text is given. */
export function draft(subject: Subject): Mapping | undefined {
  const { context, piece, text } = subject;
  let mechanics: Mapping;
  if (piece.deck === undefined) {
    const abilities = text
      .split(/(?<=[.!])\s+(?!otherwise|then|if|on |else|\()/i)
      .map((part) => abilitiesOf(subject, part));
    if (abilities.includes(undefined)) return undefined;
    mechanics = { abilities: abilities.flat() as Json[] };
  } else {
    const stated = restatedBy(subject).filter(({ value }) => value !== undefined);
    const words = without(text, stated);
    const { cost, effect, uses, ...play } = partsOf(subject, words, topicsOf(context)) ?? {};
    if ((!effect && (stated.length === 0 || words.trim() !== '')) || uses) return undefined;
    mechanics = withoutEmpty({
      play: Object.keys(play).length > 0 && play,
      cost,
      effect: words.trim() !== '' && effect,
      ...Object.fromEntries(stated.map(({ key, value }) => [key, value])),
    });
  }
  if (JSON.stringify(mechanics).includes(UNFINISHED)) return undefined;
  const rest = Object.fromEntries(
    Object.entries(piece).filter(([key]) => !(MECHANICS as readonly string[]).includes(key)),
  );
  return compare({ ...subject, piece: { ...rest, ...mechanics } }).length === 0 ? mechanics : undefined;
}
