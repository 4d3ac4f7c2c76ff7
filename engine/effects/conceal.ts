import { HIDDEN } from './program';
import type { Happening } from './scope';
import type { EffectTable, Scope } from './vocabulary';

/** Turns face down every deck, and every hand but those of `open`. */
export function concealCards(table: EffectTable, open: string[]): void {
  const { state } = table;
  for (const [name, cards] of Object.entries(state.piles)) {
    const [owner = ''] = name.split('.');
    if (owner !== 'discards' && !open.includes(owner)) state.piles[name] = cards.map(() => HIDDEN);
  }
  concealWork(table, open);
}

/** Waiting work can hold a card that is about to be drawn, or that another player has drawn or picked. */
export function concealWork({ state }: EffectTable, open: string[]): void {
  for (const { moment, phase, data } of state.stack as Happening[]) {
    if (moment === 'draw' && (phase <= 1 || !open.includes(String(data.player)))) data.card = HIDDEN;
  }
  const blanked = <T extends object>(holder: T & { scope?: Scope }): T => {
    const { scope } = holder;
    return scope?.picked && !open.includes(scope.you) ? { ...holder, scope: { ...scope, picked: undefined } } : holder;
  };
  state.stack = state.stack.map(blanked);
  if (state.lasting.some(({ scope }) => scope.picked)) state.lasting = state.lasting.map(blanked);
}
