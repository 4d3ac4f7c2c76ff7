import manual from '../../../docs/sector-survey/rules.md';
import type { SurveyTable } from '../../../engine/games/sector-survey/state';
import { rulesIn } from '../../rules';
import type { GameView } from '../view';
import { Board } from './board';
import { Painter } from './painter';
import { Seats } from './seats';
import './survey.css';

export const sectorSurveyView: GameView<SurveyTable> = {
  Board,
  Seats,
  Painter,
  ownMoves: ['move', 'step', 'map'],
  subtitle: ({ scenario, state }) => `Sector Survey · seed ${scenario.seed} · turn ${state.turnNumber}`,
  rules: rulesIn(manual),
  manual,
};
