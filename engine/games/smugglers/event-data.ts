// What the game's moments have in common.
import { type FactType, idOf } from '../../core/fact-types';
import type { Square } from '../../grid/grid';

export interface Visit {
  player: string;
  at: Square;
}

export const VISIT: Record<keyof Visit, FactType> = { player: idOf('player'), at: idOf('place') };
export const FLAG: FactType = { kind: 'flag' };
/** The other player in an event, or `none` for a card. */
export const RIVAL: FactType = idOf('player', true);
export const NOBODY = 'none';
