// Which block of a note is which, from one edit to the next. A note is never written to, so a block has no id in it.
import type { Kept } from '../../webview/protocol';
import type { Fence } from './fences';

/** Games in progress, by the file that they are on. */
export type Games = Record<string, Kept>;

export interface Block {
  /** It stays the same when other blocks come and go. */
  number: number;
  text: string;
  /** As in `Fence`. Missing while the block is not in the note's text. */
  line?: number;
  /** The file that this text was last found to name, where it is now. */
  file?: string;
  games: Games;
}

/** Blocks that have left a note wait to be pasted back. */
const MOST_GONE = 20;

export function isPlayed({ games }: Block): boolean {
  return Object.keys(games).length > 0;
}

export function newBlock(others: Block[], text: string): Block {
  return { number: others.reduce((most, { number }) => Math.max(most, number), 0) + 1, text, games: {} };
}

/** The blocks of a note that now has these fences: the same objects, brought up to date, and after them those gone. */
export function followed(blocks: Block[], fences: Fence[]): Block[] {
  const old = blocks.filter(({ line }) => line !== undefined);
  const free = new Set(blocks);
  const paired: (Block | undefined)[] = fences.map(() => undefined);
  const pair = (at: number, block: Block | undefined): boolean => {
    if (!block || paired[at] || !free.delete(block)) return false;
    paired[at] = block;
    return true;
  };
  const pairSame = (at: number, block: Block | undefined): boolean =>
    block?.text === fences[at]?.text && pair(at, block);
  // From both ends first, which tells twins apart when one of them is edited.
  for (let at = 0; pairSame(at, old[at]); ) at++;
  for (let back = 1; pairSame(fences.length - back, old[old.length - back]); ) back++;
  const known = blocks.filter((block) => block.line !== undefined || isPlayed(block));
  for (const at of fences.keys()) known.some((block) => pairSame(at, block));
  // A new text is an edit of the block that stood in its place.
  for (const at of fences.keys()) {
    const before = paired[at - 1];
    if (at === 0 || (before && old.includes(before))) pair(at, old[before ? old.indexOf(before) + 1 : 0]);
  }
  const all = [...blocks];
  const present = fences.map(({ text, line }, at) => {
    const block = paired[at] ?? newBlock(all, text);
    all.push(block);
    return Object.assign(block, { text, line, file: block.text === text ? block.file : undefined });
  });
  const gone = [...free].sort((one, other) => Number(isPlayed(other)) - Number(isPlayed(one)));
  for (const block of gone) block.line = undefined;
  return [...present, ...gone.slice(0, MOST_GONE)];
}
