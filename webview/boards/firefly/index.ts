import manual from '../../../docs/firefly/rules.md';
import type { FireflyTable } from '../../../engine/games/firefly/state';
import { rulesIn } from '../../rules';
import type { GameView } from '../view';
import { Board } from './board';
import { Controls } from './controls';
import { Painter } from './painter';
import { Seats } from './seats';
import { ACTION_MOVES } from './turn';
import './firefly.css';
import './ship.css';

export const fireflyView: GameView<FireflyTable> = {
  Board,
  Controls,
  Seats,
  Painter,
  boardName: 'Map',
  ownMoves: [
    'choose',
    'withhold',
    ...Object.values(ACTION_MOVES).flat(),
    ...['consider', 'draw', 'take', 'stock', 'sell', 'done'],
    ...['equip', 'unequip', 'leave', 'bring', 'dismiss', 'scrap', 'dump', 'repack', 'propose', 'give'],
  ],
  subtitle: ({ scenario, state }) => `Firefly · seed ${scenario.seed} · turn ${state.turnNumber}`,
  rules: rulesIn(manual),
  manual,
};
