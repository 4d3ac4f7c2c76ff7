// The kinds of export. Each is loaded when it is asked for, so that no other command waits for its libraries.
import { baseName, kindOf, type Source, withFiles } from '../../engine/content/files';
import { loadScenario } from '../../engine/content/gate';
import { type Problem, tidied } from '../../engine/content/problem';
import { type Choices, ExportError, type Exported, type Exporter, type Version } from './exporter';

interface Kind {
  noun: string;
  isFolder?: boolean;
  choices: (keyof Choices)[];
  load(): Promise<Exporter>;
}

export type ExportName = 'pdf' | 'tts' | 'html' | 'csv';

export const EXPORTS: Record<ExportName, Kind> = {
  pdf: {
    noun: 'a PDF to print',
    choices: ['all', 'only', 'against', 'paper', 'cardSize', 'bleed', 'backs', 'offset'],
    load: async (): Promise<Exporter> => (await import('./pdf')).exportPdf,
  },
  tts: {
    noun: 'decks for Tabletop Simulator',
    isFolder: true,
    choices: ['all', 'only', 'against', 'url'],
    load: async (): Promise<Exporter> => (await import('./tts')).exportTts,
  },
  html: {
    noun: 'a page that plays offline',
    choices: [],
    load: async (): Promise<Exporter> => (await import('./html')).exportHtml,
  },
  csv: {
    noun: 'a sheet of cards',
    choices: ['all', 'only'],
    load: async (): Promise<Exporter> => (await import('./csv')).exportCsv,
  },
};

/** There is no version if any problem is an error. */
export async function versionOf(
  read: (path: string) => Promise<Source>,
  path: string,
): Promise<{ version?: Version; problems: Problem[] }> {
  const { result, sources } = await withFiles(read, (files) => loadScenario(files, path));
  const { scenario, assembled, problems } = result;
  if (!scenario || !assembled) return { problems };
  const { readArt } = await import('./art');
  return { version: { path, scenario, assembled, sources, ...(await readArt(read, scenario.program.art)) }, problems };
}

export async function exported(
  name: ExportName,
  ...[version, choices, pause]: Parameters<Exporter>
): Promise<Exported> {
  const [game, other] = [version.scenario.game, choices.against?.scenario.game];
  if (other && other !== game)
    throw new ExportError(`The other version is of ${other.name}. Name one of ${game.name}.`);
  const { artWarnings } = await import('./warnings');
  const made = await (await EXPORTS[name].load())(version, choices, pause);
  // A card whose old picture cannot be read counts as changed.
  const unread = choices.against ? artWarnings(choices.against, choices.against.scenario.program.art) : [];
  return { ...made, problems: tidied([...made.problems, ...unread]) };
}

/** By path, what to write. */
export function filesOf({ content }: Exported, out: string): Map<string, Uint8Array | string> {
  return content instanceof Map
    ? new Map([...content].map(([name, each]) => [`${out.replace(/[\\/]+$/, '')}/${name}`, each]))
    : new Map([[out, content]]);
}

/** No export replaces what it was made from, whatever the user allows. */
export function refuseOwnFiles({ art, faults }: Version, paths: string[]): void {
  const pictures = [...art.keys(), ...faults.keys()].map((path) => path.toLowerCase());
  const own = paths.find((path) => kindOf(path) || pictures.includes(path.toLowerCase()));
  if (own === undefined) return;
  const what = kindOf(own) ? "a name for one of Orrery's own files" : "a card's picture";
  throw new ExportError(`${baseName(own)} is ${what}. Export to somewhere else.`);
}
