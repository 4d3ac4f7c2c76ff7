// What the plugin remembers, in its own data.json: every game in progress, and its one setting.
import { afterRename } from '../../engine/content/files';
import { NEWEST, tooNew } from '../../engine/content/format';
import { isMapping, type Json } from '../../engine/core/data';
import type { Kept } from '../../webview/protocol';
import { after } from '../../webview/windows';
import { type Block, followed, type Games, isPlayed, newBlock } from './blocks';
import { fencesIn } from './fences';
import { soundGames, soundNotes } from './spoilt';

interface Data {
  format: number;
  opensYaml: boolean;
  panes: Games;
  notes: Record<string, Block[]>;
}

/** The oldest go first. */
const MOST_GAMES = 100;
const MOST_NOTES = 200;
const SAVE_EVERY_MS = 2000;

export class Memory {
  opensYaml: boolean;
  /** Sync may bring the data of a later plugin from another device. It is left as it is. */
  readonly isTooNew: boolean;
  /** The games of the panes that were opened on a file. */
  readonly panes: Games;
  private readonly notes: Map<string, Block[]>;
  private stopWaiting?: () => void;
  private closed = false;

  constructor(
    data: Json,
    private readonly write: (data: Data) => void,
  ) {
    this.isTooNew = tooNew(data) !== undefined;
    const { opensYaml, panes, notes } = isMapping(data) && !this.isTooNew ? data : {};
    this.opensYaml = opensYaml === true;
    this.panes = soundGames(panes);
    this.notes = soundNotes(notes);
  }

  /** The blocks of a note that now has this text. */
  blocksOf(note: string, text: string): Block[] {
    const blocks = followed(this.notes.get(note) ?? [], fencesIn(text));
    this.notes.delete(note);
    this.notes.set(note, blocks);
    return blocks;
  }

  /** For a block that is not in its note's text, such as one that another plugin has written. */
  strayBlock(note: string, text: string): Block {
    const blocks = this.notes.get(note) ?? [];
    const block = blocks.find((each) => each.text === text) ?? newBlock(blocks, text);
    if (!blocks.includes(block)) this.notes.set(note, [...blocks, block]);
    return block;
  }

  keep(games: Games, key: string, kept: Kept): void {
    delete games[key];
    games[key] = kept;
    for (const old of Object.keys(games).slice(0, -MOST_GAMES)) delete games[old];
    this.changed();
  }

  renamed(from: string, to: string): void {
    const moved = (path: string): string => afterRename(path, from, to);
    const before = JSON.stringify(this.paths());
    for (const [note, blocks] of [...this.notes].filter(([each]) => moved(each) !== each)) {
      this.notes.delete(note);
      this.notes.set(moved(note), blocks);
    }
    const blocks = [...this.notes.values()].flat();
    for (const block of blocks) block.file &&= moved(block.file);
    for (const games of [this.panes, ...blocks.map((block) => block.games)]) {
      for (const [path, kept] of Object.entries(games).filter(([each]) => moved(each) !== each)) {
        delete games[path];
        games[moved(path)] = kept;
      }
    }
    if (JSON.stringify(this.paths()) !== before) this.changed();
  }

  /** Games stay, since git and Sync often take a file away and bring it back. Only the same blocks get them again. */
  deleted(note: string): void {
    if (!this.notes.has(note)) return;
    this.blocksOf(note, '');
    this.changed();
  }

  changed(): void {
    if (this.closed) this.save();
    else this.stopWaiting ??= after(window, SAVE_EVERY_MS, () => this.save());
  }

  close(): void {
    this.closed = true;
    if (this.stopWaiting) this.save();
  }

  private paths(): unknown[] {
    const notes = [...this.notes].map(([note, blocks]) => [note, blocks.map(({ file }) => file)]);
    return [Object.keys(this.panes), notes];
  }

  private save(): void {
    this.stopWaiting?.();
    this.stopWaiting = undefined;
    if (this.isTooNew) return;
    const notes = [...this.notes].filter(([, blocks]) => blocks.some((block) => isPlayed(block) || block.file));
    this.write({
      format: NEWEST.format,
      opensYaml: this.opensYaml,
      panes: this.panes,
      notes: Object.fromEntries(notes.slice(-MOST_NOTES)),
    });
  }
}
