// What every game gets from the effect language, for it to spread among its own.
import { idOf } from '../core/fact-types';
import type { MoveRules, StepRule } from '../core/game';
import { questionMoves } from '../core/moves';
import { titled } from '../core/words';
import { abilitySteps, use } from './abilities';
import { cardName, spaced } from './english';
import { momentSteps } from './moments';
import { type Draw, pileSteps, takeTopCard } from './piles';
import { type Played, play, playSteps, resolvePlayed } from './play';
import { effectSteps } from './runner';
import { type Placing, putToken } from './tokens';
import { cardVerbs } from './verbs/cards';
import { controlVerbs } from './verbs/control';
import { pieceVerbs } from './verbs/pieces';
import { valueVerbs } from './verbs/values';
import type { EffectTable, Moment, Moments, Verbs } from './vocabulary';

export const sharedVerbs: Verbs<EffectTable> = { ...controlVerbs, ...valueVerbs, ...pieceVerbs, ...cardVerbs };
export const sharedSteps: Record<string, StepRule<EffectTable>> = {
  ...effectSteps,
  ...momentSteps,
  ...abilitySteps,
  ...pileSteps,
  ...playSteps,
};
export const sharedMoves: MoveRules<EffectTable> = { play, use, ...questionMoves };

const player = idOf('player');

const drawing: Moment<EffectTable, Draw> = {
  description: 'A player draws one card.',
  data: { player, deck: idOf('deck'), card: idOf('card', true) },
  reads: (_, data) => `${titled(data.player)} draws from the ${spaced(data.deck)} deck.`,
  apply: (table, data) => takeTopCard(table, data),
};

const playing: Moment<EffectTable, Played> = {
  description: 'A card is played, and paid for. Cancelled, it is discarded with no effect.',
  data: { player, card: idOf('card'), deck: idOf('deck') },
  reads: (table, data) => `${titled(data.player)} plays ${cardName(table.scenario, data.card)}.`,
  apply: (table, data) => resolvePlayed(table, data),
};

const placing: Moment<EffectTable, Placing> = {
  description: 'A token is due on a place.',
  data: { token: idOf('token'), at: idOf('place') },
  reads: (table, { token, at }) => `A ${spaced(token)} comes to ${table.scenario.vocabulary.board.label(table, at)}.`,
  apply: (table, data) => putToken(table, data),
};

export const sharedMoments: Moments<EffectTable> = {
  setup: { description: "Set-up is done, but for the scenario's `given`.", data: {} },
  'round-start': { description: 'A round begins.', data: {} },
  'round-end': { description: 'A round is over.', data: {} },
  'turn-start': { description: 'A turn begins.', data: { player } },
  'turn-end': { description: 'A turn is over, with all that follows its actions.', data: { player } },
  'game-end': { description: 'The game is over: the last chance to change a campaign counter.', data: {} },
  draw: drawing,
  played: playing,
  'deck-empty': { description: 'A draw finds no card.', data: { player, deck: idOf('deck') } },
  place: placing,
  'supply-empty': { description: 'A token is due, and its supply is empty.', data: { token: idOf('token') } },
};
