// A campaign: each game's table follows from the games recorded before it.

import { isMapping, type Mapping } from '../core/data';
import { Defined } from '../core/schema';
import { openTable } from '../core/table';
import { titled } from '../core/words';
import { holds } from '../effects/evaluate';
import type { Condition } from '../effects/language';
import type { EffectScenario, EffectTable } from '../effects/vocabulary';
import { type Assembled, assemble, checkLocked, type Layers, reporter, unlocksIn } from './assemble';
import { walk } from './checks/walk';
import type { CampaignRules, CampaignSheet } from './definition';
import type { Document, Reading } from './documents';
import { appendEntry, removeLastEntry } from './editing/changes';
import { EditError, type Splice, spliced, toYaml } from './editing/edits';
import { type Files, stemOf } from './files';
import { tooNew } from './format';
import { readOnScenario } from './gate';
import { firstError, hasErrors, type Problem, tidied } from './problem';
import { parse } from './yaml/parse';

export interface CampaignGame {
  scenario: EffectScenario;
  /** The scenario, and the patch that earlier games make on it. */
  layers: Layers;
  assembled: Assembled;
  /** The entries of `unlocks` that have come true. */
  unlocked: Document[];
  /** The record of this game, if it ended as on this table. */
  result(table: EffectTable): Mapping;
}

export interface Campaign {
  /** Every recorded game, then the next. */
  games: CampaignGame[];
  name: string;
  sheet: CampaignSheet;
}

export function loadCampaign(files: Files, path: string): { campaign?: Campaign; problems: Problem[] } {
  const reading: Reading = { files, problems: [] };
  const failed = (): { problems: Problem[] } => ({ problems: tidied(reading.problems) });
  const file = readOnScenario(reading, path, 'campaign');
  const rules: CampaignRules | undefined = file?.definition.campaign;
  if (!file || !rules || hasErrors(reading.problems)) return failed();
  const { definition, document, own } = file;
  const { report } = reporter(reading, path);
  const records = (own.root.games ?? []) as Mapping[];
  const games: CampaignGame[] = [];
  const unlocked: Document[] = [];

  function tableFor(patch: Mapping): Assembled | undefined {
    const assembled = assemble(reading, definition, [document, { file: path, root: patch }], unlocked);
    if (!assembled?.scenario) return undefined;
    if (own.root.unlocks) walk(assembled.effects, Defined('Unlocks'), own.root, 'unlocks');
    if (hasErrors(reading.problems)) return undefined;
    const table = openTable(assembled.scenario) as EffectTable;
    // Once a pack has joined it stays, and it may unlock others in turn.
    const fresh = unlocksIn([...assembled.owners, own]).filter(
      ({ root }) =>
        !unlocked.some((old) => old.root === root) && holds(table, { you: table.state.turn }, root.if as Condition),
    );
    unlocked.push(...fresh);
    return fresh.length > 0 ? tableFor(patch) : assembled;
  }

  const base = assemble(reading, definition, [document]);
  if (base?.scenario) {
    rules.checkPlayers(own.root, base.scenario, report);
    checkLocked(reading, definition, base, [own]);
  }
  if (!base?.scenario || hasErrors(reading.problems)) return failed();
  for (let played = 0; played <= records.length; played++) {
    const patch = rules.patch(own.root, base.scenario, played);
    const assembled = tableFor(patch);
    const scenario = assembled?.scenario;
    if (scenario && isMapping(records[played])) rules.checkGame(own.root, scenario, played, report);
    if (!scenario || hasErrors(reading.problems)) return failed();
    games.push({
      scenario,
      layers: [document, { file: path, root: patch }],
      assembled,
      unlocked: [...unlocked],
      result: (table) => rules.result(table),
    });
  }
  const next = games.at(-1)?.scenario ?? base.scenario;
  return {
    campaign: { name: String(own.root.name ?? titled(stemOf(path))), games, sheet: rules.sheet(own.root, next) },
    problems: tidied(reading.problems),
  };
}

/** The edit that records a game. `number` guards against recording one game twice. */
export function recordGame(files: Files, path: string, record: Mapping, number?: number): Splice {
  const text = files(path);
  const { campaign, problems } = loadCampaign(files, path);
  if (typeof text !== 'string' || !campaign) {
    throw new EditError(`The campaign has errors. Fix them first: ${firstError(problems)?.message}`);
  }
  const next = campaign.games.length;
  if (number !== undefined && number !== next) {
    throw new EditError(`The campaign's next game is ${next}, not ${number}, so nothing was recorded.`);
  }
  const splice = appendEntry(
    text,
    'games',
    record,
    toYaml(record, () => true),
  );
  const edited: Files = (each) => (each === path ? spliced(text, splice) : files(each));
  const problem = loadCampaign(edited, path).problems.find(
    ({ span, severity }) => span.file === path && severity === 'error',
  );
  if (problem) throw new EditError(problem.message);
  return splice;
}

/** Works on a campaign with errors too, since the last game may be the cause of them. */
export function takeBackGame(files: Files, path: string, number?: number): Splice {
  const text = files(path);
  if (typeof text !== 'string') throw new EditError('The campaign cannot be read.');
  const newer = tooNew(parse(path, text).value);
  if (newer) throw new EditError(newer.message);
  const last = number === undefined ? undefined : loadCampaign(files, path).campaign?.sheet.games.length;
  if (last !== undefined && number !== last) {
    throw new EditError(`The campaign's last game is ${last}, not ${number}, so nothing was taken back.`);
  }
  return removeLastEntry(text, 'games');
}
