// Every way in which what the playtester knows can change.

import { hasErrors } from '../../engine/content/problem';
import { openTarget } from '../../engine/content/targets';
import { own } from '../../engine/core/data';
import type { Move } from '../../engine/core/moves';
import { pendingDecision } from '../../engine/core/run';
import { type ScriptStep, stepFor } from '../../engine/core/script';
import { PlayError, type Span } from '../../engine/core/source';
import { savedGame, Timeline } from '../../engine/core/timeline';
import { titled } from '../../engine/core/words';
import { dealing, handFor } from '../../engine/effects/piles';
import type { EffectTable } from '../../engine/effects/vocabulary';
import { filesOf, type Texts } from '../../engine/lab/request';
import { Gallery } from '../drawing/gallery';
import { IDLE } from '../lab/messages';
import { isSaving, type Kept, type ToHost, type ToPage } from '../protocol';
import type { TableWindow } from '../windows';
import type { Send } from './connect';
import { lookingAt } from './looking';
import { BLANK, type PageState, type Preferences } from './page-state';
import { faultOf, isVisit, openVisit, type Visit } from './visit';

export class Store {
  state: PageState = BLANK;
  onChange: (state: PageState) => void = () => undefined;
  readonly gallery = new Gallery((message) => this.send(message));
  /** Where the table is drawn. */
  window: TableWindow = globalThis as TableWindow;
  /** The files as they were when they last gave a table. */
  textsOnTable: Texts = { path: '', sources: {} };
  private kept: Kept = { games: {} };

  constructor(private readonly line: Send) {}

  /** A save is of the game on the table, so it names a visit. */
  send(message: ToHost): void {
    this.line(isSaving(message) ? { visit: this.state.visit, ...message } : message);
  }

  set(changes: Partial<PageState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this.state);
  }

  receive(message: ToPage): void {
    if (message.type === 'files') {
      const { path, sources, hasEditor, kept } = message;
      this.kept = kept ?? this.kept;
      this.set({ path, sources, hasEditor, preferences: { ...this.state.preferences, ...this.kept.preferences } });
      this.load();
    } else if (message.type === 'kept') {
      this.kept = message.kept;
      const { bots } = { ...this.state.preferences, ...this.kept.preferences };
      this.set({ playedHere: false, preferences: { ...this.state.preferences, bots } });
      this.load();
    } else if (message.type === 'open') {
      this.visit(undefined);
      this.open(message.index, message.step);
    } else if (message.type === 'show-campaign') {
      this.visit(undefined);
      this.prefer({ tab: 'campaign' });
    } else if (message.type === 'visit') this.visit(message.visit, message.step);
    else if (message.type === 'show-view') this.prefer({ view: message.view });
    else if (message.type === 'cursor') this.set({ cursor: message.cursor });
    else if (message.type === 'art') this.gallery.receive(message.path, message.picture);
    else if (message.type === 'try-card') this.tryCard(message.card);
    else if (message.type === 'lab') this.set({ lab: { ...this.state.lab, ...IDLE, ...message.lab } });
    else if (message.type === 'simulate') this.ask({ type: 'simulate', ask: this.state.preferences.lab });
    else if (message.type === 'notice') this.set({ notice: message });
    else if (message.type === 'unheard') this.set({ notice: { ok: false, text: message.text, untilHeard: true } });
    else if (message.type === 'heard' && this.state.notice?.untilHeard) this.set({ notice: undefined });
  }

  /** Opens another playtest or campaign game; with no index, the campaign's next. */
  open(index: number | undefined, step?: number): void {
    const timeline = this.load({ index });
    if (timeline) this.travel(step === undefined ? timeline : timeline.switchTo(0).seek(step));
  }

  /** Shows another game at a step or, with none, the file's own again. */
  visit(visit: Visit | undefined, step: number = 0): void {
    const problem = visit && this.state.timeline && faultOf(openVisit(filesOf(this.state), visit));
    if (problem) {
      const source = Object.hasOwn(this.state.sources, problem.span.file) ? problem.span : undefined;
      this.set({ notice: { ok: false, text: `That game cannot be opened. ${problem.message}`, source } });
      return;
    }
    // Of earlier visits, only those on which somebody played are worth keeping.
    const games = Object.entries(this.kept.games).filter(([key, { branches }]) => !isVisit(key) || branches.length > 1);
    this.kept = { ...this.kept, visit, games: Object.fromEntries(games) };
    this.prefer({ view: 'play' });
    const { timeline, visit: shown } = this.state;
    if (timeline && visit && shown === visit) this.travel(timeline.switchTo(0).seek(step));
  }

  private get dueVisit(): Visit | undefined {
    return this.state.preferences.view === 'play' ? this.kept.visit : undefined;
  }

  /** Replays the game under the files as they are now, or keeps the last good table. */
  private load({ index, key }: Pick<Kept, 'index' | 'key'> = this.kept): Timeline | undefined {
    const { path, sources } = this.state;
    const files = filesOf(this.state);
    const visit = this.dueVisit;
    const visited = visit && openVisit(files, visit);
    const opened = visited ?? openTarget(files, { path, index });
    const { scenario, problems, playtest } = opened;
    const movedTo = playtest && key !== undefined && key !== opened.key ? playtest.all.indexOf(key) : -1;
    if (movedTo >= 0) return this.load({ index: movedTo });
    // A visit kept from before a rename can never be set again, and there would be no table to leave it from.
    if (!scenario && visit && visit.title !== this.state.visit?.title && openTarget(files, { path, index }).scenario) {
      this.keep({ visit: undefined });
      this.set({ notice: { ok: false, text: `This is your own game. "${visit.title}" no longer fits the files.` } });
      return this.load({ index, key });
    }
    if (!scenario) {
      this.set({ problems });
      return undefined;
    }
    this.textsOnTable = { path, sources };
    if (!visit) this.kept = { ...this.kept, index, key: opened.key };
    const written = (visited ?? playtest)?.steps;
    const fresh = savedGame(written);
    const old = own(this.kept.games, opened.key) ?? fresh;
    // A playtest's own line follows its file; the playtester's branches stay.
    const timeline = new Timeline(
      scenario,
      written ? { ...old, branches: [...fresh.branches, ...old.branches.slice(1)] } : old,
    );
    this.set({
      problems,
      opened,
      timeline,
      visit,
      showing: undefined,
      fresh: [],
      pointedAt: undefined,
      ...(opened.key !== this.state.opened?.key && { drafts: undefined, playedHere: false }),
      // It told of an error that has just been mended.
      ...(hasErrors(this.state.problems) && this.state.notice?.source && { notice: undefined }),
      ...lookingAt(this.state, timeline),
    });
    return timeline;
  }

  /** Moves to another timeline, and has the host keep it. */
  travel(timeline: Timeline, changes: Partial<PageState> = {}): void {
    this.set({
      timeline,
      showing: undefined,
      fresh: [],
      picking: undefined,
      notice: undefined,
      playedHere: true,
      ...lookingAt(this.state, timeline),
      ...(!pendingDecision(timeline.table) && { drafts: undefined }),
      ...changes,
    });
    this.keep({ games: { ...this.kept.games, [this.state.opened?.key ?? '']: timeline.saved } });
  }

  /** Takes a step, or says why not. */
  take(step: ScriptStep): boolean {
    const { timeline } = this.state;
    const next = timeline?.take(step);
    if (!timeline || !next) return false;
    if (next instanceof PlayError) {
      this.set({ notice: { ok: false, text: next.message, ...next.details } });
      return false;
    }
    const { events } = next.position;
    const event = events.find(({ shown }) => shown);
    this.travel(next, { fresh: events, showing: event && { event, before: timeline.position } });
    return true;
  }

  make(move: Move): boolean {
    return this.take(stepFor(move));
  }

  prefer(changes: Partial<Preferences>): void {
    this.set({ preferences: { ...this.state.preferences, ...changes }, ...(changes.view && { notice: undefined }) });
    this.keep({ preferences: this.state.preferences });
    if (changes.view && this.dueVisit !== this.state.visit) this.load();
  }

  /** Asks the host for an edit. The answer to the last one goes, so that it is not taken for the answer to this. */
  ask(message: ToHost): void {
    this.set({ notice: undefined });
    this.send(message);
  }

  reveal(source: Span): void {
    if (this.state.hasEditor) this.send({ type: 'reveal', source });
    else this.set({ dialog: { source } });
  }

  private keep(changes: Partial<Kept>): void {
    this.kept = { ...this.kept, ...changes };
    this.send({ type: 'keep', kept: this.kept });
  }

  private tryCard(id: string): void {
    this.visit(undefined);
    const table = this.state.timeline?.table as EffectTable | undefined;
    const card = table?.scenario.program.cards.get(id);
    if (!table || !card) {
      this.set({
        notice: { ok: false, text: `This table has no card \`${id}\` yet. Fix the problems in the file first.` },
      });
      return;
    }
    const player = table.state.turn;
    const where = handFor(player, card)
      ? `in ${titled(player)}'s hand`
      : 'on top of its deck, and acts when it is drawn';
    if (this.take({ set: dealing(table, player, card) })) {
      this.set({ seat: player, notice: { ok: true, text: `${card.name} is ${where}.` } });
    }
  }
}
