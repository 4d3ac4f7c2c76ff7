// One game of a run, played again with its moves written down.

import type { Splice } from '../content/editing/edits';
import { savePlaytest } from '../content/editing/saves';
import type { Source } from '../content/files';
import type { Mapping } from '../core/data';
import { type ScriptStep, written } from '../core/script';
import type { EffectScenario } from '../effects/vocabulary';
import { playOut } from './bots/play-out';
import { Legacy } from './counting/legacy';
import { botsInWords } from './figures';
import { type Plan, seedOfGame } from './plan';
import type { GameRef, SavedGame } from './report';

/** The table of one game, and the patch on the scenario that gives it. */
export function tableOf(
  plan: Plan,
  { number, point }: Pick<GameRef, 'number' | 'point'>,
): { scenario: EffectScenario; seed: number; patch: Mapping } {
  const version = plan.points[point ?? -1] ?? plan.version;
  const seed = seedOfGame(plan, number);
  if (!version.campaign) return { scenario: version.ready.scenario, seed, patch: { ...version.patch, seed } };
  const legacy = new Legacy(version);
  for (let earlier = number - ((number - 1) % plan.length); earlier < number; earlier++) {
    const itsSeed = seedOfGame(plan, earlier);
    const { table, fault } = playOut(legacy.nextTable(itsSeed), itsSeed, plan.bot);
    legacy.record(fault ? undefined : table, itsSeed);
  }
  const scenario = legacy.nextTable(seed);
  return { scenario, seed, patch: { ...version.patch, ...legacy.patch(), seed } };
}

/** A game that ended closes with an `expect` of how, so that it can serve as a regression test. */
export function replayOf(plan: Plan, game: Pick<GameRef, 'number' | 'point'>): SavedGame {
  const { scenario, seed, patch } = tableOf(plan, game);
  const steps: ScriptStep[] = [];
  const { table, fault } = playOut(scenario, seed, plan.bot, { steps });
  if (table && !fault) steps.push({ expect: { outcome: table.state.outcome } });
  const { vary } = plan.request;
  const value = vary?.values[game.point ?? -1];
  const varied = value === undefined ? '' : `, ${vary?.path}=${written(value)}`;
  const { campaign, name } = plan.version;
  const place = campaign && campaign.recorded + ((game.number - 1) % plan.length) + 1;
  const within = campaign ? ` (game ${place} of ${name})` : '';
  return {
    name: `Game ${game.number}${within} of the run with seed ${plan.seed} and ${botsInWords(plan.bot)}${varied}`,
    with: patch,
    steps,
  };
}

/** The edit that adds a game to the playtest file at `to`, whose text is `old`; or that makes the file. */
export function saveGame({ version: { head } }: Plan, game: SavedGame, to: string, old: Source): Splice {
  const layers: [typeof head, typeof head] = [head, { file: head.file, root: game.with }];
  return savePlaytest({ layers, problems: [], index: 0, key: '' }, to, old, game);
}
