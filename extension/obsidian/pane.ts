// The playtester in a pane of its own, on a file or on a block of a note.
import { type App, ItemView, type ViewStateResult, type WorkspaceLeaf } from 'obsidian';
import { afterRename, BUNDLED, baseName, stemOf } from '../../engine/content/files';
import { type Subject, subjectOfBlock, subjectOfFile } from './subjects';
import { type Holder, Table } from './table';
import type { Tables } from './tables';
import { fileAt, textOfNote } from './vault';

export const PANE = 'orrery';
export const ICON = 'orbit';

/** Paths are as Obsidian writes them, since it sets `file` itself when it opens one here. */
type PaneState = { file?: string; note?: string; block?: number };

/** A pane that shows this already comes to the front. */
export async function openPane({ workspace }: App, state: PaneState): Promise<void> {
  // A tab in the background may have no view yet, but it has its state.
  const open = workspace.getLeavesOfType(PANE).find((leaf) => {
    const { file, note, block } = leaf.getViewState().state ?? {};
    return file === state.file && note === state.note && block === state.block;
  });
  const leaf = open ?? workspace.getLeaf('split');
  if (!open) await leaf.setViewState({ type: PANE, state, active: true });
  await workspace.revealLeaf(leaf);
  if (leaf.view instanceof Pane) leaf.view.use();
}

/** By way of the leaf, which then gives its tab the new name, and has a state even before it has a view. */
export function followRename({ workspace }: App, from: string, to: string): void {
  for (const leaf of workspace.getLeavesOfType(PANE)) {
    const state: PaneState = leaf.getViewState().state ?? {};
    const part = state.file ? 'file' : 'note';
    const path = state[part] && afterRename(state[part], from, to);
    if (path !== state[part]) void leaf.setViewState({ type: PANE, state: { ...state, [part]: path } });
  }
}

export class Pane extends ItemView implements Holder {
  private shown: PaneState = {};
  private table?: Table;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly tables: Tables,
  ) {
    super(leaf);
  }

  getViewType(): string {
    return PANE;
  }

  override getIcon(): string {
    return ICON;
  }

  getDisplayText(): string {
    // Obsidian asks while it is still making the view.
    const { file, note } = this.shown ?? {};
    const name = file ? stemOf(file) : note && baseName(note).replace(/\.md$/, '');
    return name ? `Playtest: ${name}` : 'Orrery';
  }

  override getState(): PaneState {
    return { ...this.shown };
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    const { file, note, block } = (state ?? {}) as Record<string, unknown>;
    if (typeof file === 'string') this.shown = { file };
    else if (typeof note === 'string') this.shown = { note, block: Number(block) };
    await super.setState(state, result);
    await this.table?.update();
  }

  protected override async onOpen(): Promise<void> {
    this.contentEl.addClass('orrery-pane');
    this.table = this.addChild(new Table(this.tables, this.contentEl.createDiv(), this));
  }

  use(): void {
    if (this.table) this.tables.use(this.table);
  }

  async subject(): Promise<Subject | string> {
    const { app, memory } = this.tables;
    const { file, note, block: wanted } = this.shown;
    if (file) return subjectOfFile(app, file.startsWith(BUNDLED) ? file : `/${file}`, memory.panes);
    if (!note) return 'Choose what to play with "Orrery: Open a scenario in a pane".';
    const found = fileAt(app, `/${note}`);
    const blocks = found ? memory.blocksOf(`/${note}`, await textOfNote(app, found)) : [];
    const block = blocks.find(({ number }) => number === wanted);
    const gone = `This block is no longer in ${baseName(note)}.`;
    const subject = block ? subjectOfBlock(app, `/${note}`, block) : gone;
    if (typeof subject === 'string' || block?.line !== undefined) return subject;
    return { ...subject, remark: `${gone} This is how it last was.` };
  }
}
