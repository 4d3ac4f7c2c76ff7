// What the playtester opens: a scenario, a pack, one playtest of a file, or one game of a campaign.

import { clamp } from '../core/data';
import type { ScriptStep } from '../core/script';
import { type Campaign, loadCampaign } from './campaign';
import type { Document } from './documents';
import { type Files, kindOf } from './files';
import { type Loaded, loadScenario } from './gate';
import { keysFor, loadPlaytests } from './load-playtests';
import { error, ownFault, startOf } from './problem';

export interface Target {
  path: string;
  /** Which playtest or game, from 0. The first playtest, or the campaign's next game, unless stated. */
  index?: number;
}

export interface Opened extends Loaded {
  index: number;
  /** What a game in progress is kept under. It stays the same when other playtests are added, or later games. */
  key: string;
  /** Packs that load after the scenario's own. */
  unlocked?: Document[];
  /** `all` holds the key of each playtest in the file, which is its name unless that is taken. */
  playtest?: { steps: ScriptStep[]; all: string[] };
  campaign?: Campaign;
}

export function openTarget(files: Files, target: Target): Opened {
  const kind = kindOf(target.path);
  try {
    if (kind === 'campaign') return openGame(files, target);
    return kind === 'playtest'
      ? openPlaytest(files, target)
      : { ...loadScenario(files, target.path), index: 0, key: '' };
  } catch (thrown) {
    return { problems: [ownFault(target.path, thrown)], index: 0, key: '' };
  }
}

function openGame(files: Files, { path, index }: Target): Opened {
  const { campaign, problems } = loadCampaign(files, path);
  const last = (campaign?.games.length ?? 1) - 1;
  const game = clamp(index ?? last, 0, last);
  // Moves belong to the history that they were made after.
  const history = campaign?.sheet.games.slice(0, game).map((each) => Object.values(each).join());
  return { ...campaign?.games[game], problems, campaign, index: game, key: `${history?.join(';')}` };
}

function openPlaytest(files: Files, { path, index = 0 }: Target): Opened {
  const { playtests, problems } = loadPlaytests(files, path);
  const all = keysFor(playtests.map(({ name }) => name));
  const chosen = clamp(index, 0, playtests.length - 1);
  const playtest = playtests[chosen];
  if (playtest) {
    return { ...playtest.load(), index: chosen, key: all[chosen] ?? '', playtest: { steps: playtest.steps, all } };
  }
  const empty = error('schema', 'There is no playtest here yet. Add one under `playtests`.', startOf(path));
  return { problems: problems.length > 0 ? problems : [empty], index: 0, key: '' };
}

/** The file that bots play: for a playtest, its scenario. */
export function playedFile(path: string, opened: Opened | undefined): string {
  return (kindOf(path) === 'playtest' && opened?.layers?.[0].file) || path;
}
