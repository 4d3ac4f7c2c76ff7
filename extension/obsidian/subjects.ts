// What a table shows, worked out afresh after each change in the vault.
import type { App } from 'obsidian';
import { BUNDLED, baseName, blockPath, FILE_KINDS, kindOf, suffixes } from '../../engine/content/files';
import { quoted, unknown } from '../../engine/core/words';
import type { Block, Games } from './blocks';
import { kindIn, nameIn } from './naming';
import { exists, fileNamed } from './vault';

export interface Subject {
  path: string;
  /** The content of a block that holds its own. */
  text?: string;
  /** Where saves go, with a `/` at the end. */
  folder: string;
  games: Games;
  /** Which of `games` is played. */
  key: string;
  /** The name of the playtest to open. */
  playtest?: string;
  remark?: string;
}

export const SYNC_HINT = 'If it is on another device, turn on "Sync all other types" in the settings of Obsidian Sync.';

const EMPTY =
  'Write a scenario here, starting with `game:`, or name one: `[[my-game.scenario.yaml]]` or `orrery:GAME/standard`.';

function folderOf(path: string): string {
  return path.startsWith(BUNDLED) ? '/' : path.slice(0, path.lastIndexOf('/') + 1);
}

function notFound(name: string): string {
  if (name.startsWith(BUNDLED)) {
    const names = Object.keys(ORRERY_BUNDLED).map((path) => path.replace(/\.\w+\.yaml$/, ''));
    return unknown('bundled file', name, new Set(names));
  }
  if (kindOf(name)) return `${quoted(name)} is not in this vault. ${SYNC_HINT}`;
  return `Nothing that can be played is called ${quoted(name)}. Such a file's name ends in ${suffixes(FILE_KINDS)}. ${SYNC_HINT}`;
}

/** A text says why there is nothing to show. */
export function subjectOfFile(app: App, path: string, games: Games): Subject | string {
  return exists(app, path) ? { path, folder: folderOf(path), games, key: path } : notFound(path.replace(/^\//, ''));
}

export function subjectOfBlock(app: App, note: string, block: Block): Subject | string {
  const { text, line = 0, number, games } = block;
  const name = nameIn(text);
  if (!name) {
    const kind = kindIn(text);
    // A canvas has blocks too.
    const path = blockPath(note.replace(/(\.md)?$/i, '.md'), number, kind);
    // Blank lines stand for the note above, so that every line has the number that it has there.
    return { path, text: `${'\n'.repeat(line)}${text}\n`, folder: folderOf(note), games, key: kind };
  }
  if (name.file === '') return EMPTY;
  // Obsidian does not update the links in a code block, and nor may we.
  const named = fileNamed(app, name, note);
  const path = named ?? block.file;
  if (!path || !exists(app, path)) return notFound(name.file);
  block.file = path;
  return {
    path,
    folder: folderOf(path.startsWith(BUNDLED) ? note : path),
    games,
    key: path,
    playtest: name.playtest,
    remark: named
      ? undefined
      : `${quoted(name.file)} is now ${quoted(path.slice(1))}. To keep this block working everywhere, write \`[[${baseName(path)}]]\` in it.`,
  };
}
