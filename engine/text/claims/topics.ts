// Everything that text can claim in a game, for finding what a text says and its effect does not.

import { type Mapping, own } from '../../core/data';
import { oncePer } from '../../core/once';
import { cardName } from '../../effects/english';
import type { Period } from '../../effects/language';
import { type Context, factKey, sayingOfFact, sayingOfSetting, spelt } from '../context';
import type { Topic } from './claim';
import { REACH } from './of-tests';

const CHANGES = 'more less raise lower set gain than instead usual normal rather need not';

export const USES: Topic = {
  role: 'uses',
  name: 'uses',
  by: ['#'],
  unit: 'time|use',
  also: 'use limit activate can may whole entire course each single this-turn at-most',
};

export const PERIOD_WORDS: Record<Period, string> = {
  turn: 'each-turn|this-turn|turn',
  round: 'each-round|this-round|round',
  game: 'game',
  campaign: 'campaign',
};

function momentSaying(context: Context, moment: string): Pick<Topic, 'by' | 'also'> & { cancelled?: string } {
  return own(context.vocabulary.wording.moments, moment) ?? { by: [spelt(context, moment)] };
}

export function verbTopic(context: Context, verb: string, arg: Mapping = {}, moment: string = ''): Topic {
  const { by, unit, also = '', loose } = own(context.vocabulary.verbs, verb)?.said ?? { by: [spelt(context, verb)] };
  const topic: Topic = { role: 'step', name: verb, verb, by, unit, also, plain: !loose };
  if (verb === 'cancel' && moment) {
    const { cancelled } = momentSaying(context, moment);
    return { ...topic, by: [...by, 'not', ...(cancelled ? [cancelled] : []), 'instead'] };
  }
  if (arg.token !== undefined) {
    const token = `token:${arg.token}`;
    return {
      ...topic,
      name: `${verb} ${arg.token}`,
      by: by.flatMap((each) => [`${each} ${token}`, `~${each.replace('~', '')} it|her|him|them`]),
      unit: token,
    };
  }
  if (arg.tile !== undefined) return { ...topic, by: [...by, 'replace|turn|convert|transform|change'] };
  return arg.card === undefined
    ? topic
    : { ...topic, unit: 'card', also: `${also} return`, by: [...by, 'return|hand to|into|back'] };
}

export function modifyTopic(context: Context, rule: string): Topic {
  const { also = '', ...saying } = sayingOfSetting(context, rule);
  return {
    role: 'step',
    name: rule,
    verb: 'modify',
    ...saying,
    also: `${also} ${CHANGES} can may when if number enough use`,
  };
}

export function addTopic(context: Context, fact: string, moment?: string): Topic {
  const { by, unit, also = '' } = sayingOfFact(context, fact, moment);
  const verbs = `gain|lose|more|less|raise|lower|put|remove|give|setup${fact.startsWith('event.') ? '|cancel' : '|repair|reload|pay'}`;
  const signatures = [...by.map((each) => `${verbs} ${each}`), ...(fact.startsWith('event.') ? ['raise|lower #'] : [])];
  return { role: 'step', name: factKey(context, fact), verb: 'add', by: signatures, unit, also: `${also} than` };
}

export function setTopic(context: Context, fact: string, moment?: string): Topic {
  const { also = '', ...saying } = sayingOfFact(context, fact, moment);
  return {
    role: 'step',
    name: factKey(context, fact),
    verb: 'set',
    ...saying,
    also: `${also} set lower limit fill instead not than maximum`,
  };
}

export function costTopic(context: Context, key: string): Topic {
  const { by, unit, also = '' } = sayingOfFact(context, key.includes('.') ? key : `you.${key}`);
  const signatures = by.map((each) => `pay|for|with|as|take|COLON ${each}`);
  return { role: 'cost', name: key, by: signatures, unit, also: `${also} may can price order`, plain: true };
}

export function whenTopic(context: Context, moment: string): Topic {
  const { by, also = '' } = momentSaying(context, moment);
  return { role: 'when', name: moment, by, also: `${also} when if each any-time any next time` };
}

export function untilTopic(context: Context, moment: string): Topic {
  const { by, also = '' } = momentSaying(context, moment);
  const whole = { 'turn-end': ['this-turn'], 'round-end': ['this-round'] }[moment] ?? [];
  const signatures = [
    ...whole,
    ...by.map((each) => `until|unless ${each}`),
    ...by.map((each) => `~discard|this|end ${each}`),
  ];
  return { role: 'until', name: moment, by: signatures, also: `${also} next time discard end effect` };
}

export const topicsOf = oncePer((context: Context): Topic[] => {
  const { vocabulary, names } = context;
  const { facts, moments } = vocabulary.wording;
  const ids = (kind: string): string[] => [...(names.ids.get(kind) ?? [])];
  const counters = ids('counter').map((id) => (ids('player-counter').includes(id) ? `you.${id}` : id));
  const amounts = [...Object.keys(facts).filter((key) => facts[key]?.unit && !key.includes('.')), ...counters];
  const handling = ['place', 'move', 'remove'];
  const test = (name: string, more: Pick<Topic, 'by' | 'unit' | 'also'>): Topic => ({
    role: 'if',
    name,
    ...more,
    plain: true,
  });
  const topics: Topic[] = [
    ...Object.keys(vocabulary.verbs).flatMap((verb) =>
      vocabulary.verbs[verb]?.said && !handling.includes(verb) ? verbTopic(context, verb) : [],
    ),
    ...handling.flatMap((verb) => ids('token').map((token) => verbTopic(context, verb, { token }))),
    ...counters.map((fact) => addTopic(context, fact)),
    ...Object.keys(moments).flatMap((moment) => {
      const { unit } = own(vocabulary.verbs, moment)?.said ?? {};
      const [word] = moments[moment]?.cancelled?.split('|') ?? [];
      return [
        ...(unit ? [{ ...addTopic(context, 'event.amount', moment), by: [`less ${unit} #`] }] : []),
        ...(word
          ? [{ ...verbTopic(context, 'cancel', {}, moment), by: [word], also: `${moments[moment]?.also} until flick` }]
          : []),
      ];
    }),
    ...Object.keys(facts).map((key) => {
      const topic = setTopic(context, key.startsWith('event.') ? key : `you.${key}`);
      return { ...topic, by: topic.by.map((each) => `${key.startsWith('event.') ? 'not' : 'fill'} ${each}`) };
    }),
    // A card with no copies is one that only an effect brings in.
    ...Object.entries(context.content.cards ?? {})
      .filter(([, card]) => card.count === 0 && !card.effect)
      .slice(0, 20)
      .map(([id, { deck }]) => ({
        ...verbTopic(context, 'place', { card: id }),
        by: [spelt(context, cardName(context, id))],
        also: `gain setup deck:${deck}`,
      })),
    ...Object.keys(vocabulary.settings).map((rule) => modifyTopic(context, rule)),
    ...amounts.map((key) => costTopic(context, key.replace('you.', ''))),
    ...ids('tile-or-kind').map((kind) => test('at', { by: [`tile:${kind}`], also: 'tile' })),
    ...[...Object.keys(facts), ...counters]
      .map((key) => test(key.replace('you.', ''), sayingOfFact(context, key)))
      .filter(({ by }) => by[0]),
    test('die', { by: ['#'], also: 'roll result die show' }),
    ...Object.keys(moments).flatMap((moment) => [whenTopic(context, moment), untilTopic(context, moment)]),
    { role: 'until', name: 'never', by: ['for-good'] },
    USES,
    ...Object.values(PERIOD_WORDS).map((by): Topic => ({ role: 'detail', name: 'period', by: [by] })),
    { role: 'detail', name: 'reach', by: ['#'], ...REACH },
    { role: 'detail', name: 'deck', by: ['DECK'], also: 'deck' },
    { role: 'detail', name: 'token', by: ['TOKEN'] },
    ...(vocabulary.wording.particulars ?? []).flatMap((name) =>
      ids(name).map((id): Topic => ({ role: 'detail', name, by: [spelt(context, id)] })),
    ),
    { role: 'detail', name: 'place', by: [['TILE', ...vocabulary.board.words].join('|')], also: 'planet tile' },
  ];
  return topics;
});
