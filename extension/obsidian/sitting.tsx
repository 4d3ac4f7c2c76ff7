// One game at one table: the page's half of the protocol joined to the host's. It outlives the frame's documents.
import { type App, Notice } from 'obsidian';
import { render } from 'preact';
import { checkFile } from '../../engine/content/check';
import { BUNDLED, playtestFileFor } from '../../engine/content/files';
import type { Problem } from '../../engine/content/problem';
import { own, sure } from '../../engine/core/data';
import { unknown } from '../../engine/core/words';
import { App as Page } from '../../webview/app';
import { VIEWS } from '../../webview/boards';
import { Session } from '../../webview/host/session';
import { suggestions } from '../../webview/panels/keep';
import type { Kept, ToPage } from '../../webview/protocol';
import { playOf } from '../../webview/state/play';
import { Store } from '../../webview/state/store';
import { windowOf } from '../../webview/windows';
import { type Subject, SYNC_HINT } from './subjects';
import { edit, read } from './vault';
import '../../webview/styles';
import './narrow.css';

interface Watcher {
  keep(kept: Kept): void;
  /** The problems or remarks may have changed. */
  checked(): void;
}

export class Sitting {
  readonly store: Store = new Store((message) => void this.session.receive(message));
  /** With the warnings, which the page works out only in its other views. */
  problems: Problem[] = [];
  private readonly session: Session;

  constructor(
    app: App,
    public subject: Subject,
    private readonly watcher: Watcher,
  ) {
    const { path, folder, games, key, playtest } = subject;
    this.session = new Session(path, {
      folder,
      read: async (each) => (each === path ? this.subject.text : undefined) ?? read(app, each),
      edit: (each, old, splice) => edit(app, each, old, splice),
      post: (message) => this.hear(message),
      kept: () => ({ games: {}, ...own(games, key), ...(playtest && { key: playtest }) }),
      keep: (kept) => watcher.keep(kept),
      // The Lab view is not offered: its runs would share one thread with the typing.
      lab: { state: {}, receive: async () => undefined },
    });
    this.store.send({ type: 'ready' });
  }

  get remarks(): string[] {
    const { remark, playtest } = this.subject;
    const { sources, opened } = this.store.state;
    const names = opened && (opened.playtest?.all ?? []);
    const lacksFile = Object.entries(sources).some(
      ([path, source]) => !path.startsWith(BUNDLED) && typeof source !== 'string' && source.unreadable === 'missing',
    );
    return [
      remark,
      playtest && names && !names.includes(playtest) && unknown('playtest', playtest, names),
      lacksFile && `A file is missing. ${SYNC_HINT}`,
    ].filter((each): each is string => Boolean(each));
  }

  drawIn(root: HTMLElement): void {
    this.store.window = windowOf(root);
    render(<Page store={this.store} />, root);
  }

  /** Whether this is the same game, in whatever state its files are. */
  isOn(other: Subject): boolean {
    return (['path', 'folder', 'games', 'playtest'] as const).every((part) => this.subject[part] === other[part]);
  }

  follow(subject: Subject, changed: (path: string) => boolean): void {
    const typed = subject.text !== this.subject.text;
    this.subject = subject;
    if (typed || Object.keys(this.session.sources).some(changed)) void this.session.refresh();
    for (const path of [...this.session.art].filter(changed)) void this.session.refreshArt(path);
  }

  /** The same game has been played on at another table. */
  mirror(kept: Kept): void {
    this.session.tell({ type: 'kept', kept });
  }

  /** As the Save tab would with nothing typed in it. The table may be out of sight, so the app gives the answer too. */
  async savePlaytest(): Promise<void> {
    const { state } = this.store;
    const { timeline, opened, path } = state;
    if (!timeline) return;
    const view = sure(VIEWS.get(timeline.scenario.game.id), 'a board');
    const expected = suggestions(playOf(timeline, state, view));
    const steps = [...timeline.taken, ...(Object.keys(expected).length > 0 ? [{ expect: expected }] : [])];
    const name = `${timeline.scenario.name}, turn ${timeline.position.state.turnNumber}`;
    const file = playtestFileFor(path);
    await this.session.receive({ type: 'save-playtest', index: opened?.index, file, name, steps });
    const { notice } = this.store.state;
    if (notice) new Notice(notice.text.replaceAll('`', ''));
    if (!notice?.ok) this.store.prefer({ view: 'play', tab: 'keep' });
  }

  private hear(message: ToPage): void {
    this.store.receive(message);
    if (message.type !== 'files') return;
    this.problems = checkFile((path) => own(message.sources, path) ?? { unreadable: 'missing' }, message.path);
    this.watcher.checked();
  }
}
