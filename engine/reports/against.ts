// Playtests on another scenario than the one that they name or hold.
import { spliced } from '../content/editing/edits';
import { baseName, type Files, kindOf, type Source } from '../content/files';
import { locate } from '../content/origins';
import { parse } from '../content/yaml/parse';
import { isMapping, type Mapping } from '../core/data';

function rootOf(path: string, text: Source): Mapping | undefined {
  const value = typeof text === 'string' ? parse(path, text).value : undefined;
  return isMapping(value) ? value : undefined;
}

/** The text of a playtest file, with `other`, a scenario or a pack, as its `scenario`. Every step stays on its line. */
export function textAgainst(files: Files, path: string, other: string): Source {
  const text = files(path);
  const root = rootOf(path, text);
  const [key, value] = root?.scenario ? [locate(root, 'scenario', 'key'), locate(root, 'scenario')] : [];
  if (typeof text !== 'string' || !key || !value) return text;
  const scenario = kindOf(other) === 'pack' ? { game: rootOf(other, files(other))?.game, packs: [other] } : other;
  const entry = `scenario: ${JSON.stringify(scenario)}${'\n'.repeat(value.endLine - key.line)}`;
  return spliced(text.replace(/^\uFEFF/, ''), { start: key.start, end: value.end, text: entry });
}

/** If `other` is a pack, steps may fail for no fault of its own. */
export function tableHint(other: string | undefined): string | undefined {
  if (!other || kindOf(other) !== 'pack') return undefined;
  return `${baseName(other)} is a pack, so it is played on its game's default table. For other seats or settings, give --against a scenario that loads it.`;
}

/** The same files, but with every playtest on `other`, if there is one. */
export function filesAgainst(files: Files, other: string | undefined): Files {
  return (path) => (other && kindOf(path) === 'playtest' ? textAgainst(files, path, other) : files(path));
}
