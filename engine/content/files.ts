// Paths and texts. A path uses `/` on every system; a bundled file's starts with `orrery:`.

import { LIMITS } from '../core/limits';
import { joined } from '../core/words';

export const FILE_KINDS = ['scenario', 'pack', 'playtest', 'campaign'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

export const BUNDLED = 'orrery:';

/** Why a file has no text. */
export interface Unreadable {
  unreadable: 'missing' | 'too-large' | 'not-a-file' | 'denied';
}

export type Source = string | Unreadable;
export type Files = (path: string) => Source;

/** A report comes by way of browsers and mail, which make `a.playtest (1).yaml` or `a.playtest.yaml.txt` of it. */
const RENAMED_PLAYTEST = /\.playtest([ _-]?\(\d+\)|[ _-]\d+|( -)? copy)*\.ya?ml(( ?\(\d+\))?\.txt)?$/i;

export function kindOf(path: string): FileKind | undefined {
  if (RENAMED_PLAYTEST.test(path)) return 'playtest';
  return FILE_KINDS.find((kind) => new RegExp(`\\.${kind}\\.ya?ml$`, 'i').test(path));
}

export function suffixes(kinds: readonly FileKind[]): string {
  return joined(
    kinds.map((kind) => `.${kind}.yaml`),
    'or',
  );
}

export function basePackOf(game: string): string {
  return `${BUNDLED}${game}/base.pack.yaml`;
}

export function isBasePack(path: string = ''): boolean {
  return path.startsWith(BUNDLED) && path.endsWith('/base.pack.yaml');
}

const BLOCK = /(?<=\.md)#(\d+)\.\w+\.yaml$/i;

/** The path of a text that is written in a Markdown note, and is no file. Paths in it start from the note's folder. */
export function blockPath(note: string, block: number, kind: FileKind): string {
  return `${note}#${block}.${kind}.yaml`;
}

/** The note that holds this text, if one does. */
export function noteOf(path: string): string | undefined {
  return BLOCK.test(path) ? path.replace(BLOCK, '') : undefined;
}

/** A block goes by the name of its note. */
export function baseName(path: string): string {
  return (noteOf(path) ?? path).slice(path.lastIndexOf('/') + 1);
}

/** `leviathan-wake` for `a/leviathan-wake.pack.yaml`, and `Ideas-2` for the second block of `Ideas.md`. */
export function stemOf(path: string): string {
  const [, block] = BLOCK.exec(path) ?? [];
  if (block) return `${baseName(path).slice(0, -'.md'.length)}-${block}`;
  return baseName(path)
    .replace(RENAMED_PLAYTEST, '.playtest.yaml')
    .replace(/\.\w+\.ya?ml$/i, '');
}

/** Where a game is saved unless told. A pack and its scenario often share a name, and a playtest file has one table. */
export function playtestFileFor(path: string): string {
  return `${stemOf(path)}${kindOf(path) === 'pack' && !noteOf(path) ? '-pack' : ''}.playtest.yaml`;
}

/** What a file means by a path that it names. */
export function resolvePath(from: string, written: string, kind: FileKind): string {
  const slashed = written.trim().replaceAll('\\', '/');
  // On Windows `//host` would reach for another machine, which a stranger's file must not choose.
  const share = /^\/\/+[^/]*\/?/.exec(slashed)?.[0];
  const path = share && !from.startsWith(share) ? slashed.replace(/^\/+/, '/') : slashed;
  if (path.startsWith(BUNDLED)) return tidyPath(kindOf(path) ? path : `${path}.${kind}.yaml`);
  return tidyPath(/^([a-z]:)?\//i.test(path) ? path : from.slice(0, from.lastIndexOf('/') + 1) + path);
}

/** How the file at `from` should name another. */
export function relativePath(from: string, to: string): string {
  if (to.startsWith(BUNDLED)) return to.replace(/\.\w+\.yaml$/, '');
  const [folders, parts] = [from.split('/').slice(0, -1), to.split('/')];
  const shared = [...folders, ''].findIndex((folder, at) => at === folders.length || folder !== parts[at]);
  // Paths on different drives have nothing in common.
  if (shared === 0 && folders.length > 0) return to;
  return ('../'.repeat(folders.length - shared) || './') + parts.slice(shared).join('/');
}

/** Where a path is after a file, or a folder above it, was renamed. */
export function afterRename(path: string, from: string, to: string): string {
  return path === from || path.startsWith(`${from}/`) ? to + path.slice(from.length) : path;
}

function tidyPath(path: string): string {
  const [root = ''] = /^(orrery:|(?:[a-z]:)?\/+)?/i.exec(path) ?? [];
  const parts: string[] = [];
  for (const part of path.slice(root.length).split('/')) {
    if (part === '..' && (root || (parts.length > 0 && parts.at(-1) !== '..'))) parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return root + parts.join('/');
}

const PICTURE_MARKS = { png: [0x89, 0x50, 0x4e, 0x47], jpeg: [0xff, 0xd8, 0xff] };

/** Whether a text is what `decode` makes of a picture. */
export function isPicture(source: string): boolean {
  return /^data:image\/(png|jpeg);base64,[A-Za-z0-9+/]+=*$/.test(source);
}

function pictureIn(bytes: Uint8Array): string | undefined {
  const [type] = Object.entries(PICTURE_MARKS).find(([, mark]) => mark.every((byte, at) => bytes[at] === byte)) ?? [];
  if (!type) return undefined;
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return `data:image/${type};base64,${btoa(binary)}`;
}

/** Reads bytes as editors save them: UTF-8, UTF-16 with its mark, or else Windows-1252. A picture becomes a `data:` address. */
export function decode(bytes: Uint8Array): Source {
  if (bytes.length > LIMITS.fileBytes) return { unreadable: 'too-large' };
  const picture = pictureIn(bytes);
  if (picture) return picture;
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Some versions of Node read this encoding as Latin-1, which differs in these 32 characters.
    const high = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';
    return new TextDecoder('latin1')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (char) => high.charAt(char.charCodeAt(0) - 0x80));
  }
}

/**
 * Runs the gate for a host that reads files asynchronously, and runs it again whenever it has asked for files not yet
 * fetched. If `likely` holds all that it will ask for, as the last run's `sources` mostly do, it runs once.
 */
export async function withFiles<T>(
  read: (path: string) => Promise<Source>,
  use: (files: Files) => T,
  likely: string[] = [],
): Promise<{ result: T; sources: Record<string, Source> }> {
  const fetched = new Map<string, Source>();
  for (let wanted = likely; ; ) {
    for (const path of wanted) fetched.set(path, await read(path));
    const asked = new Map<string, Source>();
    const result = use((path) => {
      const source = fetched.get(path) ?? { unreadable: 'missing' };
      asked.set(path, source);
      return source;
    });
    wanted = [...asked.keys()].filter((path) => !fetched.has(path));
    if (wanted.length === 0) return { result, sources: Object.fromEntries(asked) };
  }
}
