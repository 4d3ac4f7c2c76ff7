// The bot: it trades and refits until it can afford a run, and raids whoever is worth it on the way.

import type { Decision } from '../../../core/game';
import type { Move } from '../../../core/moves';
import { type Random, stream } from '../../../core/random';
import { timely } from '../../../effects/abilities';
import { cardsHeld } from '../../../effects/play';
import type { Bot } from '../../../lab/bots/bot';
import { leaningOfAbilities } from '../../../lab/bots/leaning';
import { isCardMove, MOST_USES } from '../../../lab/bots/trials';
import { planetUnder } from '../board';
import { bribesAffordable } from '../customs';
import { mostUnits, type Offer, offerOn } from '../market';
import { type Meeting, meetingOn } from '../meeting';
import { movementLeft, reachOf } from '../movement';
import { deliverable } from '../prices';
import { goodNamed, keptBy } from '../ship';
import { type Planet, rule, type SmugglersTable, shipOf } from '../state';
import { moveToward } from './course';
import { raidGain } from './raids';
import { haulOf, type Market, marketsFor } from './trade';
import { answersTo, cardMoves, tryEach, untried } from './trials';
import { bestHere, bestVenture } from './ventures';
import { WEIGHTS } from './weights';
import { lessonsOf, marginOf, roundsLeft } from './worth';

/** Of the sectors with abilities in reach, it tries the nearest few. */
const MOST_DETOURS = 4;

interface Choice {
  move: Move;
  why(): string;
}

function bare(name: string, why: string): Choice {
  return { move: { name, arg: true }, why: () => why };
}

function travel(table: SmugglersTable, player: string): Choice {
  const venture = bestVenture(table, player);
  if (!venture) return bare('end-turn', 'Nothing pays, so it waits.');
  const why = (): string => `It means to ${venture.aim()}.`;
  if (venture.at !== shipOf(table, player).at) {
    const move = moveToward(table, player, venture.at);
    return move ? { move, why } : bare('end-turn', `It can get no nearer this turn. ${why()}`);
  }
  return { move: ['meet', 'end-turn'].includes(venture.move.name) ? venture.move : { name: 'land', arg: true }, why };
}

function onPlanet(table: SmugglersTable, player: string): Choice {
  const venture = bestHere(table, player);
  if (!venture) return bare('end-turn', 'Nothing more here is worth its price.');
  return { move: venture.move, why: () => `It means to ${venture.aim()}.` };
}

function answerOffer(table: SmugglersTable, player: string): Choice {
  const offer = offerOn(table) as Offer;
  const { deal, good, price } = offer;
  const units = mostUnits(table, offer);
  const take = (arg: number, why: string): Choice => ({ move: { name: 'accept', arg }, why: () => why });
  if (units === 0) return bare('decline', 'No unit can change hands.');
  if (goodNamed(table, good).run) {
    const size = rule(table, 'run-size', player);
    return units >= size ? take(size, 'That is enough for a run.') : bare('decline', 'That is too few for a run.');
  }
  const markets = marketsFor(table, player);
  const here = markets.find(({ planet }) => planet.id === offer.planet);
  if (!here) return bare('decline', 'The planet has left the board.');
  if (deal === 'buy') {
    const haul = haulOf(markets, here, player, { good, units, price });
    return haul
      ? take(units, `They should sell at a profit on ${haul.to.name}.`)
      : bare('decline', 'They would not pay.');
  }
  return waitPays(here, units * (here.usualPrice('sell', good) - price))
    ? bare('decline', 'Another roll next turn should pay more.')
    : take(units, 'A better price is not worth the wait.');
}

function waitPays(here: Market, gain: number): boolean {
  const { odds, loss } = here.passage();
  return roundsLeft(here.there) > 0 && gain * odds > WEIGHTS.turn * marginOf(here.there) + loss;
}

function bribe(table: SmugglersTable, player: string): Choice {
  const planet = planetUnder(table, player) as Planet;
  return planet && deliverable(table, player, planet)
    ? { move: { name: 'bribe', arg: bribesAffordable(table, player) }, why: () => 'The game turns on this roll.' }
    : bare('decline', 'Only a delivery is worth a bribe.');
}

function meeting(table: SmugglersTable, player: string): Choice {
  return raidGain(table, player, (meetingOn(table) as Meeting).other) > 0
    ? bare('attack', 'The odds and the spoils favour it.')
    : bare('decline', 'A fight would not pay.');
}

const HABITS = new Map<string, (table: SmugglersTable, player: string) => Choice>([
  ['wormhole', () => bare('leave-wormhole', 'It must roll for the exit.')],
  ['destiny', () => bare('draw', 'A turn starts with a Destiny card.')],
  ['turn', travel],
  ['planet', onPlanet],
  ['offer', answerOffer],
  ['bribe', bribe],
  ['meeting', meeting],
]);

/** Stops on the tiles and tokens that have abilities. */
function detours(table: SmugglersTable, player: string): Move[] {
  const { tiles, program, vocabulary } = table.scenario;
  const any = program.tokens.size > 0 || [...tiles.values()].some(({ abilities }) => abilities.length > 0);
  if (!any || movementLeft(table) === 0) return [];
  return [...reachOf(table, player).keys()]
    .slice(1)
    .filter((sector) => vocabulary.board.piecesAt(table, sector).some(({ piece }) => piece.abilities.length > 0))
    .slice(0, MOST_DETOURS)
    .map((arg) => ({ name: 'move', arg }));
}

/** Of Equipment whose every ability may do harm. One that cannot be judged may be what the others pay for. */
function riddances(table: SmugglersTable, player: string): Move[] {
  const leanings = { burdens: [], recurring: lessonsOf(table.scenario).recurring };
  return keptBy(table, player, 'equipment').flatMap((arg) => {
    const { abilities } = table.scenario.program.card(arg);
    const harms =
      abilities.length > 0 && abilities.every((number) => leaningOfAbilities(table, [number], leanings) < 0);
    return harms ? { name: 'discard', arg } : [];
  });
}

function bestTried(table: SmugglersTable, player: string, moves: Move[], random: Random): [Move, number] {
  const outlooks = tryEach(table, player, moves, random);
  const best = Math.max(...outlooks);
  return [moves[outlooks.lastIndexOf(best)] as Move, best];
}

export function smuggler(player: string, seed: number): Bot<SmugglersTable> {
  const random = stream(seed, 'bot', player);
  let last: Choice | undefined;
  let [turn, extras] = [0, 0];

  function extra(table: SmugglersTable, { id }: Decision): Choice | undefined {
    if (extras >= MOST_USES || (id !== 'turn' && id !== 'planet')) return undefined;
    const holdsAny = timely(table, player).length > 0 || cardsHeld(table, player).length > 0;
    // Once it has set off, it has already passed over the detours.
    const free = id === 'turn' && (extras > 0 || table.state.now.spent === 0);
    const chances = free ? [...detours(table, player), ...riddances(table, player)] : [];
    const moves = [...(holdsAny ? cardMoves(table, player) : []), ...chances];
    if (moves.length === 0) return undefined;
    const [move, after] = bestTried(table, player, moves, random);
    if (after < untried(table, player) + 1) return undefined;
    extras++;
    return { move, why: () => 'Tried on a copy of the table, this left it better off.' };
  }

  function answer(table: SmugglersTable, decision: Decision): Choice {
    const moves = answersTo(table, decision).filter((move) => extras < MOST_USES || !isCardMove(move));
    const [move] = bestTried(table, player, moves, random);
    if (isCardMove(move)) extras++;
    return { move, why: () => 'Of the answers that it tried on copies of the table, this did best.' };
  }

  return {
    choose(table, decision): Move {
      if (table.state.turnNumber !== turn) [turn, extras] = [table.state.turnNumber, 0];
      last = extra(table, decision) ?? HABITS.get(decision.id)?.(table, player) ?? answer(table, decision);
      return last.move;
    },
    why: () => last?.why() ?? 'It has not moved yet.',
  };
}
