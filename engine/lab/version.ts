// One version of the content under test: a file as written, or with one setting changed.

import { type Assembled, assemble } from '../content/assemble';
import type { GameDefinition } from '../content/definition';
import { type Document, readDocument } from '../content/documents';
import { baseName, type Files, kindOf } from '../content/files';
import { readOnScenario } from '../content/gate';
import { loadPlaytests } from '../content/load-playtests';
import type { Problem } from '../content/problem';
import { openTarget } from '../content/targets';
import { type Mapping, sure } from '../core/data';
import type { EffectScenario } from '../effects/vocabulary';
import { GAMES } from '../games';
import { hasRivals } from './bots/bots';
import { LabError } from './request';

/** They name a version, and change no game. */
export const LABELS = ['name', 'version', 'seed', 'notes', 'packs', 'scenario'];

/** Content that has passed the gate. */
export type Ready = Assembled & { scenario: EffectScenario };

export interface Version {
  name: string;
  files: Files;
  definition: GameDefinition;
  /** The scenario or pack as written, and what a sweep lays on it. */
  head: Document;
  patch: Mapping;
  ready: Ready;
  campaign?: {
    own: Document;
    /** The scenario before the campaign's people sit down, as they do in `ready`. */
    bare: EffectScenario;
    /** The games on record, and the unlocks that they have earned. */
    recorded: number;
    unlocked: Document[];
    /** By the unlocks that they have. */
    tables: Map<string, Ready>;
    /** What a sweep lays on a piece that only an unlocked pack has. */
    late?: { kind: string; id: string; patch: Mapping };
  };
}

function errorIn(path: string, problems: Problem[]): LabError {
  const errors = problems.filter(({ severity }) => severity === 'error');
  return new LabError(
    `${baseName(errors[0]?.span.file ?? path)} has errors. Fix them first: ${errors[0]?.message}`,
    errors,
  );
}

export function loadVersion(files: Files, path: string): Version {
  if (kindOf(path) === 'playtest') throw new LabError('Simulate a scenario, a pack or a campaign, not a playtest.');
  const { scenario, assembled, campaign, unlocked = [], problems } = openTarget(files, { path });
  if (!scenario || !assembled) throw errorIn(path, problems);
  const own = campaign && readOnScenario({ files, problems: [] }, path, 'campaign')?.own;
  const version: Version = {
    name: campaign?.name ?? scenario.name,
    files,
    definition: sure(GAMES.get(scenario.game.id), 'the game'),
    head: assembled.layers[0],
    patch: {},
    ready: { ...assembled, scenario },
  };
  if (!campaign || !own) return version;
  const bare = readied(version, {}).scenario;
  const seated = {
    ...version,
    campaign: { own, bare, recorded: campaign.sheet.games.length, unlocked, tables: new Map() },
  };
  return { ...seated, ready: readied(seated, {}) };
}

/** The version with a patch, which must have passed the schema, and with the packs of these unlocks. */
export function readied(version: Version, patch: Mapping, unlocked: Document[] = []): Ready {
  const { files, definition, head, campaign } = version;
  const root = campaign ? { ...patch, ...definition.campaign?.patch(campaign.own.root, campaign.bare, 0) } : patch;
  const problems: Problem[] = [];
  const assembled = assemble({ files, problems }, definition, [head, { file: head.file, root }], unlocked);
  if (!assembled?.scenario) throw errorIn(head.file, problems);
  return { ...assembled, scenario: assembled.scenario };
}

/** Asks for every file that a run may need, so that a host can gather their texts, as with `withFiles`. */
export function touchFiles(files: Files, path: string, playtests: string[] = []): void {
  openTarget(files, { path });
  for (const file of playtests) {
    const entries = readDocument({ files, problems: [] }, file, 'playtest')?.root.playtests as Mapping[];
    // Without packs of their own, the playtests of a file all load the same files.
    const packsOf = (index: number): string => JSON.stringify((entries[index]?.with as Mapping | undefined)?.packs);
    const kinds = new Map(loadPlaytests(files, file).playtests.map((playtest, index) => [packsOf(index), playtest]));
    for (const playtest of kinds.values()) playtest.load();
  }
}

/** The first seat, if players win alone and there are several. */
export function rivalIn({ ready: { scenario } }: Version): string | undefined {
  return hasRivals(scenario) && scenario.players.length > 1 ? scenario.players[0] : undefined;
}
