// What an effect or a condition names, for a bot that must judge one without running it.

import { isFreeKey } from '../../content/yaml/convert';
import { isMapping } from '../../core/data';
import { oncePer } from '../../core/once';
import type { Ability } from '../../effects/language';
import { EVENT, wordsOf } from '../../effects/scope';

export const EVERY_TURN = ['turn-start', 'actions-end', 'turn-end', 'round-start', 'round-end'];

/** Each name in an effect, with the numbers that stand beside it. */
export function namesIn(node: unknown): { words: string[]; numbers: number[] }[] {
  if (Array.isArray(node)) return node.flatMap(namesIn);
  if (!isMapping(node)) return [];
  const entries = Object.entries(node).filter(([key]) => key !== 'say' && !isFreeKey(key));
  const numbers = entries.flatMap(([, value]) => (typeof value === 'number' ? value : []));
  const names = entries.flatMap(([key, value]) => (typeof value === 'string' ? [key, value] : key));
  return [
    ...names.map((name) => ({ words: wordsOf(name), numbers })),
    ...entries.flatMap(([, value]) => namesIn(value)),
  ];
}

/** The parts of an event that it reads, such as `amount`. */
export const eventPartsIn = oncePer((node: object): string[] =>
  namesIn(node).flatMap(({ words }) =>
    words.flatMap((word) => (word.startsWith(EVENT) ? word.slice(EVENT.length) : [])),
  ),
);

/** Such an effect cannot be tried on a sample, where nothing is happening. */
export function readsEvent(node: object | undefined): boolean {
  return node !== undefined && eventPartsIn(node).length > 0;
}

/** Whether a trial can set it off for its holder with no event behind it. */
export function needsNoEvent(ability: Ability): boolean {
  return ability.whose !== 'other' && !readsEvent(ability);
}

/** The keys under which an effect only reads, or only speaks. */
const READING = ['if', 'where', 'fact', 'count', 'say', 'at', 'name', 'text'];

/** The verbs of an effect, and the names of all that it or a cost may change. */
export function changedBy(node: unknown): string[] {
  if (typeof node === 'string') return wordsOf(node);
  if (Array.isArray(node)) return node.flatMap(changedBy);
  if (!isMapping(node)) return [];
  return Object.entries(node)
    .filter(([key]) => !READING.includes(key) && !isFreeKey(key))
    .flatMap(([key, value]) => [...wordsOf(key), ...changedBy(value)]);
}

/** The last words of the facts that change when a player moves. */
const OF_PLACE = ['at', `${EVENT}at`, 'here', 'landed', 'can-refuel', 'crystal-here'];

/** Whether a condition or an effect goes by where a player is. Where one of `tokens` lies is another matter. */
export function readsPlace(node: unknown, players: string[], tokens: ReadonlyMap<string, unknown>): boolean {
  if (Array.isArray(node)) return node.some((each) => readsPlace(each, players, tokens));
  if (!isMapping(node)) return false;
  const { fact, token, player, at, of, within, is, has, to, from } = node;
  const words = typeof fact === 'string' ? wordsOf(fact) : [];
  const isOfPlace = OF_PLACE.includes(words.at(-1) ?? '');
  if ((isOfPlace && !tokens.has(words[0] ?? '')) || has === 'here') return true;
  if ((at !== undefined && token === undefined) || (within !== undefined && of === undefined)) return true;
  if (isMapping(player) && (player.within ?? player.of) !== undefined) return true;
  const isPlayer = (name: unknown): boolean => ['you', 'here', `${EVENT}at`, ...players].includes(name as string);
  if ([at, of, to, from, isOfPlace && is].some(isPlayer)) return true;
  return Object.values(node).some((each) => readsPlace(each, players, tokens));
}
