// Plays seeded games of random legal moves, and throws at the first broken property.
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { clone } from '../../engine/core/data';
import { filledIn, makeMove, options, refusalOf } from '../../engine/core/moves';
import { anyOf, chance, shuffled, stream } from '../../engine/core/random';
import { pendingDecision } from '../../engine/core/run';
import { openTable, tableAt } from '../../engine/core/table';
import { spareFlags } from '../../engine/games/space-borne/flags';
import { exists } from '../../engine/games/space-borne/galaxy';
import { pirateCounts, supplyOf } from '../../engine/games/space-borne/pirates';
import { scenarioOf } from './files';

const MODES = ['rookie', 'intermediate', 'pro'];
const VARIANTS = ['coop', 'semi-coop', 'family', 'coop', 'semi-coop', 'training', 'coop'];
const COLOURS = ['red', 'blue', 'green', 'yellow'];
const WAKE = { packs: ['orrery:leviathan-wake/leviathan-wake'], given: { 'whale.at': 310 } };
/** The only cards that an effect brings in from the box. */
const CONJURED = ['wild-coordinates'];
/** Scenarios are dear, so each serves this many seeds. */
const GAMES_A_SCENARIO = 10;
/** Trying every option costs ten moves, so it is done at one position in this many. */
const EVERY_OPTION_EVERY = 5;

const tables = new Map();
function scenarioFor(number) {
  const index = Math.floor(number / GAMES_A_SCENARIO);
  if (!tables.has(index)) {
    const random = stream(index, 'table');
    const expansion = index % 4 === 3 ? WAKE : {};
    const { stickers, program } = scenarioOf(expansion);
    const sheet = shuffled([...stickers.keys()], index, 'stickers');
    const players = shuffled(COLOURS, index)
      .slice(0, 2 + Math.floor(random() * 3))
      .map((color) => ({ color, stickers: sheet.splice(0, Math.floor(random() * 7)) }));
    const variant = VARIANTS[index % VARIANTS.length];
    // Random play seldom finds a crystal or holds an event, so some tables make both easy.
    const generous = {
      'crystal-cards': 1,
      'event-cards': 12,
      'opening-bonus-cards': 3,
      'recon-distance': 2,
      'auto-deliver': true,
    };
    const rules = {
      'turn-limit': variant === 'training' ? 8 : program.rules['turn-limit'],
      ...(random() < 0.5 && generous),
    };
    tables.clear();
    tables.set(
      index,
      scenarioOf({
        ...expansion,
        mode: MODES[index % MODES.length],
        variant,
        players,
        rules,
        legacy: random() < 0.3 ? { general: players[1].color } : {},
      }),
    );
  }
  return tables.get(index);
}

export function randomMove(table, random) {
  const legal = options(table).filter(({ refusal }) => !refusal);
  ok(legal.length > 0, 'a decision has no legal move');
  const names = [...new Set(legal.map(({ move }) => move.name))];
  // Flicks make things happen, and stopping prevents them.
  const weighted = names.flatMap((name) => Array({ flick: 8, stop: 1, patrol: 1 }[name] ?? 2).fill(name));
  for (;;) {
    const name = anyOf(weighted, random);
    const move = filledIn(
      table,
      anyOf(
        legal.filter((option) => option.move.name === name),
        random,
      ),
      random,
    );
    if (!refusalOf(table, move)) return move;
    strictEqual(name, 'flick', 'an offered move was refused');
  }
}

/** A sum over every card, which changes if one is lost, made or swapped. */
const weights = new Map(CONJURED.map((card) => [card, 0]));
function cardsOn({ state }) {
  let total = 0;
  for (const pile of [...Object.values(state.piles), state.lasting.flatMap(({ card }) => card ?? [])]) {
    for (const card of pile) total += weights.get(card) ?? weights.set(card, chance(1, card) * 2 ** 32).get(card);
  }
  return total;
}

function checkTokens(table, before) {
  const { state, scenario } = table;
  for (const token of ['pirate', 'base', 'patrol']) ok(supplyOf(table, token) >= 0, `too many ${token}s`);
  ok(state.gone.pirate >= before.gone.pirate || before.now.beforeFlick, 'a lost pirate came back');
  ok(state.gone.base === 0 && state.gone.patrol === 0, 'a base or patrol left the game');
  for (const [place, count] of pirateCounts(table)) {
    ok(count >= 1 && count <= 3 && !state.bases.includes(place), `pirates on ${place}`);
  }
  for (const places of [state.bases, state.patrols]) strictEqual(new Set(places).size, places.length);
  const placed = [state.pirates, state.bases, state.patrols, ...Object.values(state.tokens)].flat();
  ok(
    placed.every((place) => exists(table, place)),
    'a token is on a missing tile',
  );
  for (const [id, places] of Object.entries(state.tokens)) ok(places.length <= scenario.program.tokens.get(id).supply);
  const crystals = [
    state.delivered,
    state.dropped,
    ...Object.values(state.ships).map(({ carrying }) => carrying),
  ].flat();
  strictEqual(new Set(crystals).size, crystals.length, 'a crystal exists twice');
  for (const [player, ship] of Object.entries(state.ships)) {
    const planted = Object.values(state.flags).reduce((total, flags) => total + flags[player], 0);
    const accounted = planted + ship.flags + ship.flagsDestroyed + spareFlags(table, player);
    // A controlled player's marker is the one flag that is not counted.
    ok(accounted === 10 || (accounted === 9 && scenario.variant === 'semi-coop'), `${player} has ${accounted} flags`);
    for (const key of ['shields', 'weapons', 'pilots', 'fuel', 'reserve', 'actions', 'magicCrystals', 'flags']) {
      ok(ship[key] >= 0, `${player}.${key}`);
    }
  }
}

function refusalFrom(table, move) {
  // Most of the cost of a refusal would be its stack trace.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    makeMove(table, move);
  } catch (error) {
    return error.message;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Each offered move is accepted, each refused one changes nothing, and all have their words. Of ninety patrols, three are tried. */
function checkOptions(table, random) {
  const before = JSON.stringify(table.state);
  ok(pendingDecision(table).prompt());
  const all = options(table);
  const places = all.filter(({ move }) => typeof move.arg === 'number' || /^\d+$/.test(move.arg));
  for (const option of all) {
    if (places.length > 6 && places.includes(option) && random() > 3 / places.length) continue;
    ok(option.label());
    const move = filledIn(table, option, random);
    if (option.refusal) strictEqual(refusalFrom(table, move), option.refusal.why);
    else if (!option.form) makeMove(tableAt(table.scenario, clone(table.state)), move);
  }
  strictEqual(JSON.stringify(table.state), before, 'looking or being refused changed the state');
}

export function playRandomGame(number) {
  const scenario = scenarioFor(number);
  const random = stream(number, 'player');
  // The table has a log and runs one game in 23 wholly on matter-js; its twin does neither.
  const table = { ...openTable(scenario, [], number), animated: number % 23 === 0 };
  let twin = openTable(scenario, undefined, number);
  const cards = cardsOn(table);
  let moves = 0;
  try {
    for (; pendingDecision(table); moves++) {
      ok(moves < 20_000, 'the game does not end');
      if (moves % EVERY_OPTION_EVERY === number % EVERY_OPTION_EVERY) checkOptions(table, random);
      const before = { gone: { ...table.state.gone }, now: { ...table.state.now } };
      const recorded = makeMove(table, randomMove(table, random));
      twin = tableAt(scenario, JSON.parse(JSON.stringify(twin.state)));
      makeMove(twin, recorded);
      strictEqual(cardsOn(table), cards, 'cards were lost or made');
      checkTokens(table, before);
    }
    ok(table.state.outcome !== 'playing', 'no legal move, and no outcome');
    deepStrictEqual(JSON.parse(JSON.stringify(twin.state)), JSON.parse(JSON.stringify(table.state)));
    ok(
      table.events.every(({ text }) => text && !/undefined|NaN|\[object/.test(text)),
      'a log line is garbled',
    );
  } catch (error) {
    const log = table.events
      .slice(-8)
      .map(({ text }) => text)
      .join('\n');
    throw new Error(
      `Game ${number} (${scenario.mode} ${scenario.variant}), move ${moves + 1}: ${error.message}\n${log}`,
      { cause: error },
    );
  }
  return { moves, kind: `${scenario.mode} ${scenario.variant}`, ending: table.state.reason };
}
