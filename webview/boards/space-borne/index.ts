import manual from '../../../docs/space-borne/rules.md';
import { titled } from '../../../engine/core/words';
import type { SpaceTable } from '../../../engine/games/space-borne/state';
import { rulesIn } from '../../rules';
import type { GameView } from '../view';
import { Board } from './board';
import { Painter } from './painter/painter';
import { Seats } from './seats';
import './board.css';
import './painter/painter.css';
import './seats.css';

export const spaceBorneView: GameView<SpaceTable> = {
  Board,
  Seats,
  Painter,
  boardName: 'Galaxy',
  subtitle: ({ scenario: { mode, variant, seed }, state }) =>
    `${titled(mode)} ${variant} · seed ${seed} · turn ${state.turnNumber}`,
  rules: rulesIn(manual),
  manual,
};
