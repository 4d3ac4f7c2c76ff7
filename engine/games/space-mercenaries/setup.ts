// From the box, through the shop, to the start of the battle.
import { clamp, sure } from '../../core/data';
import { tell } from '../../core/events';
import type { State, Step, StepRules } from '../../core/game';
import { chance } from '../../core/random';
import { schedule } from '../../core/run';
import { applyGiven } from '../../core/table';
import { counted, titled } from '../../core/words';
import { happen } from '../../effects/moments';
import { shuffleDecks, unboxContent } from '../../effects/unbox';
import { portalsOf } from './arena';
import { rollAsteroids } from './asteroids';
import { BASIC } from './content';
import { MOST } from './ship-verbs';
import { budgetLeft, describeItems, shopDecision } from './shop';
import { fromLeader, type MercScenario, type MercState, type MercTable, rule, type Ship, shipOf } from './state';
import { beginTurn } from './turn';

type SetupStep = (Step & { kind: 'open' }) | (Step & { kind: 'given' }) | (Step & { kind: 'shop' });

function shipOnPortal({ arena, printed }: MercScenario, seat: number): Ship {
  return {
    at: sure(portalsOf(arena, seat + 1)[0], 'a portal'),
    shields: printed.shields,
    ready: false,
    dice: [],
    rerolls: 0,
    die: 0,
    orders: [],
    acted: 0,
    energy: 0,
    saved: 0,
    immune: 0,
    reflecting: 0,
    hit: false,
    mark: null,
  };
}

export function unbox(scenario: MercScenario, empty: State): MercState {
  const { players, arena } = scenario;
  return {
    ...unboxContent(scenario, empty),
    turn: sure(players[Math.floor(chance(empty.seed, 'leader') * players.length)], 'a leader'),
    stack: [{ kind: 'open' }],
    phase: 'shop',
    slot: 0,
    ships: Object.fromEntries(players.map((player, seat) => [player, shipOnPortal(scenario, seat)])),
    asteroids: [...arena.asteroids],
    fielded: [],
  };
}

/** Closes the shop and lays out the board, with nothing triggered. */
export function launch(table: MercTable): void {
  const { state, scenario } = table;
  Object.assign(state, { phase: 'energy', turnNumber: state.turnNumber || 1, round: state.round || 1 });
  for (const player of fromLeader(table)) {
    const ship = shipOf(table, player);
    // A change and not a new value, so that shields which `given` has set still count.
    ship.shields = clamp(ship.shields + rule(table, 'shields', player) - scenario.printed.shields, 1, MOST);
    ship.ready = false;
    const name = titled(player);
    tell(table, { type: 'launch', player, rule: 'SM-SETUP-8', places: [ship.at ?? ''] }, () => {
      return `${name} starts on ${ship.at} with ${counted(ship.shields, 'shield')}, having bought ${describeItems(table, player)}.`;
    });
    const left = table.events ? budgetLeft(table, player) : 0;
    if (left > 0) tell(table, { type: 'unspent', player, rule: 'SM-SETUP-5' }, () => `${name} loses ${left} unspent.`);
  }
  rollAsteroids(table);
  tell(table, { type: 'lead', player: state.turn, rule: 'SM-SETUP-12' }, () => `${titled(state.turn)} leads first.`);
}

export const setupSteps: StepRules<MercTable, SetupStep> = {
  open: {
    run(table): void {
      shuffleDecks(table, (card) => table.scenario.program.card(card).deck !== BASIC);
      happen(table, 'setup', {});
      schedule<SetupStep>(table, { kind: 'given' });
    },
  },
  given: {
    run(table): void {
      // First, since a `phase` among the facts replaces whatever is waiting.
      schedule<SetupStep>(table, { kind: 'shop' });
      applyGiven(table);
    },
  },
  shop: {
    decision: shopDecision,
    run(table): void {
      launch(table);
      for (const player of fromLeader(table)) happen(table, 'launch', { player });
      beginTurn(table, true);
    },
  },
};
