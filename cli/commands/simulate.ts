import type { Command } from 'commander';
import { counted } from '../../engine/core/words';
import { planOf } from '../../engine/lab/plan';
import { replayOf } from '../../engine/lab/replay';
import type { LabRequest, Texts } from '../../engine/lab/request';
import { shardText } from '../../engine/lab/shards';
import { readVary } from '../../engine/lab/vary';
import { fileNamed, readFromDisk, UsageError } from '../../node/disk';
import { checkPlaytestFile, checkWritable, playtestsNear, textsOf, writeGames } from '../../node/lab/files';
import { baseGame } from '../../node/lab/requests';
import { writeAtomically } from '../../node/writing';
import { version } from '../../package.json';
import { BASELINES } from '../../webview/lab/messages';
import { checkOutputs, deliver, type ReportFlags, refusing, runWatched } from '../lab/run';
import { print, printJson } from '../output';

interface Flags extends ReportFlags, Pick<LabRequest, 'games' | 'seed' | 'bot' | 'target' | 'length' | 'shard'> {
  against?: string;
  againstBase?: boolean;
  vary?: string;
  saveGame?: number;
  out?: string;
}

const KINDS = ['scenario', 'pack', 'campaign'] as const;

function requestFor(file: string, { games, seed, bot, target, length, shard, against, vary }: Flags): LabRequest {
  const path = fileNamed(file, KINDS);
  const other = against === undefined ? undefined : { ...textsOf(fileNamed(against, KINDS)), name: against };
  const playtests = other && playtestsNear([path, other.path]);
  const sweep = vary === undefined ? undefined : readVary(vary);
  return {
    ...textsOf(path, playtests),
    games,
    seed,
    bot,
    against: other,
    playtests,
    vary: sweep,
    target,
    length,
    shard,
  };
}

async function baseGameFor(texts: Texts): Promise<LabRequest['against']> {
  const base = await baseGame(async (path) => readFromDisk(path), texts);
  if (typeof base === 'string') throw new UsageError(`This cannot be compared with ${BASELINES.base}. ${base}`);
  return base;
}

/** A game depends only on its number, the seed and the bots, so the rest of its run is not played. */
function saveOneGame(request: LabRequest, number: number, out: string, { force, json }: Flags): number {
  checkPlaytestFile(out, force);
  if (request.vary && request.vary.values.length > 1) {
    throw new UsageError('To save a game of a sweep, give --vary just the value that it was played with.');
  }
  const plan = planOf(request);
  const game = replayOf(plan, { number, point: request.vary && 0 });
  writeGames(plan, [game], out, force);
  if (json) printJson({ file: out, steps: game.steps.length });
  else print(`Saved game ${number} in ${out}: ${counted(game.steps.length, 'step')}.`);
  return 0;
}

async function playShard(request: LabRequest, out: string, flags: Flags): Promise<number> {
  checkWritable(out, flags.force);
  const run = await runWatched(request, flags);
  const { cancelled, seconds } = run.report;
  if (!cancelled) {
    checkWritable(out, flags.force);
    writeAtomically(out, shardText(run.plan, { totals: run.totals, seconds }, version));
  }
  const code = deliver(run, flags);
  if (cancelled) print(`The shard is not whole, so ${out} was not written.`, process.stderr);
  else if (!flags.json) print(`\nWrote ${out}. With every shard in hand, run \`orrery merge\` on them.`);
  return code;
}

/** Words after the file are most often a second version, or values that the shell split at their spaces. */
function checkOneFile([file, ...more]: string[], { vary }: Flags): void {
  if (more.length === 0) return;
  if (vary !== undefined && (/[,=]$/.test(vary) || more.every((word) => /^[,=]|^-?[\d.]+,?$/.test(word)))) {
    const whole = [vary, ...more].reduce(
      (all, word) => all + (/[,=]$/.test(all) || /^[,=]/.test(word) ? '' : ',') + word,
    );
    throw new UsageError(`A space ends the values of --vary. Write them with none: --vary ${whole}`);
  }
  throw new UsageError(`Simulate takes one file. To compare two: orrery simulate ${more[0]} --against ${file}`);
}

export function simulate(file: string, flags: Flags, command: Command): Promise<number> {
  const { saveGame, shard, out } = flags;
  return refusing(flags.json, async () => {
    checkOneFile(command.args, flags);
    if (saveGame !== undefined && saveGame > flags.games && command.getOptionValueSource('games') !== 'default') {
      throw new UsageError(
        `A run of ${counted(flags.games, 'game')} has no game ${saveGame}. Name an earlier one, or leave out --games.`,
      );
    }
    const writer = saveGame !== undefined ? '--save-game' : shard && '--shard';
    if (writer && out === undefined) throw new UsageError(`${writer} needs --out FILE.`);
    if (!writer && out !== undefined) throw new UsageError('--out goes with --shard or --save-game.');
    checkOutputs(flags);
    const request = requestFor(file, flags);
    if (flags.againstBase) request.against = await baseGameFor(request);
    if (out === undefined) return deliver(await runWatched(request, flags), flags);
    return saveGame === undefined ? playShard(request, out, flags) : saveOneGame(request, saveGame, out, flags);
  });
}
