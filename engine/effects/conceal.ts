import { HIDDEN } from './program';
import type { Happening } from './scope';
import type { EffectTable, Scope } from './vocabulary';

/** Turns face down every deck, and every hand but those of `open`. */
export function concealCards({ state }: EffectTable, open: string[]): void {
  for (const [name, cards] of Object.entries(state.piles)) {
    const [owner = ''] = name.split('.');
    if (owner !== 'discards' && !open.includes(owner)) state.piles[name] = cards.map(() => HIDDEN);
  }
  // Waiting work can hold a card that is about to be drawn, or that another player has drawn or picked.
  for (const { moment, phase, data } of state.stack as Happening[]) {
    if (moment === 'draw' && (phase <= 1 || !open.includes(String(data.player)))) data.card = HIDDEN;
  }
  for (const { scope } of [...state.stack, ...state.lasting] as { scope?: Scope }[]) {
    if (scope && !open.includes(scope.you)) scope.picked = undefined;
  }
}
