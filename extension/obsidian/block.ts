// An `orrery` code block, for as long as Obsidian shows it. Its game is in the memory, and outlives it.
import { type MarkdownPostProcessorContext, MarkdownRenderChild, type TFile } from 'obsidian';
import type { Block } from './blocks';
import { sameWords } from './fences';
import { openPane } from './pane';
import { type Subject, subjectOfBlock } from './subjects';
import { type Holder, Table } from './table';
import type { Tables } from './tables';
import { pathOf, textOfNote } from './vault';

export class BlockView extends MarkdownRenderChild implements Holder {
  private block?: Block;
  /** Its path follows a rename, which the context's does not. */
  private readonly file: TFile | null;

  constructor(
    private readonly tables: Tables,
    private readonly source: string,
    element: HTMLElement,
    private readonly context: MarkdownPostProcessorContext,
  ) {
    super(element);
    this.file = tables.app.vault.getFileByPath(context.sourcePath);
  }

  override onload(): void {
    this.addChild(new Table(this.tables, this.containerEl.createDiv(), this));
  }

  async subject(): Promise<Subject | string> {
    const { app, memory } = this.tables;
    const text = this.file ? await textOfNote(app, this.file) : '';
    const blocks = memory.blocksOf(this.note, text);
    if (this.block?.line === undefined) this.block = this.among(blocks) ?? memory.strayBlock(this.note, this.source);
    return subjectOfBlock(app, this.note, this.block);
  }

  openPane(): void {
    if (this.block) void openPane(this.tables.app, { note: this.note.slice(1), block: this.block.number });
  }

  private get note(): string {
    return this.file ? pathOf(this.file) : `/${this.context.sourcePath || 'Note'}`;
  }

  /** In a callout, the section is missing or is the whole callout. Twins there go to the views in turn. */
  private among(blocks: Block[]): Block | undefined {
    const twins = blocks.filter(({ text, line }) => line !== undefined && sameWords(text, this.source));
    const section = this.context.getSectionInfo(this.containerEl);
    const near = twins.filter(({ line = 0 }) => section && line > section.lineStart && line <= section.lineEnd + 1);
    const likely = near.length > 0 ? near : twins;
    const taken = [...this.tables.all].map(
      ({ holder }) => holder instanceof BlockView && holder.context.docId === this.context.docId && holder.block,
    );
    return likely.find((block) => !taken.includes(block)) ?? likely[0];
  }
}
