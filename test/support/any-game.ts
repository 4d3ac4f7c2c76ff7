// The properties that every game must have. Each function throws at the first one that is broken.

import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { mainFacts } from '../../engine/content/editing/saves';
import { clone, range } from '../../engine/core/data';
import { requireFact } from '../../engine/core/facts';
import { filledIn, makeMove, options, refusalOf } from '../../engine/core/moves';
import { anyOf, stream } from '../../engine/core/random';
import { pendingDecision } from '../../engine/core/run';
import { stepFor, written } from '../../engine/core/script';
import { openTable, tableAt, viewFor } from '../../engine/core/table';
import { GAMES } from '../../engine/games';
import { asMade } from '../../engine/lab/bots/bot';
import { botFor, usualSkillOf } from '../../engine/lab/bots/bots';
import { playOut } from '../../engine/lab/bots/play-out';

/** Trying every option costs ten moves, so it is done at one position in this many. */
const EVERY_OPTION_EVERY = 5;
/** A form may be filled in with something that the rules refuse. */
const TRIES = 1000;

/** A random legal move. `weights` says how often each kind is made; 2 unless stated. */
export function anyMove(table, random, weights = {}) {
  const legal = options(table).filter(({ refusal }) => !refusal);
  ok(legal.length > 0, 'a decision has no legal move');
  const names = [...new Set(legal.map(({ move }) => move.name))];
  const weighted = names.flatMap((name) => Array(weights[name] ?? 2).fill(name));
  for (let tries = 0; tries < TRIES; tries++) {
    const name = anyOf(weighted, random);
    const option = anyOf(
      legal.filter(({ move }) => move.name === name),
      random,
    );
    const move = filledIn(table, option, random);
    if (!refusalOf(table, move)) return move;
    ok(option.form, 'an offered move was refused');
  }
  throw new Error('no form could be filled in');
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

/** Each offered move is accepted, each refused one changes nothing, and all have their words. Of ninety places, three are tried. */
function checkOptions(table, random) {
  const before = JSON.stringify(table.state);
  ok(pendingDecision(table).prompt());
  const all = options(table);
  const places = all.filter(({ move }) => typeof move.arg !== 'object' && /^([a-z]-?)?\d+$/i.test(move.arg));
  for (const option of all) {
    if (places.length > 6 && places.includes(option) && random() > 3 / places.length) continue;
    ok(option.label());
    const move = filledIn(table, option, random);
    if (option.refusal) strictEqual(refusalFrom(table, move), option.refusal.why);
    else if (!option.form) makeMove(tableAt(table.scenario, clone(table.state)), move);
  }
  strictEqual(JSON.stringify(table.state), before, 'looking or being refused changed the state');
}

/** A seat's view can be shown: its facts can be read, and looking changes nothing. */
function checkView(table, player) {
  const before = JSON.stringify(table.state);
  const view = viewFor(table, player);
  for (const name of mainFacts(table.scenario)) ok(requireFact(table.scenario, name).get(view) !== undefined, name);
  strictEqual(JSON.stringify(table.state), before, 'a view changed the state');
}

/**
 * One game of random moves, or of those that `choose` gives, beside a twin that is saved and restored after every move.
 * `watch` is called before each move, and returns what to check after it.
 */
export function playCheckedGame(
  scenario,
  number,
  { name = scenario.name, choose = anyMove, animated = false, watch } = {},
) {
  const random = stream(number, 'player');
  // The table has a log, and its twin has none.
  const table = { ...openTable(scenario, [], number), animated };
  let twin = openTable(scenario, undefined, number);
  let moves = 0;
  try {
    for (; pendingDecision(table); moves++) {
      ok(moves < 20_000, 'the game does not end');
      if (moves % EVERY_OPTION_EVERY === number % EVERY_OPTION_EVERY) checkOptions(table, random);
      if (moves % 100 === number % 100) checkView(table, scenario.players[moves % scenario.players.length]);
      const check = watch?.(table);
      const recorded = makeMove(table, choose(table, random));
      twin = tableAt(scenario, JSON.parse(JSON.stringify(twin.state)));
      makeMove(twin, recorded);
      check?.();
    }
    ok(table.state.outcome !== 'playing', 'no legal move, and no outcome');
    deepStrictEqual(JSON.parse(JSON.stringify(twin.state)), JSON.parse(JSON.stringify(table.state)));
    const garbled = table.events.find(
      ({ text, secret }) => !text || /undefined|NaN|\[object/.test(text + (secret ?? '')),
    );
    ok(!garbled, `a log line is garbled: ${garbled?.text}`);
  } catch (error) {
    const log = table.events.slice(-8).map(({ text }) => text);
    throw new Error(`Game ${number} (${name}), move ${moves + 1}: ${error.message}\n${log.join('\n')}`, {
      cause: error,
    });
  }
  return { moves, table };
}

/** A `choose` for `playCheckedGame` in which bots play, since random play never reaches much of a game. */
export function botsChoosing(scenario, seed, skill = usualSkillOf(scenario)) {
  const bots = new Map(scenario.players.map((player) => [player, botFor(scenario, player, skill, seed)]));
  return (table) => {
    const decision = pendingDecision(table);
    const bot = bots.get(decision.players[0]);
    return asMade(bot, table, bot.choose(table, decision));
  };
}

/** The last state of each of so many bot games. None may break or be abandoned. */
export function botGames(scenario, count, skills = usualSkillOf(scenario)) {
  return range(count).map((seed) => {
    const { table, fault } = playOut(scenario, seed, skills);
    ok(!fault, `Seed ${seed}: ${fault?.message}`);
    ok(table.state.outcome !== 'abandoned', `Seed ${seed} was abandoned`);
    return table.state;
  });
}

/** The share of games that the usual bot wins alone against random ones, taking each seat in turn. */
export function rateAgainstRandom(scenario, gamesASeat) {
  const { players } = scenario;
  const won = players.flatMap((player) => {
    const skills = players.map((each) => (each === player ? usualSkillOf(scenario) : 'random'));
    return botGames(scenario, gamesASeat, skills.join()).filter(({ winners }) => winners.join() === player);
  });
  return won.length / (gamesASeat * players.length);
}

/** Plays a game in which each bot has a twin that is shown only its seat's view. The two must always agree. */
export function checkBotsSeeOnlyTheirView(scenario, seed, skill = usualSkillOf(scenario)) {
  const table = openTable(scenario, undefined, seed);
  const pairs = new Map(
    scenario.players.map((player) => [player, range(2).map(() => botFor(scenario, player, skill, seed))]),
  );
  for (let decision = pendingDecision(table); decision; decision = pendingDecision(table)) {
    // The last of several who choose at once has the most to spy on, so they go in both orders.
    const player = decision.players.at(table.state.turnNumber % 2 === 0 ? 0 : -1);
    const [bot, twin] = pairs.get(player);
    const before = JSON.stringify(table.state);
    const move = bot.choose(table, decision);
    strictEqual(JSON.stringify(table.state), before, 'a bot changed the table by thinking');
    deepStrictEqual(twin.choose(viewFor(table, player), decision), move, `turn ${table.state.turnNumber}`);
    ok(bot.why(table));
    makeMove(table, { ...asMade(bot, table, move), by: player });
  }
}

/** What the bots do from here to the end of the turn. */
export function turnOf(table) {
  const { turnNumber } = table.state;
  const moves = [];
  const bots = Object.fromEntries(
    table.scenario.players.map((player) => [
      player,
      botFor(table.scenario, player, GAMES.get(table.scenario.game.id).lab.usualSkill, 1),
    ]),
  );
  for (let asked = pendingDecision(table); asked && table.state.turnNumber === turnNumber; ) {
    const move = bots[asked.players[0]].choose(table, asked);
    moves.push(written(stepFor(move)).replace(/^\{|\}$/g, ''));
    makeMove(table, move);
    asked = pendingDecision(table);
  }
  return moves;
}
