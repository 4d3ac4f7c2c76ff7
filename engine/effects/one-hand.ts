import { dotted } from '../core/dotted';
import { topStep } from '../core/run';
import type { CardRules } from './vocabulary';

/** The rules of one `hand`, whose cards are played while their holder's `turn` step waits, unless they say when. */
export function oneHand(rule: string): Omit<CardRules, 'resolve'> {
  return {
    hands: ['hand'],
    pilesOf: (_, player) => [dotted(player, 'hand')],
    refuse(table, player, card) {
      const { when, before, during } = card.timing;
      const ownTurn = table.state.turn === player && topStep(table)?.kind === 'turn';
      return ownTurn || (when ?? before ?? during) !== undefined
        ? undefined
        : { why: "A card with no moment of its own is played on its holder's turn.", rule };
    },
    played: () => rule,
    kept: () => undefined,
  };
}
