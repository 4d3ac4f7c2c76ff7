// Conditions, moments and endings in plain English.
import { isMapping, listOf, own } from '../core/data';
import { joined } from '../core/words';
import {
  describeAmount,
  describeFact,
  describePlace,
  describeQuery,
  describeTiles,
  describeValue,
  inOwnWords,
  negation,
  spaced,
  thirdPerson,
  withArticle,
} from './english';
import type { Condition, Query, Timing, Until } from './language';
import { wordsOf } from './scope';
import type { Phrasing } from './vocabulary';
import type { NameSaying } from './wording';

/** A fact's entry in the game's wording, which leaves out whose or where it is. */
export function factSaying({ vocabulary }: Phrasing, fact: string): NameSaying | undefined {
  const { facts } = vocabulary.wording;
  const [first = '', ...rest] = wordsOf(fact);
  return own(facts, fact) ?? own(facts, rest.join('.')) ?? own(facts, first);
}

/** "no", "2 or more", "fewer than 3". */
function describeBounds({ is, above, below }: Condition): string {
  if (is === 0 || (below === 1 && above === undefined)) return 'no';
  const bounds = [
    is !== undefined && `exactly ${describeValue(is)}`,
    above !== undefined && (typeof above === 'number' ? `at least ${above + 1}` : `more than ${describeAmount(above)}`),
    below !== undefined && `less than ${describeAmount(below)}`,
  ];
  return bounds.filter(Boolean).join(' and ');
}

function describeComparison(condition: Condition, phrasing: Phrasing, negated: boolean): string {
  const { fact = '', count, is, has } = condition;
  const no = negated ? 'not ' : '';
  const [first, ...rest] = wordsOf(fact);
  const { reads, sign } = factSaying(phrasing, fact) ?? {};
  const subject = reads && first !== 'you' ? `the ${reads}` : describeFact(fact);
  if (has !== undefined) return `${describeFact(fact)} ${negated ? 'lacks' : 'includes'} ${spaced(has)}`;
  if (typeof is === 'boolean') {
    if (reads && (first === 'you' || rest.length === 0)) {
      return is === negated ? negation(reads) : reads;
    }
    return `${describeFact(fact)} is ${is !== negated}`;
  }
  if (typeof is === 'string' || Array.isArray(is) || (is !== undefined && /\.(at|home)$/.test(fact))) {
    return `${subject} is ${no}${is === 'there' ? describePlace(is) : describeValue(is)}`;
  }
  const bounds = describeBounds(condition);
  const some = (noun: string): string => `${bounds} ${/ 1$/.test(bounds) ? noun.replace(/s( |$)/, '$1') : noun}`;
  const there = `there ${/ 1$/.test(bounds) ? 'is' : 'are'} ${no}`;
  if (count) return there + some(describeQuery(count, 's'));
  if (
    (first === 'you' || first === 'them') &&
    rest.length > 0 &&
    ![condition.above, condition.below, is].some(isMapping)
  ) {
    const owner = first === 'you' ? ['you have', 'you do not have'] : ['that player has', 'that player does not have'];
    const signed = sign && /\d/.test(bounds) && bounds.replace(/\d+/g, (figure) => sign + figure);
    return `${owner[Number(negated)]} ${signed || some(reads ?? spaced(rest.join(' ')))}`;
  }
  if (reads === first) return `${there}${some(first ?? '')} on ${describePlace(rest.join('.'))}`;
  return `${subject} is ${no}${bounds === 'no' ? '0' : bounds}`;
}

export function describeCondition(condition: Condition, phrasing: Phrasing, negated: boolean = false): string {
  const { at, all, any, not } = condition;
  if (not) return describeCondition(not, phrasing, !negated);
  if (all ?? any) {
    const each = (all ?? any ?? []).map((item) => describeCondition(item, phrasing, negated));
    return joined(each, Boolean(all) === negated ? 'or' : 'and');
  }
  if (at === undefined) return inOwnWords(describeComparison(condition, phrasing, negated), phrasing);
  return inOwnWords(`you are ${negated ? 'not ' : ''}on ${withArticle(describeTiles(at, ''))}`, phrasing);
}

export function describeFound(query: Query, phrasing: Phrasing): string {
  const test = query.where ? ` where ${describeCondition(query.where, phrasing)}` : '';
  const shortened = test
    .replace(/^ where there (?:is|are) (?!not)(.*) on (?:that \w+|it)$/, ' with $1')
    .replace(/^ where that player has /, ' with ')
    .replace(
      /^ where (?:it is not (.*)|(.*) is not (?:that (?!player|card)\w+|it))$/,
      query.token ? ' that is not on $2' : ' other than $1$2',
    );
  return describeQuery(query) + shortened;
}

const OWNERS = { you: 'your', other: "another player's", any: "any player's" };

/** "you land", "another player would land", "at the end of your turn". */
function describeMoment({ when, before, whose = 'you' }: Timing, { vocabulary }: Phrasing): string {
  const moment = when ?? before ?? '';
  const { reads = spaced(moment), would } = own(vocabulary.wording.moments, moment) ?? {};
  const clause = before ? (would ?? reads.replace(/^you /, 'you would ')) : reads;
  if (whose === 'you') return clause;
  const player = whose === 'other' ? 'another player' : 'any player';
  return clause
    .replace(
      /^you (\w+)/,
      (_, verb) => `${player} ${{ are: 'is', would: 'would' }[verb as string] ?? thirdPerson(verb)}`,
    )
    .replace(/\byours?\b/, OWNERS[whose]);
}

/** "when you land", "during any battle", "at the start of the game". Empty for what is chosen in one's own turn. */
export function describeTiming(timing: Timing, phrasing: Phrasing): string {
  const { when, before, during, whose = 'you' } = timing;
  if (during) return `during ${{ ...OWNERS, you: 'your own' }[whose]} ${spaced(during)}`;
  if ((when ?? before ?? 'activated') === 'activated') return '';
  const moment = describeMoment(timing, phrasing);
  return moment.startsWith('at ') ? moment : `when ${moment}`;
}

/** A timing and its condition, as one phrase where the condition only says which deck or token it is about. */
export function describeOccasion(timing: Timing, phrasing: Phrasing): [when: string, condition: string] {
  const when = describeTiming(timing, phrasing);
  const [fact, words = '', replacement = ''] =
    own(phrasing.vocabulary.wording.moments, timing.when ?? timing.before ?? '')?.about ?? [];
  if (fact && timing.if?.fact === fact && typeof timing.if.is === 'string') {
    return [when.replace(new RegExp(`\\b${words}\\b`), replacement.replace('*', spaced(timing.if.is))), ''];
  }
  return [when, timing.if ? `if ${describeCondition(timing.if, phrasing)}` : ''];
}

export function describeUntil(until: Until | undefined, phrasing: Phrasing): string {
  const endings = listOf(until).map((ending) => {
    const timing: Timing = typeof ending === 'string' ? { when: ending, whose: 'any' } : ending;
    if (ending === 'turn-end' || ending === 'round-end') return `the end of this ${ending.split('-')[0]}`;
    const moment = describeMoment(timing, phrasing)
      .replace(/^at /, '')
      .replace(/ (turn|round)$/, ' next $1');
    return timing.if ? `${moment} and ${describeCondition(timing.if, phrasing)}` : moment;
  });
  return endings.length === 0 ? '' : ` until ${joined(endings, 'or')}`;
}
