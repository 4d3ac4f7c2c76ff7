// What an effect or a condition names, for a bot that must judge one without running it.

import { isFreeKey } from '../../content/yaml/convert';
import { isMapping } from '../../core/data';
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

/** Such an effect cannot be tried on a sample, where nothing is happening. */
export function readsEvent(node: unknown): boolean {
  return namesIn(node).some(({ words }) => words.some((word) => word.startsWith(EVENT)));
}
