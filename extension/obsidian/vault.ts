// The vault as the engine sees it. A path starts with `/`, so that no `..` leads out of the vault.
import { type App, MarkdownView, normalizePath, type TAbstractFile, type TFile } from 'obsidian';
import { EditError, inNote, type Splice, spliced } from '../../engine/content/editing/edits';
import { BUNDLED, baseName, decode, kindOf, noteOf, type Source } from '../../engine/content/files';
import { own } from '../../engine/core/data';
import { LIMITS } from '../../engine/core/limits';
import { type Name, pathsFor, spellingsOf } from './naming';

export function pathOf({ path }: TAbstractFile): string {
  return `/${path}`;
}

export function fileAt({ vault }: App, path: string): TFile | null {
  return path.startsWith('/') ? vault.getFileByPath(normalizePath(path)) : null;
}

export function exists(app: App, path: string): boolean {
  return Object.hasOwn(ORRERY_BUNDLED, path) || fileAt(app, path) !== null;
}

function linked({ metadataCache }: App, file: string, note: string): string | undefined {
  const found = spellingsOf(file).map((each) => metadataCache.getFirstLinkpathDest(each, note.slice(1)));
  return found.flatMap((each) => (each ? pathOf(each) : [])).find(kindOf);
}

function anywhere({ vault }: App, file: string): string | undefined {
  const paths = vault.getFiles().flatMap((each) => (/\.ya?ml$/i.test(each.path) ? pathOf(each) : []));
  return spellingsOf(`/${file}`.toLowerCase()).flatMap((end) =>
    paths.filter((path) => path.toLowerCase().endsWith(end)),
  )[0];
}

/** The file that a block in this note names. Obsidian does not promise to follow a link to a file that it cannot open. */
export function fileNamed(app: App, { file, isWikilink }: Name, note: string): string | undefined {
  const nearby = pathsFor(file, note).find((path) => exists(app, path));
  return isWikilink ? (linked(app, file, note) ?? nearby ?? anywhere(app, file)) : nearby;
}

export async function read(app: App, path: string): Promise<Source> {
  if (path.startsWith(BUNDLED)) return own(ORRERY_BUNDLED, path) ?? { unreadable: 'missing' };
  const file = fileAt(app, path);
  if (!file) return { unreadable: app.vault.getFolderByPath(normalizePath(path)) ? 'not-a-file' : 'missing' };
  if (file.stat.size > LIMITS.fileBytes) return { unreadable: 'too-large' };
  try {
    return decode(new Uint8Array(await app.vault.readBinary(file)));
  } catch {
    return { unreadable: fileAt(app, path) ? 'denied' : 'missing' };
  }
}

/** With what has been typed and not yet saved. */
export async function textOfNote(app: App, note: TFile): Promise<string> {
  // A tab in the background may have no view yet.
  const views = app.workspace.getLeavesOfType('markdown').map(({ view }) => view);
  const open = [app.workspace.getActiveViewOfType(MarkdownView), ...views].find(
    (view): view is MarkdownView => view instanceof MarkdownView && view.file === note,
  );
  return open?.getViewData() || app.vault.cachedRead(note).catch(() => '');
}

/** The plugin's only write to the vault. It changes a file whose text is still `old`, or makes it. */
export async function edit(app: App, path: string, old: Source, splice: Splice): Promise<void> {
  if (noteOf(path) || !kindOf(path)) throw new EditError(inNote(path));
  const file = fileAt(app, path);
  const explain = (thrown: Error): never => {
    if (thrown instanceof EditError) throw thrown;
    throw new EditError(
      `${baseName(path)} could not be written. Check that the vault is writable and has room. Obsidian said: ${thrown.message}`,
    );
  };
  if (typeof old !== 'string' && !file) {
    await app.vault.create(normalizePath(path), splice.text).catch(explain);
    return;
  }
  const changed = new EditError('The file changed just now. Try again.');
  if (typeof old !== 'string' || !file) throw changed;
  await app.vault
    .process(file, (text) => {
      const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
      if (text === mark + old) return mark + spliced(old, splice);
      if (!text.includes('\uFFFD') && !text.includes('\0')) throw changed;
      throw new EditError(`Obsidian writes only UTF-8. Save ${baseName(path)} as that in another program first.`);
    })
    .catch(explain);
}
