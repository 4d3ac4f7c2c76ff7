// Every table that is open, and what they have in common.
import { type App, Component, debounce, ItemView, type TAbstractFile } from 'obsidian';
import type { Kept } from '../../webview/protocol';
import type { Memory } from './memory';
import type { Sitting } from './sitting';
import type { Table } from './table';
import { pathOf } from './vault';

/** Long enough for a burst of typing to finish, short enough to feel at once. */
const PAUSE_MS = 200;

export class Tables extends Component {
  readonly all = new Set<Table>();
  private readonly used = new WeakSet<Table>();
  private changed = new Set<string>();
  private readonly updateSoon = debounce(() => this.update(), PAUSE_MS, true);

  constructor(
    readonly app: App,
    readonly memory: Memory,
  ) {
    super();
  }

  override onload(): void {
    const { vault, workspace } = this.app;
    const changed = (file: TAbstractFile): void => this.change(pathOf(file));
    this.registerEvent(vault.on('create', changed));
    this.registerEvent(vault.on('modify', changed));
    this.registerEvent(
      vault.on('delete', (file) => {
        this.memory.deleted(pathOf(file));
        changed(file);
      }),
    );
    this.registerEvent(
      vault.on('rename', (file, from) => {
        this.memory.renamed(`/${from}`, pathOf(file));
        this.change(`/${from}`);
        changed(file);
      }),
    );
    this.registerEvent(workspace.on('editor-change', (_, { file }) => file && changed(file)));
    this.registerEvent(
      workspace.on('css-change', () => {
        for (const { frame } of this.all) frame.takeTheme();
      }),
    );
    // A file may have come between a table's first look and now.
    this.change('');
  }

  /** Blocks belong to their notes, and would outlive the plugin. */
  close(): void {
    this.updateSoon.cancel();
    for (const table of [...this.all]) table.unload();
    this.memory.close();
  }

  use(table: Table): void {
    this.used.add(table);
    if (this.all.delete(table)) this.all.add(table);
  }

  /** The game that a command is about: the last one touched or, with none, the only one in front. */
  get current(): Sitting | undefined {
    const playing = [...this.all].filter(({ sitting }) => sitting?.store.state.timeline);
    const view = this.app.workspace.getActiveViewOfType(ItemView);
    const [only, second] = playing.filter(({ element }) => view?.containerEl.contains(element));
    return (playing.findLast((table) => this.used.has(table)) ?? (second ? undefined : only))?.sitting;
  }

  keep(from: Sitting, kept: Kept): void {
    const { games, key } = from.subject;
    this.memory.keep(games, key, kept);
    for (const { sitting } of this.all) {
      if (sitting !== from && sitting?.subject.games === games && sitting.subject.key === key) sitting.mirror(kept);
    }
  }

  private change(path: string): void {
    if (this.all.size === 0) return;
    this.changed.add(path.normalize());
    this.updateSoon();
  }

  private update(): void {
    const paths = [...this.changed];
    this.changed = new Set();
    const changed = (path: string): boolean => paths.some((each) => `${path.normalize()}/`.startsWith(`${each}/`));
    for (const table of this.all) void table.update(changed);
  }
}
