// What the playtester opens: a scenario, a pack, one playtest of a file, or one game of a campaign.
import { clamp } from '../core/data';
import type { ScriptStep } from '../core/script';
import { type Campaign, loadCampaign } from './campaign';
import type { Document } from './documents';
import { type Files, kindOf } from './files';
import { type Loaded, loadPlaytests, loadScenario } from './gate';
import { error, startOf } from './problem';

export interface Target {
  path: string;
  /** Which playtest or game, from 0. The first playtest, or the campaign's next game, unless stated. */
  index?: number;
}

export interface Opened extends Loaded {
  index: number;
  /** Packs that load after the scenario's own. */
  unlocked?: Document[];
  playtest?: { name: string; steps: ScriptStep[]; all: string[] };
  campaign?: Campaign;
}

export function openTarget(files: Files, { path, index }: Target): Opened {
  const kind = kindOf(path);
  if (kind === 'campaign') {
    const { campaign, problems } = loadCampaign(files, path);
    const last = (campaign?.games.length ?? 1) - 1;
    const game = clamp(index ?? last, 0, last);
    return { ...campaign?.games[game], problems, campaign, index: game };
  }
  if (kind !== 'playtest') return { ...loadScenario(files, path), index: 0 };
  const { playtests, problems } = loadPlaytests(files, path);
  const chosen = clamp(index ?? 0, 0, playtests.length - 1);
  const playtest = playtests[chosen];
  if (!playtest)
    return {
      problems:
        problems.length > 0
          ? problems
          : [error('schema', 'There is no playtest here yet. Add one under `playtests`.', startOf(path))],
      index: 0,
    };
  return {
    ...playtest.load(),
    index: chosen,
    playtest: { name: playtest.name, steps: playtest.steps, all: playtests.map(({ name }) => name) },
  };
}
