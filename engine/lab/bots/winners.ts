// A goal whose `winners` is a query asks two things of a player: that it is met, and that they are among them.

import { isMapping, listOf } from '../../core/data';
import type { Condition } from '../../effects/language';
import type { Goal } from '../../effects/program';
import { wordsOf } from '../../effects/scope';

/** A lead of more than this is not worth adding to. */
const SAFE_LEAD = 3;

/** The same condition, about `you` in place of the player that a query calls `name`. */
function aboutYou<T>(node: T, name: string): T {
  if (typeof node === 'string')
    return wordsOf(node)
      .map((word) => (word === name ? 'you' : word))
      .join('.') as T;
  if (Array.isArray(node)) return node.map((each) => aboutYou(each, name)) as T;
  if (!isMapping(node)) return node;
  // A query of the same name inside it speaks of someone else.
  const hides = node.where !== undefined && (node.as ?? 'it') === name;
  const entries = Object.entries(node).map(([key, value]) => [
    key,
    hides && ['where', 'as'].includes(key) ? value : aboutYou(value, name),
  ]);
  return Object.fromEntries(entries);
}

/** Each fact in which `you` is set against other players, and whether it is better to have more of it. */
function contestsIn(condition: Condition, wanted: boolean = true): [fact: string, more: boolean][] {
  const { all, any, not, count, fact = '', is, above, below } = condition;
  if (not) return contestsIn(not, !wanted);
  if (count?.where) return contestsIn(count.where, wanted !== (is === 0 || below !== undefined));
  const parts = all ?? any;
  if (parts) return parts.flatMap((each) => contestsIn(each, wanted));
  const bound = above ?? below;
  const [holder, ...words] = wordsOf(fact);
  const [rival, ...same] = typeof bound === 'object' ? wordsOf(bound.fact ?? '') : [];
  if (words.length === 0 || words.join() !== same.join() || (holder === 'you') === (rival === 'you')) return [];
  return [[words.join('.'), ((holder === 'you') === (above !== undefined)) === wanted]];
}

/** Goals that are never met, but are the nearer the better placed a player is to be among this one's winners. */
export function placingsFor(goal: Goal, players: string[]): Goal[] {
  const { outcome, winners } = goal;
  if (outcome !== 'won' || typeof winners !== 'object') return [];
  const { player, as = 'it', where } = winners;
  const near =
    typeof player === 'object' && player.of !== undefined
      ? { at: { within: player.within, of: player.of } }
      : undefined;
  const own = where && aboutYou(where, as);
  // To have the most is all or nothing, and a lead shows how far off that is.
  const leads = (own ? contestsIn(own) : []).map(([fact, more]) => ({
    all: players.map((rival) => ({
      fact: `you.${fact}`,
      [more ? 'above' : 'below']: { fact: `${rival}.${fact}`, plus: more ? SAFE_LEAD : -SAFE_LEAD },
    })),
  }));
  return [...listOf(near), ...listOf(own), ...leads].map((condition) => ({
    ...goal,
    when: 'game-end',
    if: condition,
    winners: 'you',
  }));
}
