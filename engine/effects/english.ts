// Effects in plain English, for prompts and buttons. Each verb words itself; this holds the rest.
import { isMapping, type Json, listOf, type Scalar } from '../core/data';
import { written } from '../core/script';
import { joined, titled } from '../core/words';
import type { Ability, Amount, Condition, Cost, Effect, Query, Reach, TileFilter, Until, Who } from './language';
import { parseStep } from './runner';
import type { EffectScenario } from './vocabulary';

export function spaced(id: Scalar): string {
  return String(id).replaceAll('-', ' ');
}

/** "1 shield", "2 shields", "2 song": a fact's name is already the word for several. */
export function describeUnits(amount: Amount, units: string): string {
  return `${describeAmount(amount)} ${spaced(amount === 1 ? units.replace(/s$/, '') : units)}`;
}

export function describeFact(name: string): string {
  const [first = '', ...rest] = name.split('.');
  if (rest.length === 0) return `the ${spaced(first)}`;
  if (rest.length > 1) return `\`${name}\``;
  return first === 'you' ? `your ${spaced(rest.join())}` : `\`${name}\``;
}

export function describeAmount(amount: Amount = 1): string {
  if (typeof amount === 'number') return String(amount);
  const { fact, rule, count, roll, times, plus, min, max } = amount;
  const parts = [
    fact !== undefined && describeFact(fact),
    rule !== undefined && `the ${spaced(rule)} setting`,
    count && `the number of ${describeQuery(count, 's')}`,
    roll && `a roll of a ${roll}-sided die`,
    times !== undefined && `times ${times}`,
    plus !== undefined && `plus ${describeAmount(plus)}`,
    min !== undefined && `but at least ${min}`,
    max !== undefined && `but at most ${max}`,
  ];
  return `(${parts.filter(Boolean).join(' ')})`;
}

export function describeValue(value: Json): string {
  return isMapping(value) ? describeAmount(value) : spaced(written(value));
}

export function describePlace(place: Scalar = 'you'): string {
  if (typeof place === 'number') return `tile ${place}`;
  const words: Record<string, string> = {
    you: 'your tile',
    here: 'this tile',
    home: 'your home',
    it: 'it',
    there: 'that tile',
  };
  return Object.hasOwn(words, String(place)) ? String(words[String(place)]) : spaced(place).replace('event.', 'that ');
}

function describeReach({ within, of }: Reach): string {
  if (within === undefined && of === undefined) return '';
  return within ? ` within ${describeAmount(within)} of ${describePlace(of)}` : ` on ${describePlace(of)}`;
}

function describeTiles(filter: TileFilter, plural: string): string {
  if (typeof filter === 'string') return spaced(filter) + plural;
  return `${spaced(filter.is ?? 'tile')}${plural}${filter.ring === undefined ? '' : ` in ring ${filter.ring}`}${describeReach(filter)}`;
}

/** The noun for what a query finds, without an article. */
export function describeQuery({ tile, player, card, token, at }: Query, plural: '' | 's' = ''): string {
  if (token !== undefined) return spaced(token) + plural + (at === undefined ? '' : ` on ${describePlace(at)}`);
  if (card) {
    return `${card.tag ? `${card.tag} ` : ''}card${plural} ${card.top ? 'at the top of' : 'in'} ${describePile(card.in)}`;
  }
  if (player === undefined) return describeTiles(tile ?? {}, plural);
  const other = player === 'other' || (typeof player === 'object' && player.other);
  return `${other ? 'other ' : ''}player${plural}${typeof player === 'object' ? describeReach(player) : ''}`;
}

export function describePile(name: string): string {
  const [first, deck = ''] = name.split('.');
  if (first === 'decks') return `the ${spaced(deck)} deck`;
  return first === 'discards' ? `the ${spaced(deck)} discards` : describeFact(name);
}

export function withArticle(noun: string): string {
  return noun.startsWith('other') ? `an${noun}` : `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function describeCondition(condition: Condition, scenario: EffectScenario, negated: boolean = false): string {
  const { at, fact, count, is, has, above, below, all, any, not } = condition;
  const each = (list: Condition[]): string[] => list.map((item) => describeCondition(item, scenario, negated));
  if (not) return describeCondition(not, scenario, !negated);
  if (all ?? any) return joined(each(all ?? any ?? []), Boolean(all) === negated ? 'or' : 'and');
  const no = negated ? 'not ' : '';
  if (at !== undefined) return `you are ${no}on ${withArticle(describeTiles(at, ''))}`;
  if (typeof is === 'boolean') return `\`${fact}\` is ${is !== negated}`;
  const tests = [
    is !== undefined && `is ${no}${describeValue(is)}`,
    has !== undefined && `${negated ? 'lacks' : 'includes'} ${spaced(has)}`,
    above !== undefined && `is ${no}above ${describeAmount(above)}`,
    below !== undefined && `is ${no}below ${describeAmount(below)}`,
  ];
  return `${count ? `the number of ${describeQuery(count, 's')}` : describeFact(fact ?? '')} ${tests.filter(Boolean).join(' and ')}`;
}

/** Turns "repair 1 shield" into "have each player repair 1 shield". */
export function forWhom(who: Who | undefined, action: string): string {
  if (who === undefined || who === 'you') return action;
  if (typeof who !== 'string') return `have each ${describeQuery(who)} ${action}`;
  if (who === 'each-player' || who === 'each-other') {
    return `have each ${who === 'each-other' ? 'other ' : ''}player ${action}`;
  }
  return `have ${who === 'chosen' ? 'a player of your choice' : 'that player'} ${action}`;
}

const ENDINGS: Record<string, string> = {
  'turn-end': 'end of a turn',
  'round-end': 'end of a round',
  lost: 'loss',
  land: 'landing',
};

export function describeUntil(until: Until | undefined): string {
  if (until === 'turn-end' || until === 'round-end') return ` until the ${until.split('-')[0]} ends`;
  const moments = listOf(until).map((ending) => (typeof ending === 'string' ? ending : ending.when));
  return moments.length === 0
    ? ''
    : ` until the next ${joined(
        moments.map((moment) => ENDINGS[moment] ?? spaced(moment)),
        'or',
      )}`;
}

export function describeCost(cost: Cost): string {
  return joined(Object.entries(cost).map(([key, amount]) => describeUnits(amount, key)));
}

export function describeEffect(effect: Effect = [], scenario: EffectScenario): string {
  const phrases = effect.map((written) => {
    const { verb, arg, step } = parseStep(scenario, written);
    return verb.reads(arg, scenario, step);
  });
  return phrases.filter(Boolean).join(', then ') || 'do nothing';
}

/** What choosing an ability gives, and at what price. */
export function describeOffer({ effect, cost }: Ability, scenario: EffectScenario): string {
  return describeEffect(effect, scenario) + (cost ? ` (${describeCost(cost)})` : '');
}

export function cardName(scenario: EffectScenario, id: string): string {
  return scenario.program.cards.get(id)?.name ?? titled(id);
}
