import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { range } from '../../../../engine/core/data';
import { pendingDecision } from '../../../../engine/core/run';
import { anyMove, botsChoosing, playCheckedGame } from '../../../support/any-game';
import { survey, TABLES } from './tables';

// GAMES=500 runs the long version, and FIRST=n starts from game n.
const GAMES = Number(process.env.GAMES ?? 3);
const FIRST = Number(process.env.FIRST ?? 0);
const WEIGHTS = { map: 12, play: 8, 'end-turn': 1 };

function checkFigures({ scenario, state }) {
  const { rules } = scenario.program;
  const walls = scenario.blockers.flatMap((token) => state.tokens[token]);
  const isStation = ({ kind }) => scenario.kinds.get(kind).station;
  strictEqual(new Set(state.figures.map(({ id }) => id)).size, state.figures.length);
  for (const figure of state.figures) {
    if (figure.at === 'waiting') {
      ok(!isStation(figure), 'a Station waits');
      continue;
    }
    ok(scenario.grid.has(figure.at) && !walls.includes(figure.at), `a piece is on ${figure.at}`);
    for (const other of state.figures.filter((each) => each !== figure && each.at === figure.at)) {
      ok(other.owner === figure.owner && rules['friends-share'], `${figure.at} is shared`);
      ok(!isStation(other) || !isStation(figure), 'two Stations share a square');
    }
  }
  for (const { id, supply, start, station } of scenario.kinds.values()) {
    const figures = state.figures.filter(({ kind }) => kind === id);
    ok(figures.length <= supply, `the supply of ${id} is overdrawn`);
    for (const player of scenario.players) {
      const free = figures.filter(({ owner }) => owner === player).length - start - state.fleets[player].deployed[id];
      ok(
        free >= 0 && free <= (station && player !== state.first ? rules['free-stations'] : 0),
        `a ${id} is unexplained`,
      );
    }
  }
}

function checkHoldings({ scenario, state }) {
  const { rules } = scenario.program;
  strictEqual(new Set(state.revealed).size, state.revealed.length);
  for (const [player, { pegs }] of Object.entries(state.fleets)) {
    strictEqual(new Set(pegs).size, pegs.length, 'a resource is mapped twice');
    ok(pegs.length <= rules.pegs && pegs.every((peg) => state.revealed.includes(peg) && scenario.spots.has(peg)));
    ok(state.figures.filter(({ owner }) => owner === player).length <= rules['ownership-bases']);
  }
}

/** Between a turn's moves no card is on its way anywhere. */
function checkCards({ scenario, state }) {
  const box = [...scenario.program.cards.values()].flatMap(({ id, count }) => Array(count).fill(id));
  const seen = [...Object.values(state.piles).flat(), ...state.lasting.flatMap(({ card }) => card ?? [])];
  deepStrictEqual(seen.sort(), box.sort());
}

function watch(table) {
  const { resources, revealed, figures, fleets, turn } = structuredClone({ ...table.state, stack: [] });
  const logged = table.events.length;
  return () => {
    const { scenario, state } = table;
    checkFigures(table);
    checkHoldings(table);
    if (pendingDecision(table)?.id === 'turn') checkCards(table);
    deepStrictEqual(state.resources, resources, 'a resource changed');
    deepStrictEqual(state.revealed.slice(0, revealed.length), revealed, 'a resource was turned face down');
    for (const player of scenario.players)
      ok(fleets[player].pegs.every((peg) => state.fleets[player].pegs.includes(peg)));
    for (const { id, owner, kind, at } of figures) {
      const now = state.figures.find((figure) => figure.id === id).at;
      if (scenario.kinds.get(kind).station) strictEqual(now, at, 'a Station moved');
      else if (owner !== turn) ok(now === at || now === 'waiting', "a ship moved in its opponent's turn");
    }
    for (const { places } of table.events.slice(logged).filter(({ type }) => type === 'step')) {
      if (places.length === 2) strictEqual(scenario.grid.distance(...places), 1, 'a step skipped a square');
    }
  };
}

/** The published victories, counted afresh. */
function victoriesOf({ scenario, state }, player) {
  const { pegs, deployed } = state.fleets[player];
  const counts = [...scenario.types.keys()].map(
    (type) => pegs.filter((peg) => scenario.resources.get(state.resources[peg]).type === type).length,
  );
  const { fighter, dreadnaught, engineer, station } = deployed;
  const met = {
    'every-type': counts.every((count) => count >= 4),
    'two-types': counts.filter((count) => count >= 6).length >= 2,
    'four-ships': fighter + dreadnaught + engineer + station >= 4,
    'mixed-fleet': fighter > 0 && dreadnaught > 0 && engineer > 0,
    'two-stations': station >= 2,
  };
  return Object.keys(met).filter((id) => met[id]);
}

function watchVictories(table) {
  deepStrictEqual([...victoriesOf(table, 'red'), ...victoriesOf(table, 'blue')], [], 'a victory went unnoticed');
  return watch(table);
}

const timeout = 60_000 + 2000 * GAMES;

test.each(Object.keys(TABLES))('random games and bot games of %s keep every property', { timeout }, (name) => {
  const scenario = survey(TABLES[name]);
  const outcomes = range(GAMES).map((index) => {
    const number = FIRST + index;
    const choose =
      number % 3 === 2 ? botsChoosing(scenario, number) : (table, random) => anyMove(table, random, WEIGHTS);
    const { table } = playCheckedGame(scenario, number, {
      name,
      choose,
      watch: name === 'standard' ? watchVictories : watch,
    });
    const { outcome, reason, winners } = table.state;
    if (name === 'standard' && !reason.endsWith('-pegs')) expect(victoriesOf(table, winners[0])).toContain(reason);
    return outcome;
  });
  expect(outcomes).not.toContain('abandoned');
});
