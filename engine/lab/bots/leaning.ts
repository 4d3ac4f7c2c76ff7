// Which way a lasting effect leans for its holder, for a bot that has no weight for each setting.

import type { EffectTable, Lasting } from '../../effects/vocabulary';

/** 1 for better, -1 for worse, and 0 for no change or no telling. Abilities are taken to be good, and so is more of a setting that is no `burden`. */
export function leaningOf({ scenario }: EffectTable, { modify }: Lasting, burdens: readonly string[]): number {
  if (!modify) return 1;
  const { rule, to = null, by = 0 } = modify;
  const moved = by + (to === null ? 0 : Number(to) - Number(scenario.program.rules[rule]));
  return Math.sign(burdens.includes(rule) ? -moved : moved) || 0;
}
