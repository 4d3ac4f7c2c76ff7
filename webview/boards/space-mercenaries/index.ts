import manual from '../../../docs/space-mercenaries/rules.md';
import type { MercTable } from '../../../engine/games/space-mercenaries/state';
import { rulesIn } from '../../rules';
import type { GameView } from '../view';
import { Board } from './board';
import { Controls } from './controls';
import { Painter } from './painter';
import { Seats } from './seats';
import './mercenaries.css';

export const spaceMercenariesView: GameView<MercTable> = {
  Board,
  Controls,
  Seats,
  Painter,
  boardName: 'Arena',
  handOver: true,
  ownMoves: ['buy', 'put-back', 'ready', 'program'],
  subtitle: ({ scenario, state }) =>
    `Space Mercenaries · seed ${scenario.seed} · ${state.phase === 'shop' ? 'the shop' : `turn ${state.turnNumber}`}`,
  rules: rulesIn(manual),
  manual,
};
