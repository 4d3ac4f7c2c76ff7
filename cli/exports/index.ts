// The kinds of export. Each is loaded when it is asked for, so that no other command waits for its libraries.
import { faultOfArt, pathOfArt } from '../../engine/cards/art';
import { type Source, withFiles } from '../../engine/content/files';
import { loadScenario } from '../../engine/content/gate';
import type { Problem } from '../../engine/content/problem';
import { distinct } from '../../engine/core/data';
import type { Choices, Exporter, Version } from './exporter';

interface Kind {
  /** The end of its file's name. One with none is a folder. */
  suffix?: string;
  choices: (keyof Choices)[];
  load(): Promise<Exporter>;
}

export const EXPORTS = {
  pdf: {
    suffix: '.pdf',
    choices: ['all', 'only', 'against', 'paper', 'cardSize', 'bleed', 'backs', 'offset'],
    load: async (): Promise<Exporter> => (await import('./pdf')).exportPdf,
  },
  tts: {
    choices: ['all', 'only', 'against', 'url'],
    load: async (): Promise<Exporter> => (await import('./tts')).exportTts,
  },
  html: { suffix: '.html', choices: [], load: async (): Promise<Exporter> => (await import('./html')).exportHtml },
  csv: {
    suffix: '.csv',
    choices: ['all', 'only'],
    load: async (): Promise<Exporter> => (await import('./csv')).exportCsv,
  },
} satisfies Record<string, Kind>;

export type ExportName = keyof typeof EXPORTS;

/** There is no version if any problem is an error. */
export async function versionOf(
  read: (path: string) => Promise<Source>,
  path: string,
): Promise<{ version?: Version; problems: Problem[] }> {
  const { result, sources } = await withFiles(read, (files) => loadScenario(files, path));
  const { scenario, assembled, problems } = result;
  if (!scenario || !assembled) return { problems };
  const art = new Map<string, string>();
  const faults = new Map<string, string>();
  for (const each of distinct(scenario.program.art.map(pathOfArt))) {
    const source = await read(each);
    const fault = faultOfArt(source);
    if (fault) faults.set(each, fault);
    else art.set(each, source as string);
  }
  return { version: { path, scenario, assembled, sources, art, faults }, problems };
}
