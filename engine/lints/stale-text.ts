// A goal whose condition is patched keeps the text from beneath, and would announce the old numbers at the end of each game.

import { type Json, same, valueAt } from '../core/data';
import { quoted } from '../core/words';
import type { Finding, Linting } from './linting';

const NUMBER = /\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b/i;

export function staleText({ content, beneath, wrote }: Linting): Finding[] {
  return Object.entries(content.goals ?? {}).flatMap(([id, goal]): Finding[] => {
    if (!wrote(goal, 'if') || wrote(goal, 'text') || !NUMBER.test(goal.text ?? '')) return [];
    const old = beneath.map((pack) => valueAt(pack, ['goals', id, 'if'])).findLast((each) => each !== undefined);
    if ([goal.if, ...(goal.if?.all ?? [])].some((part) => same(part as Json, old))) return [];
    const message = `This changes when ${quoted(id)} is met, but the game will still end with "${goal.text}" Give it a \`text\` of its own.`;
    return [{ code: 'stale-text', message, at: [goal, 'if', 'key'] }];
  });
}
