// Every write to a disk. One that fails leaves the old file whole, and says what to do.
import { isUtf8 } from 'node:buffer';
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { EditError, refuseBundled, type Splice, spliced } from '../engine/content/editing/edits';
import { baseName, decode, type Source } from '../engine/content/files';
import { diskPath, readFromDisk } from './disk';

type Content = string | Uint8Array;

const FULL = 'the disk is full. Free some space, and try again';
const READ_ONLY = 'it or its folder is read-only. Change that, or write somewhere else';
const IN_THE_WAY = 'a part of its path is not a folder. Write somewhere else';

const REASONS = new Map([
  ['ENOSPC', FULL],
  ['EDQUOT', FULL],
  ['EFBIG', 'it is larger than this disk allows. Write somewhere else'],
  ['EACCES', READ_ONLY],
  ['EROFS', READ_ONLY],
  // Windows says this of a file that is open in a viewer.
  ['EPERM', 'it is read-only, or open in another program. Close it there, or write somewhere else'],
  ['EBUSY', 'another program has it open. Close it there, and try again'],
  ['ENOTDIR', IN_THE_WAY],
  ['EEXIST', IN_THE_WAY],
  ['ENAMETOOLONG', 'its name is too long. Choose a shorter one'],
]);

function explained<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (thrown) {
    const { code, syscall } = thrown as NodeJS.ErrnoException;
    if (!syscall) throw thrown;
    const reason = REASONS.get(code ?? '') ?? `the system said ${code}. Try again, or write somewhere else`;
    throw new EditError(`${basename(path)} could not be written: ${reason}.`);
  }
}

/** The file that a write to this path replaces, with its permissions if it is there. */
function targetOf(path: string): { target: string; mode?: number } {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (!old) return { target: path };
  if (!old.isFile()) throw new EditError(`${basename(path)} is not a regular file. Choose another name.`);
  // A rename would replace a read-only file, or a link, without a word.
  fs.accessSync(path, fs.constants.W_OK);
  return { target: fs.realpathSync(path), mode: old.mode };
}

/** Each is written out beside its place before any is moved in, so that a full disk changes none of them. */
export function writeTogether(files: Iterable<[path: string, content: Content]>): void {
  const drafts: { draft: string; target: string }[] = [];
  try {
    for (const [path, content] of files) {
      explained(path, () => {
        const { target, mode } = targetOf(path);
        const draft = join(dirname(target), `.orrery-${randomBytes(4).toString('hex')}.tmp`);
        fs.mkdirSync(dirname(target), { recursive: true });
        const file = fs.openSync(draft, 'wx', mode);
        drafts.push({ draft, target });
        try {
          fs.writeFileSync(file, content);
          // Or a power cut just after the rename could leave an empty file.
          fs.fsyncSync(file);
        } finally {
          fs.closeSync(file);
        }
        if (mode !== undefined && fs.statSync(draft).mode !== mode) fs.chmodSync(draft, mode);
      });
    }
    for (const { draft, target } of drafts) explained(target, () => fs.renameSync(draft, target));
  } finally {
    for (const { draft } of drafts) fs.rmSync(draft, { force: true });
  }
}

/** A reader sees the old file or the new one, never half of either. */
export function writeAtomically(path: string, content: Content): void {
  writeTogether([[path, content]]);
}

/** Undefined if the text has a character that Windows-1252 lacks. */
function inWindows1252(text: string): Uint8Array | undefined {
  const alphabet = String(decode(Uint8Array.from({ length: 255 }, (_, index) => index + 1)));
  const bytes = Uint8Array.from(text, (char) => alphabet.indexOf(char) + 1);
  return decode(bytes) === text ? bytes : undefined;
}

/** Edits a file whose text is `old`, or makes it. Its encoding stays, unless that is Windows-1252 and cannot hold the edit. */
export function editOnDisk(path: string, old: Source, splice: Splice): void {
  refuseBundled(path);
  if (JSON.stringify(readFromDisk(path)) !== JSON.stringify(old)) {
    throw new EditError('The file changed just now. Try again.');
  }
  if (typeof old !== 'string' && old.unreadable !== 'missing') {
    throw new EditError(`${baseName(path)} is there, but cannot be read. Choose another name.`);
  }
  const text = spliced(typeof old === 'string' ? old : '', splice);
  const bytes = typeof old === 'string' ? fs.readFileSync(diskPath(path)) : Buffer.alloc(0);
  const mark = bytes.toString('hex', 0, 2);
  const marked = `\uFEFF${text}`;
  if (mark === 'fffe') writeAtomically(diskPath(path), Buffer.from(marked, 'utf16le'));
  else if (mark === 'feff') writeAtomically(diskPath(path), Buffer.from(marked, 'utf16le').swap16());
  else if (!isUtf8(bytes)) writeAtomically(diskPath(path), inWindows1252(text) ?? text);
  else writeAtomically(diskPath(path), mark === 'efbb' ? marked : text);
}
