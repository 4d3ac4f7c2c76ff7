import manual from '../../../docs/firefly/rules.md';
import type { FireflyTable } from '../../../engine/games/firefly/state';
import { rulesIn } from '../../rules';
import type { GameView } from '../view';
import { Board } from './board';
import { Seats } from './seats';

export const fireflyView: GameView<FireflyTable> = {
  Board,
  Seats,
  boardName: 'Map',
  subtitle: ({ scenario, state }) => `Firefly · seed ${scenario.seed} · turn ${state.turnNumber}`,
  rules: rulesIn(manual),
};
