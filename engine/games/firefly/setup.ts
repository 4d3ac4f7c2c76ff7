// Set-up. What needs no choice comes first, then a scenario's `given`, then whichever choices that leaves open.

import { distinct, leaders, takeOut } from '../../core/data';
import { dotted } from '../../core/dotted';
import { tell } from '../../core/events';
import type { State, StepRule } from '../../core/game';
import { inTurnOrder, schedule } from '../../core/run';
import { applyGiven } from '../../core/table';
import { joined } from '../../core/words';
import { happen } from '../../effects/moments';
import { copiesIn, pile, toDiscards } from '../../effects/piles';
import { shuffleDecks, unboxContent } from '../../effects/unbox';
import { plainRoll } from './cards/dice';
import { ALERTS, HAVEN, isNavDeck } from './content';
import { sectorName, sectorsWhere } from './flight/map';
import { grubstake } from './grubstake';
import { type Choice, type Choosing, pickSteps } from './picks';
import { noStock } from './ship/hold';
import { takeFromSupply } from './ship/setting';
import {
  cardOf,
  type FireflyScenario,
  type FireflyState,
  type FireflyTable,
  NONE,
  nameOf,
  rule,
  type Ship,
  shipOf,
} from './state';
import { freshTurn } from './turn';
import { renewBounties } from './work/bounties';

export function unbox(scenario: FireflyScenario, state: State): FireflyState {
  const unbuilt = (): Ship => ({
    at: NONE,
    haven: NONE,
    model: NONE,
    drive: NONE,
    money: 0,
    warrants: 0,
    freight: noStock(),
    stash: noStock(),
    crew: [],
    gear: [],
    upgrades: [],
    jobs: [],
    solid: [],
    markers: [],
    captives: [],
    goals: 0,
    visit: null,
  });
  const unboxed = unboxContent(scenario, {
    ...state,
    stack: [{ kind: 'begin' }, { kind: 'given' }, { kind: 'setup' }],
  });
  for (const player of scenario.players) unboxed.piles[dotted(player, 'considering')] = [];
  return {
    ...unboxed,
    first: state.turn,
    ships: Object.fromEntries(scenario.players.map((player) => [player, unbuilt()])),
    cruiser: NONE,
    corvette: NONE,
    cutters: [],
    alarms: { alliance: [], reaver: [] },
    bounties: [],
    alert: NONE,
    removed: [],
    facing: [],
    rolls: [],
    now: freshTurn(),
  };
}

/** Cards bound for a sector that is not on the map stay out (FF-KAL-2), as do Alerts with no Alert deck (FF-CAP-3). */
function isInPlay(table: FireflyTable, id: string, alerts: boolean): boolean {
  const { sectors, program } = table.scenario;
  const card = cardOf(table, id);
  const isMapped = (site: string): boolean =>
    site === HAVEN || sectors.has(site) || sectorsWhere(table.scenario, ({ tags }) => tags.includes(site)).length > 0;
  const sites = [card.site, card['drop-off']].filter((site) => site !== undefined);
  const starting =
    card.type === 'drive' &&
    card.price === undefined &&
    [...program.cards.keys()].some((other) => cardOf(table, other).drive === id);
  return sites.every(isMapped) && !starting && (alerts || !card.verbs.has('alert'));
}

function dealDecks(table: FireflyTable): void {
  const { program, sectors, players } = table.scenario;
  const alerts = rule(table, 'alerts') && copiesIn(program, ALERTS).length > 0;
  shuffleDecks(table, (card) => isInPlay(table, card, alerts));
  for (const deck of [...program.decks.keys()].filter(isNavDeck)) {
    const cards = pile(table, dotted('decks', deck));
    if (players.length < rule(table, 'crowded-table') || cards.length >= rule(table, 'long-nav-deck')) continue;
    for (const card of cards.filter((each) => cardOf(table, each).reshuffle)) {
      takeOut(cards, card);
      toDiscards(table, card);
      tell(
        table,
        { type: 'setup', rule: 'FF-SET-1' },
        () => `The Nav card ${nameOf(table, card)} starts in the discards.`,
      );
    }
  }
  for (const deck of distinct([...sectors.values()].flatMap(({ supply }) => supply ?? []))) {
    for (const card of pile(table, dotted('decks', deck)).splice(0, rule(table, 'starting-discards')))
      toDiscards(table, card);
  }
}

function placePatrols(table: FireflyTable): void {
  const { state, scenario } = table;
  const tagged = (tag: string): string => sectorsWhere(scenario, ({ tags }) => tags.includes(tag))[0] ?? NONE;
  state.cruiser = tagged('capital');
  state.cutters = [...scenario.reaverStarts];
  if (rule(table, 'corvette')) state.corvette = tagged('relay');
  const starts = (ruleId: string, subject: string, places: string[]): void => {
    if (places[0] === undefined || places[0] === NONE) return;
    tell(
      table,
      { type: 'setup', rule: ruleId, places },
      () => `${subject} at ${joined(places.map((at) => sectorName(table, at)))}.`,
    );
  };
  starts('FF-SET-2', 'The Cruiser starts', [state.cruiser]);
  starts(
    state.cutters.length > 1 ? 'FF-BLU-2' : 'FF-SET-2',
    state.cutters.length > 1 ? 'Cutters start' : 'The Cutter starts',
    state.cutters,
  );
  starts('FF-KAL-5', 'The Corvette starts', [state.corvette]);
}

/** Ties roll again (FF-RULING-8). */
function highestRoller(table: FireflyTable): string {
  let rivals = table.scenario.players;
  while (rivals.length > 1)
    rivals = leaders(rivals, (player) => plainRoll(table, player, 'the first pick', 'FF-SET-3', () => ''));
  return rivals[0] as string;
}

function setUp(table: FireflyTable): void {
  const { state, scenario } = table;
  tell(table, { type: 'setup', rule: 'FF-SET-5' }, () => `The story is ${scenario.story.name}.`);
  dealDecks(table);
  placePatrols(table);
  renewBounties(table);
  state.first = state.turn = scenario.given.some(({ fact }) => fact === 'turn') ? state.turn : highestRoller(table);
  for (const player of scenario.players) grubstake(table, player);
  happen(table, 'setup', {});
}

function askChoices(table: FireflyTable): void {
  const { state, scenario } = table;
  applyGiven(table);
  takeFromSupply(table);
  // Whoever a scenario has start also begins each round.
  if (!scenario.given.some(({ fact }) => fact === 'first')) state.first = state.turn;
  const order = inTurnOrder(table, state.first);
  const ask = (players: string[], ...choices: Choice[]): void => {
    for (const player of players)
      for (const choice of choices) schedule<Choosing>(table, { kind: `pick-${choice}`, player });
  };
  ask(order, 'leader', 'ship');
  ask(order.toReversed(), 'haven', 'start');
  // A position can be given in the middle of a Buy or a Deal, whose cards are no starting jobs.
  ask(
    order.filter((player) => !shipOf(table, player).visit),
    'keep',
  );
}

export const setupSteps: Record<'setup' | 'given' | `pick-${Choice}`, StepRule<FireflyTable, Choosing>> = {
  setup: { run: setUp },
  given: { run: askChoices },
  ...pickSteps,
};
