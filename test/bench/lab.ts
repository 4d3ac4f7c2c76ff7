// The lab's speed against boardgame.io's, what a second worker adds, and memory as a run grows.
// ORRERY_BENCH_SCALE=0.01 runs it with a hundredth of the games, to see that it works.
import { execFileSync } from 'node:child_process';
import { playBatch } from '../../engine/lab/counting/batch';
import { planOf } from '../../engine/lab/plan';
import { textsOf } from '../../node/lab/files';
import { runLab } from '../../node/lab/pool';

const SCALE = Number(process.env.ORRERY_BENCH_SCALE ?? 1);
const ROUNDS = 5;
const texts = textsOf('orrery:space-borne/standard.scenario.yaml');
const scaled = (games) => Math.max(2, Math.round(games * SCALE));
const shown = (number) => Math.round(number).toLocaleString('en');
const median = (numbers) => numbers.toSorted((a, b) => a - b)[(numbers.length - 1) / 2];

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));

/** As in boardgame.io's tutorial, but with no undo history, which a batch does not need. */
const TIC_TAC_TOE = {
  disableUndo: true,
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    clickCell({ G, playerID }, id) {
      G.cells[id] = playerID;
    },
  },
  endIf({ G: { cells }, ctx }) {
    const won = LINES.some(([a, b, c]) => cells[a] !== null && cells[a] === cells[b] && cells[a] === cells[c]);
    if (won) return { winner: ctx.currentPlayer };
    return cells.includes(null) ? undefined : { draw: true };
  },
};

/** At its fastest: in production mode, and through `Simulate`, which has no client, transport or view. */
async function baseline() {
  process.env.NODE_ENV = 'production';
  const { RandomBot, Simulate } = await import('boardgame.io/ai');
  const { InitializeGame, ProcessGameConfig } = await import('boardgame.io/internal');
  const game = ProcessGameConfig(TIC_TAC_TOE);
  const enumerate = ({ cells }) =>
    cells.flatMap((cell, id) => (cell === null ? [{ move: 'clickCell', args: [id] }] : []));
  const bots = new RandomBot({ enumerate, seed: 1 });
  return async () => {
    let moves = 0;
    for (let played = 0; played < scaled(2000); played++) {
      const { state } = await Simulate({ game, bots, state: InitializeGame({ game, numPlayers: 2 }) });
      if (!state.ctx.gameover) throw new Error('A game of tic-tac-toe did not end.');
      moves += state.G.cells.filter((cell) => cell !== null).length;
    }
    return moves;
  };
}

/** Fresh games each time, with the usual bots and all the counting that a report needs. */
function ours(played = texts, games = scaled(400)) {
  const plan = planOf({ ...played, games: games * (ROUNDS + 1) });
  let next = 0;
  return () => {
    next += games;
    const { decisions, errors } = playBatch(plan, next - games, next).versions.main;
    if (errors > 0) throw new Error('A game broke.');
    return decisions;
  };
}

async function perSecond(work) {
  const start = performance.now();
  return (1000 * (await work())) / (performance.now() - start);
}

/** They take turns, so that whatever else the machine is doing falls on both. The first round only warms them up. */
async function singleThread() {
  const works = [ours(), await baseline()];
  const rates = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, work] of works.entries()) rates[index].push(await perSecond(work));
  }
  const [decisions, moves] = rates.map((each) => median(each.slice(1)));
  console.log(`boardgame.io, tic-tac-toe with RandomBot: ${shown(moves)} moves a second`);
  console.log(
    `standard games on one thread: ${shown(decisions)} decisions a second, ${(decisions / moves).toFixed(1)} times that (aim: at least 10)`,
  );
}

/** Bots try far more where a scenario has goals of its own, and this one's solids need matter-js. */
async function withGoals() {
  const work = ours(textsOf('scenarios/leviathan-wake/last-migration.scenario.yaml'), scaled(100));
  const rates = [];
  for (let round = 0; round <= ROUNDS; round++) rates.push(await perSecond(work));
  console.log(`The Last Migration on one thread: ${shown(median(rates.slice(1)))} decisions a second`);
}

/** Each run has a process to itself, so its peak memory is its own, and its time includes starting its workers. */
function runApart(games, workers) {
  return JSON.parse(execFileSync(process.execPath, [__filename, String(games), String(workers)], { encoding: 'utf8' }));
}

/** Both sizes are shown, since a short run is held back by each worker's compiling. */
function onTwoWorkers(games) {
  const [one, two] = [1, 2].map((threads) => runApart(scaled(games), threads));
  console.log(
    `${shown(one.games)} games: ${one.seconds.toFixed(1)} s on one worker and ${two.seconds.toFixed(1)} s on two, ${(one.seconds / two.seconds).toFixed(2)} times as fast (aim: at least 1.6)`,
  );
  return two;
}

async function main() {
  const [games, workers] = process.argv.slice(2).map(Number);
  if (games) {
    const { seconds } = (await runLab({ ...texts, games }, { workers })).report;
    console.log(JSON.stringify({ games, seconds, megabytes: process.resourceUsage().maxRSS / 1024 }));
    return;
  }
  await singleThread();
  await withGoals();
  const [two, long] = [10_000, 100_000].map(onTwoWorkers);
  console.log(`${shown(long.games)} games on two workers: ${shown((60 * long.games) / long.seconds)} a minute`);
  console.log(
    `peak memory: ${shown(two.megabytes)} MB for ${shown(two.games)} games and ${shown(long.megabytes)} MB for ${shown(long.games)} (aim: flat, and under 500)`,
  );
}

void main();
