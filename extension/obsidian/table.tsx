// The playtester in one element of the app: a block of a note, or a pane.
import { Component } from 'obsidian';
import { render } from 'preact';
import { noteOf } from '../../engine/content/files';
import type { Span } from '../../engine/core/source';
import { Bar } from './bar';
import { Frame } from './frame';
import type { Sitting } from './sitting';
import type { Subject } from './subjects';
import type { Tables } from './tables';
import { fileAt } from './vault';

/** Whatever a table is in. */
export interface Holder {
  /** What to show now, or why there is nothing. */
  subject(): Promise<Subject | string>;
  openPane?(): void;
}

export class Table extends Component {
  sitting?: Sitting;
  readonly frame: Frame;
  private readonly bar: HTMLElement;
  private refusal?: string;
  /** From when it is first on the page. A long note has blocks that nobody scrolls to. */
  private isLive = false;
  private updating: Promise<void> = Promise.resolve();

  constructor(
    private readonly tables: Tables,
    readonly element: HTMLElement,
    readonly holder: Holder,
  ) {
    super();
    element.addClass('orrery-table');
    this.bar = element.createDiv('orrery-bar');
    this.frame = new Frame(element.createDiv('orrery-frame'), {
      opened: () => {
        this.isLive = true;
        this.draw();
        void this.update();
      },
      closed: (root) => {
        render(null, root);
        // A flick in flight has been played already, and bots wait to be told.
        this.sitting?.store.set({ showing: undefined, fresh: [], dialog: undefined, playedHere: false, bots: {} });
      },
      used: () => tables.use(this),
    });
  }

  override onload(): void {
    this.tables.all.add(this);
    this.addChild(this.frame);
  }

  override onunload(): void {
    this.tables.all.delete(this);
    this.isLive = false;
    this.sitting = undefined;
    render(null, this.bar);
    this.element.remove();
  }

  /** `changed` says whether a file is among those that have. */
  update(changed: (path: string) => boolean = () => false): Promise<void> {
    this.updating = this.updating
      .then(async () => {
        const subject = this.isLive && (await this.holder.subject());
        if (subject) await this.show(subject, changed);
      })
      .catch((thrown: unknown) => this.show(`That did not work: ${thrown}`, changed));
    return this.updating;
  }

  private async show(subject: Subject | string, changed: (path: string) => boolean): Promise<void> {
    // The games and the page are in main.js, but are first run here, so that Obsidian starts without them.
    const { Sitting } = await import('./sitting');
    if (!this.isLive) return;
    const { sitting, tables } = this;
    this.refusal = typeof subject === 'string' ? subject : undefined;
    if (typeof subject === 'string') this.sitting = undefined;
    else if (sitting?.isOn(subject)) sitting.follow(subject, changed);
    else {
      const fresh: Sitting = new Sitting(tables.app, subject, {
        keep: (kept) => tables.keep(fresh, kept),
        checked: () => this.drawBar(),
      });
      this.sitting = fresh;
    }
    if (this.sitting === sitting) this.drawBar();
    else this.draw();
  }

  private draw(): void {
    const { root } = this.frame;
    this.drawBar();
    if (!root) return;
    render(null, root);
    this.sitting?.drawIn(root);
  }

  private drawBar(): void {
    if (!this.isLive) return;
    const { sitting, refusal, holder } = this;
    this.element.toggleClass('orrery-refused', refusal !== undefined);
    this.element.toggleClass('orrery-unset', Boolean(sitting?.problems.length) && !sitting?.store.state.timeline);
    render(
      <Bar
        path={sitting?.subject.path}
        remarks={refusal ? [refusal] : (sitting?.remarks ?? [])}
        problems={sitting?.problems ?? []}
        reveal={(source) => this.reveal(source)}
        openPane={holder.openPane && (() => this.openPane())}
      />,
      this.bar,
    );
  }

  private openPane(): void {
    // Only a block with a kept game is remembered, and the pane must find this one again after a restart.
    this.sitting?.store.prefer({});
    this.holder.openPane?.();
  }

  /** Obsidian edits notes alone, so a line of any other file is shown at the table. */
  private reveal(source: Span): void {
    const { app } = this.tables;
    const note = fileAt(app, noteOf(source.file) ?? '');
    if (note) void app.workspace.getLeaf().openFile(note, { eState: { line: source.line - 1 } });
    else this.sitting?.store.reveal(source);
  }
}
