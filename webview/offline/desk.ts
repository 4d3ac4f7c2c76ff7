// The host of an exported page, which is the file itself: it deals the games, and keeps them and the notes.
import { type Source, stemOf } from '../../engine/content/files';
import { distinct, own, range, sure } from '../../engine/core/data';
import { savedGame } from '../../engine/core/timeline';
import { isBegun, type Note, reportText, type TestersGame } from '../../engine/reports/write';
import { download } from '../download';
import type { ToHost } from '../protocol';
import { Store } from '../state/store';
import { faultOfDeal, type Handout, TABLE_KEY, TABLE_PATH, tableFiles } from './handout';
import { freshGame, type Notebook, randomWhole, shelve, unshelve } from './notebook';

const TRIED_DEALS = 20;

export class Desk {
  readonly store: Store = new Store((message) => this.receive(message));
  notebook: Notebook;
  /** Whether the notebook would outlive a reload. */
  isKept = false;
  private readonly key: string;

  constructor(readonly handout: Handout) {
    // Pages opened from files may all share one storage.
    this.key = `orrery ${handout.stamp.file} ${handout.stamp.fingerprint} ${handout.seed}`;
    this.notebook = unshelve(this.key) ?? { tester: '', games: [freshGame(handout.seed)], place: 0 };
    this.setTable(true);
    this.write({});
    // The same page in another tab must not write its older notebook over this one.
    addEventListener('storage', ({ key }) => {
      const notebook = key === this.key && unshelve(key);
      if (!notebook) return;
      this.notebook = notebook;
      this.setTable(false);
    });
    addEventListener('beforeunload', (event) => {
      const { unsaved, draft } = this.notebook;
      if (!this.isKept && (unsaved || draft?.text.trim())) event.preventDefault();
    });
  }

  get game(): TestersGame {
    return sure(this.notebook.games.at(-1), 'the game');
  }

  write(changes: Partial<Notebook>): void {
    this.notebook = { ...this.notebook, ...changes };
    this.isKept = shelve(this.key, this.notebook);
    this.store.set({});
  }

  /** A scenario's `given` may not fit every deal. */
  dealAfresh(): void {
    const seed = range(TRIED_DEALS)
      .map(randomWhole)
      .find((each) => !faultOfDeal(this.handout, each));
    this.deal(seed ?? this.handout.seed);
    if (seed === undefined)
      this.store.set({ notice: { ok: true, text: 'This scenario fits only its own deal, so here is that again.' } });
  }

  /** Earlier games stay in the report. */
  deal(seed: number): void {
    this.addDraft();
    this.write({ games: [...this.notebook.games.filter(isBegun), freshGame(seed)], place: 0 });
    this.setTable(true);
    this.store.set({ dialog: undefined });
  }

  addNote(text: string, card?: string): void {
    const note: Note = { text, card, after: this.store.state.timeline?.taken ?? [] };
    this.amend({ notes: [...this.game.notes, note] }, { draft: undefined });
  }

  removeNote(note: Note): void {
    const games = this.notebook.games.map((game) => ({ ...game, notes: game.notes.filter((each) => each !== note) }));
    this.write({ games, unsaved: true });
  }

  /** A designer would not want to take a bot's win for a person's. */
  botsMoveFor(players: string[]): void {
    const bots = distinct([...this.game.bots, ...players]);
    if (bots.length > this.game.bots.length) this.amend({ bots });
  }

  report(): string {
    this.addDraft();
    return reportText(this.notebook, this.handout.stamp, this.handout.reported, new Date().toISOString());
  }

  /** Gives the file's name, which differs from tester to tester and from minute to minute. */
  saveReport(): string {
    const time = new Date().toISOString().slice(0, 16).replace(':', '').replace('T', '-');
    const words = [stemOf(this.handout.stamp.file), this.notebook.tester].map((part) =>
      [...part].slice(0, 30).join(''),
    );
    const name = `${[...words, time]
      .join('-')
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')}.playtest.yaml`;
    download(name, this.report());
    this.write({ unsaved: false });
    return name;
  }

  /** A note that was left half typed belongs to the game on the table. */
  private addDraft(): void {
    const { draft } = this.notebook;
    if (draft?.text.trim()) this.addNote(draft.text.trim(), draft.card);
  }

  private amend(changes: Partial<TestersGame>, more?: Partial<Notebook>): void {
    this.write({ games: this.notebook.games.with(-1, { ...this.game, ...changes }), unsaved: true, ...more });
  }

  /** Bots play on only where the tester is looking. */
  private setTable(playedHere: boolean): void {
    const { place, preferences } = this.notebook;
    const branches = [...savedGame([]).branches, { name: 'Main line', steps: this.game.steps }];
    const kept = { games: { [TABLE_KEY]: { branches, current: 1, place } }, preferences };
    const sources = tableFiles(this.handout, this.game.seed);
    this.store.receive({ type: 'files', path: TABLE_PATH, sources, kept, hasEditor: false });
    const cleared = { drafts: undefined, eyes: undefined, seat: undefined, picking: undefined, notice: undefined };
    this.store.set({ ...cleared, bots: {}, playedHere });
    this.notebook = { ...this.notebook, games: this.notebook.games.with(-1, { ...this.game, ...this.played }) };
  }

  /** All of the line on show, however far back the tester is looking. */
  private get played(): Partial<TestersGame> {
    const { timeline } = this.store.state;
    const state = timeline?.line.positions.at(-1)?.state;
    if (!timeline || !state) return {};
    return { steps: timeline.line.steps.slice(0, timeline.end), outcome: state.outcome, turns: state.turnNumber };
  }

  private receive(message: ToHost): void {
    if (message.type === 'art') {
      const picture: Source = own(this.handout.art, message.path) ?? { unreadable: 'missing' };
      queueMicrotask(() => this.store.receive({ type: 'art', path: message.path, picture }));
    } else if (message.type === 'keep') {
      const { timeline, preferences } = this.store.state;
      const { played, notebook, game } = this;
      const moved = played.steps?.length !== game.steps.length || played.steps.at(-1) !== game.steps.at(-1);
      const now = { unsaved: notebook.unsaved || moved, welcomed: notebook.welcomed || moved };
      this.amend(played, { place: timeline?.at ?? 0, preferences, ...now });
    }
  }
}
