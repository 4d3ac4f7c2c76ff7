// What the text of a block stands for: content of its own, or the name of a file.
import { BUNDLED, FILE_KINDS, kindOf, resolvePath } from '../../engine/content/files';
import { distinct } from '../../engine/core/data';

export interface Name {
  /** As written, without brackets. */
  file: string;
  isWikilink: boolean;
  /** What follows a `#`. */
  playtest?: string;
}

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Undefined for a block that holds content. */
export function nameIn(text: string): Name | undefined {
  const lines = text.split('\n').filter((each) => !/^\s*(#|$)/.test(each));
  if (lines.length > 1) return undefined;
  const line = (lines[0] ?? '')
    .trim()
    .replace(/^(scenario|playtest):\s+/, '')
    .replace(/^(["'])(.*)\1$/, '$2');
  const [, link] = /^!?\[\[([^|]*)(?:\|.*)?\]\]$/.exec(line) ?? [];
  const [, address] = /^!?\[[^\]]*\]\(<?(.*?)>?\)$/.exec(line) ?? [];
  const linked = link ?? (address && unescaped(address));
  if (linked === undefined && /^\{|^[^#]*:(\s|$)/.test(line)) return undefined;
  const [file = '', ...rest] = (linked ?? line.replace(/\s+#\s.*/, '')).split('#');
  return { file: file.trim(), isWikilink: link !== undefined, playtest: rest.join('#').trim() || undefined };
}

export function kindIn(text: string): 'scenario' | 'playtest' {
  return /^scenario\s*:|(^|[{,])[ \t]*["']?playtests["']?\s*:/m.test(text) ? 'playtest' : 'scenario';
}

/** A name may leave off its ending. Scenarios come first. */
export function spellingsOf(file: string): string[] {
  const endings = ['', ...FILE_KINDS.map((kind) => `.${kind}`)].flatMap((kind) => [`${kind}.yaml`, `${kind}.yml`]);
  return [file, ...endings.map((ending) => file + ending)].filter((each) => kindOf(each));
}

/** Where a path may lead: from the note's folder, and then from the top of the vault. */
export function pathsFor(file: string, note: string): string[] {
  const starts = file.startsWith(BUNDLED) || /^\.\.?[/\\]/.test(file) ? [note] : [note, '/'];
  return distinct(starts.flatMap((from) => spellingsOf(file).map((each) => resolvePath(from, each, 'scenario'))));
}
