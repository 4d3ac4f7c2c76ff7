// The facts that content brings: piles, counters and tokens.
import { clamp, type Scalar, sure } from '../core/data';
import { dotted } from '../core/dotted';
import { count, idOf, idsOf } from '../core/fact-types';
import { type FactFamily, kindIn } from '../core/facts';
import { LIMITS } from '../core/limits';
import { PlayError } from '../core/source';
import { counted } from '../core/words';
import { cardsInPlay, keepInPlay } from './lasting';
import { pile } from './piles';
import { tokenPlaces } from './tokens';
import type { EffectTable } from './vocabulary';

type Family = FactFamily<EffectTable>;

/** The words of each family's name, with a gap for each id. */
const patterns = new Map<string, (string | undefined)[]>();

/** The name of a family's fact for these ids. */
function nameOf(pattern: string, ids: string[]): string {
  let words = patterns.get(pattern);
  if (!words) {
    words = pattern.split('.').map((word) => (kindIn(word) ? undefined : word));
    patterns.set(pattern, words);
  }
  let next = 0;
  return words.map((word) => word ?? ids[next++] ?? '').reduce((start, end) => dotted(start, end));
}

export function pileFact(name: string, description: string, ordered: boolean): Family {
  return {
    name,
    description,
    type: idsOf('card', ordered),
    get: (table, ...ids) => pile(table, nameOf(name, ids)),
    set(table, cards, ...ids): void {
      table.state.piles[nameOf(name, ids)] = cards as string[];
    },
  };
}

/** The name of a counter's fact. `owner` is for one that each player has. */
export function counterName(id: string, per: string | undefined, owner: string): string {
  return per === 'player' ? dotted(owner, id) : per === 'campaign' ? dotted('campaign', id) : id;
}

function counterFact(name: string, description: string): Family {
  return {
    name,
    description,
    type: count(LIMITS.number, -LIMITS.number),
    get: (table, ...ids) => table.state.counters[nameOf(name, ids)] ?? 0,
    set(table, value, ...ids): void {
      const { min = 0, max = LIMITS.number } = sure(table.scenario.program.counters.get(ids.at(-1) ?? ''), 'a counter');
      table.state.counters[nameOf(name, ids)] = clamp(value as number, min, max);
    },
  };
}

function supplyOf(table: EffectTable, token: string): number {
  return sure(table.scenario.program.tokens.get(token), 'a token').supply;
}

function setTokens(table: EffectTable, token: string, places: Scalar[]): void {
  const supply = supplyOf(table, token);
  if (places.length > supply) {
    throw new PlayError(`The supply has only ${counted(supply, `${token} token`)}. Raise its \`supply\`.`);
  }
  const missing = places.find(
    (place) => table.scenario.vocabulary.board.find(table, place, table.state.turn) === undefined,
  );
  if (missing !== undefined) throw new PlayError(`There is no tile at ${missing} any more. Choose another place.`);
  table.state.tokens[token] = places;
}

export const effectFacts: Family[] = [
  pileFact('decks.DECK', 'A deck, top first.', true),
  pileFact('discards.DECK', "A deck's discards, latest first.", true),
  {
    name: 'PLAYER.in-play',
    description: 'Lasting cards in play.',
    type: idsOf('card'),
    get: (table, player = '') => cardsInPlay(table, player).map(({ card = '' }) => card),
    set(table, cards, player = ''): void {
      const old = cardsInPlay(table, player);
      table.state.lasting = table.state.lasting.filter((lasting) => !old.includes(lasting));
      for (const id of cards as string[]) keepInPlay(table, player, table.scenario.program.card(id));
    },
  },
  {
    name: 'tokens.OWN-TOKEN',
    description: 'The place of each such token of yours on the board.',
    type: idsOf('place'),
    get: (table, token = '') => tokenPlaces(table, token),
    set: (table, places, token = '') => setTokens(table, token, places as Scalar[]),
  },
  {
    name: 'OWN-TOKEN.at',
    description: 'The place of the first such token, or `none`. Setting it leaves only that one.',
    type: idOf('place', true),
    partOf: (name) => `tokens.${name.split('.')[0]}`,
    get: (table, token = '') => tokenPlaces(table, token)[0] ?? 'none',
    set: (table, place, token = '') => setTokens(table, token, place === 'none' ? [] : [place as Scalar]),
  },
  {
    name: 'supply.OWN-TOKEN',
    description: 'How many such tokens are off the board.',
    type: count(),
    get: (table, token = '') => supplyOf(table, token) - tokenPlaces(table, token).length,
  },
  counterFact('PLAYER.PLAYER-COUNTER', 'A counter that each player has.'),
  counterFact('GAME-COUNTER', 'A counter for the whole table.'),
  counterFact('campaign.CAMPAIGN-COUNTER', 'A counter that a campaign carries from game to game.'),
];
