// Set-up. What needs no choice comes first, then a scenario's `given`, then whichever choices that leaves open.
import { distinct, leaders, takeOut } from '../../core/data';
import { dotted } from '../../core/dotted';
import { tell } from '../../core/events';
import type { Decision, State, Step, StepRule } from '../../core/game';
import { inTurnOrder, schedule } from '../../core/run';
import { applyGiven } from '../../core/table';
import { joined, titled } from '../../core/words';
import { happen } from '../../effects/moments';
import { copiesIn, pile, toDiscards } from '../../effects/piles';
import { shuffleDecks, unboxContent } from '../../effects/unbox';
import { renewBounties } from './bounties';
import { ALERTS, HAVEN, isNavDeck, LEADERS, SHIPS } from './content';
import { leaderOf } from './crew';
import { plainRoll } from './dice';
import { describeLoad, noStock, stowAll } from './hold';
import { playersAt, sectorName, sectorsWhere } from './map';
import { acquire } from './outfit';
import {
  cardOf,
  consideredBy,
  dollars,
  type FireflyScenario,
  type FireflyState,
  type FireflyTable,
  handOf,
  NONE,
  nameOf,
  report,
  rule,
  type Ship,
  shipOf,
} from './state';
import { freshTurn } from './turn';
import { discardConsidered } from './visits';

type Choice = 'leader' | 'ship' | 'haven' | 'start' | 'keep';
type Choosing = Step & { player: string };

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
    card.type === 'drive' && [...program.cards.keys()].some((other) => cardOf(table, other).drive === id);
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
      tell(table, { type: 'setup', rule: 'FF-SET-1' }, () => `${nameOf(table, card)} starts in the discards.`);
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
  const starts = (ruleId: string, ship: string, places: string[]): void => {
    if (places[0] === undefined || places[0] === NONE) return;
    tell(
      table,
      { type: 'setup', rule: ruleId, places },
      () => `${ship} starts at ${joined(places.map((at) => sectorName(table, at)))}.`,
    );
  };
  starts('FF-SET-2', 'The Cruiser', [state.cruiser]);
  starts(
    state.cutters.length > 1 ? 'FF-BLU-2' : 'FF-SET-2',
    state.cutters.length > 1 ? 'A Cutter' : 'The Cutter',
    state.cutters,
  );
  starts('FF-KAL-5', 'The Corvette', [state.corvette]);
}

/** Ties roll again (FF-RULING-8). */
function highestRoller(table: FireflyTable): string {
  let rivals = table.scenario.players;
  while (rivals.length > 1)
    rivals = leaders(rivals, (player) => plainRoll(table, player, 'the first pick', 'FF-SET-3', () => ''));
  return rivals[0] as string;
}

function supply(table: FireflyTable, player: string): void {
  const ship = shipOf(table, player);
  const load = { fuel: rule(table, 'starting-fuel', player), parts: rule(table, 'starting-parts', player) };
  ship.money = rule(table, 'starting-money', player);
  stowAll(table, player, load);
  report(table, 'setup', 'FF-SET-6', player, () => `starts with ${dollars(ship.money)}, ${describeLoad(load)}.`);
  const met = distinct([...table.scenario.sectors.values()].flatMap(({ contact }) => contact ?? []));
  for (const deck of met) {
    // A broadcaster has challenges, and they are no jobs.
    if (!copiesIn(table.scenario.program, deck).some((card) => cardOf(table, card).type === 'job')) continue;
    consideredBy(table, player).push(
      ...pile(table, dotted('decks', deck)).splice(0, rule(table, 'starting-jobs', player)),
    );
  }
}

function setUp(table: FireflyTable): void {
  const { state, scenario } = table;
  tell(table, { type: 'setup', rule: 'FF-SET-5' }, () => `The story is ${scenario.story.name}.`);
  dealDecks(table);
  placePatrols(table);
  renewBounties(table);
  state.first = state.turn = scenario.given.some(({ fact }) => fact === 'turn') ? state.turn : highestRoller(table);
  for (const player of scenario.players) supply(table, player);
  happen(table, 'setup', {});
}

function askChoices(table: FireflyTable): void {
  const { state, scenario } = table;
  applyGiven(table);
  // Whoever a scenario has start also begins each round.
  if (!scenario.given.some(({ fact }) => fact === 'first')) state.first = state.turn;
  const order = inTurnOrder(table, state.first);
  const ask = (players: string[], ...choices: Choice[]): void => {
    for (const player of players)
      for (const choice of choices) schedule<Choosing>(table, { kind: `pick-${choice}`, player });
  };
  ask(order, 'leader', 'ship');
  ask(order.toReversed(), 'haven', 'start');
  ask(order, 'keep');
}

function picking(
  deck: string,
  id: string,
  ownedBy: (table: FireflyTable, player: string) => string,
): StepRule<FireflyTable, Choosing> {
  return {
    decision(table, { player }): Decision | undefined {
      if (ownedBy(table, player) !== NONE) return undefined;
      const left = copiesIn(table.scenario.program, deck);
      for (const other of table.scenario.players) takeOut(left, ownedBy(table, other));
      const label = (card: string): string => nameOf(table, card);
      return {
        id,
        players: [player],
        rule: 'FF-SET-3',
        about: 'card',
        answers: distinct(left),
        label,
        prompt: () => `Pick a ${id}.`,
      };
    },
    answer(table, { player }, card = ''): void {
      takeOut(pile(table, dotted('decks', deck)), card);
      report(table, 'pick', 'FF-SET-3', player, () => `picks ${nameOf(table, card)}.`);
      acquire(table, player, card);
    },
  };
}

function siting(
  table: FireflyTable,
  id: string,
  player: string,
  ruleId: string,
  answers: string[],
  prompt: string,
): Decision {
  return {
    id,
    players: [player],
    rule: ruleId,
    about: 'place',
    answers,
    label: (at) => sectorName(table, at),
    prompt: () => prompt,
  };
}

export const setupSteps: Record<'setup' | 'given' | `pick-${Choice}`, StepRule<FireflyTable, Choosing>> = {
  setup: { run: setUp },
  given: { run: askChoices },
  'pick-leader': picking(LEADERS, 'leader', (table, player) => leaderOf(table, player)?.card ?? NONE),
  'pick-ship': picking(SHIPS, 'ship', (table, player) => shipOf(table, player).model),
  'pick-haven': {
    decision(table, { player }): Decision | undefined {
      if (!rule(table, 'havens') || shipOf(table, player).haven !== NONE) return undefined;
      const taken = [...table.scenario.players.map((each) => shipOf(table, each).haven), ...table.state.cutters];
      const free = sectorsWhere(
        table.scenario,
        ({ id, planet, supply, contact }) => planet && !supply && !contact && !taken.includes(id),
      );
      return siting(table, 'haven', player, 'FF-PBH-21', free, 'Claim a haven.');
    },
    answer(table, { player }, at = ''): void {
      shipOf(table, player).haven = at;
      report(table, 'haven', 'FF-PBH-21', player, () => `claims ${sectorName(table, at)} as a haven.`);
    },
  },
  'pick-start': {
    decision(table, { player }): Decision | undefined {
      const { at, haven } = shipOf(table, player);
      if (at !== NONE) return undefined;
      const free = sectorsWhere(
        table.scenario,
        ({ id }) => playersAt(table, id).length === 0 && !table.state.cutters.includes(id),
      );
      return siting(
        table,
        'start',
        player,
        'FF-SET-4',
        haven !== NONE && rule(table, 'start-at-haven') ? [haven] : free,
        'Place your ship.',
      );
    },
    answer(table, { player }, at = ''): void {
      const ship = shipOf(table, player);
      ship.at = at;
      report(
        table,
        'start',
        at === ship.haven ? 'FF-BLU-3' : 'FF-SET-4',
        player,
        () => `starts at ${sectorName(table, at)}.`,
      );
    },
  },
  'pick-keep': {
    decision(table, { player }): Decision | undefined {
      const room = rule(table, 'hand-limit', player) - handOf(table, player).length;
      return {
        id: 'keep',
        players: [player],
        rule: 'FF-SET-7',
        about: 'card',
        answers: room > 0 ? distinct(consideredBy(table, player)) : [],
        label: (card) => `Keep ${nameOf(table, card)}`,
        decline: 'Keep no more',
        prompt: () => `${titled(player)} may keep ${room} more of these jobs.`,
      };
    },
    answer(table, step, card): void {
      const { player } = step;
      if (card === undefined) {
        discardConsidered(table, player, 'FF-SET-7');
        return;
      }
      takeOut(consideredBy(table, player), card);
      report(
        table,
        'take',
        'FF-SET-7',
        player,
        () => 'keeps a job.',
        () => `keeps ${nameOf(table, card)}.`,
      );
      acquire(table, player, card);
      schedule(table, step);
    },
    run: (table, { player }) => discardConsidered(table, player, 'FF-SET-7'),
  },
};
