import type { Card, Piece } from '../effects/program';
import type { EffectScenario } from '../effects/vocabulary';

/** What a piece says: its text, and on a card whatever else the game prints there. */
export function textOn(scenario: EffectScenario, piece: Piece): string | undefined {
  return (piece.kind === 'card' && scenario.vocabulary.printed?.(piece as Card, scenario)) || piece.text;
}
