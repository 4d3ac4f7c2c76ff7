import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { checkFile } from '../../engine/content/check';
import { loadScenario } from '../../engine/content/gate';
import { readFromDisk } from '../../node/disk';

export const PLAIN = 'orrery:space-borne/playtests/plain.scenario.yaml';

/** Files in memory, over the bundled ones. An object is written as JSON, which is also YAML. */
export function filesOf(texts) {
  const all = new Map(
    Object.entries(texts).map(([path, text]) => [path, typeof text === 'string' ? text : JSON.stringify(text)]),
  );
  return (path) => all.get(path) ?? (path.startsWith('orrery:') ? readFromDisk(path) : { unreadable: 'missing' });
}

export function scenarioOf(content, path = '/a.scenario.yaml') {
  const text = typeof content === 'string' ? content : { game: 'space-borne', ...content };
  const { scenario, problems } = loadScenario(filesOf({ [path]: text }), path);
  if (!scenario) throw new Error(problems.map(({ message }) => message).join('\n'));
  return scenario;
}

export function bundled(path) {
  return loadScenario(readFromDisk, path).scenario;
}

/** The problems found from the first file, each with the characters that it underlines. */
export function problemsIn(texts) {
  const files = filesOf(texts);
  return checkFile(files, Object.keys(texts)[0]).map(({ span, code, message }) => {
    const text = files(span.file);
    return {
      file: span.file,
      line: span.line,
      code,
      message,
      on: typeof text === 'string' ? text.slice(span.start, span.end) : '',
    };
  });
}

export function folderWith(texts) {
  const folder = mkdtempSync(join(tmpdir(), 'orrery é '));
  for (const [name, text] of Object.entries(texts)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
