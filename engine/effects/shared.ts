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
import type { MomentSaying } from './wording';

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

export const sharedMomentSayings: Record<string, MomentSaying> = {
  setup: { reads: 'at the start of the game', by: ['setup'], also: 'game each' },
  'round-start': { reads: 'at the start of each round', by: ['round-start', 'each-round'] },
  'round-end': { reads: 'at the end of each round', by: ['round-end'] },
  'turn-start': { reads: 'at the start of your turn', by: ['turn-start', 'each-turn'] },
  'turn-end': { reads: 'at the end of your turn', by: ['turn-end'] },
  'game-end': { reads: 'at the end of the game', by: ['game-end'] },
  turn: { reads: 'your turn', by: ['turn|each-turn', 'between action'], also: 'action any-time between' },
  drawn: { reads: 'you draw this', by: ['draw|reveal'], also: 'resolve DECK' },
  draw: { reads: 'you draw a card', about: ['event.deck', 'a card', 'from the * deck'], also: 'deck', by: ['draw'] },
  played: { reads: 'you play a card', by: ['play'] },
  'deck-empty': { reads: 'a deck runs out', by: ['deck out|empty'], also: 'run' },
  place: {
    reads: 'a token is placed',
    would: 'a token would be placed',
    about: ['event.token', 'token', '*'],
    by: ['put|build|due', '~gain|arrive|appear|come|enter'],
    also: 'token new next first tile placement board',
    cancelled: 'remove|destroy',
  },
  'supply-empty': { reads: 'a supply runs out', by: ['supply out|empty'], also: 'run' },
};
