import manual from '../../../docs/smugglers/rules.md';
import type { SmugglersTable } from '../../../engine/games/smugglers/state';
import { rulesIn } from '../../rules';
import type { GameView } from '../view';
import { Board } from './board';
import { Controls } from './controls';
import { Painter } from './painter';
import { Seats } from './seats';
import './smugglers.css';

export const smugglersView: GameView<SmugglersTable> = {
  Board,
  Controls,
  Seats,
  Painter,
  boardName: 'Galaxy',
  ownMoves: ['move', 'buy', 'sell', 'upgrade', 'place-bounty', 'propose'],
  subtitle: ({ scenario, state }) => `Smugglers of the Galaxy · seed ${scenario.seed} · turn ${state.turnNumber}`,
  rules: rulesIn(manual),
  manual,
};
