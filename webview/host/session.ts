// The host's half of the protocol, the same in every host.

import { artNamedIn } from '../../engine/cards/art';
import { checkFile } from '../../engine/content/check';
import { EditError, refuseBundled, type Splice, spliced } from '../../engine/content/editing/edits';
import type { Edit } from '../../engine/content/editing/requests';
import { baseName, type Files, isPicture, type Source, withFiles } from '../../engine/content/files';
import { hasErrors } from '../../engine/content/problem';
import type { Span } from '../../engine/core/source';
import { joined } from '../../engine/core/words';
import { filesOf } from '../../engine/lab/request';
import type { LabMessage, LabState } from '../lab/messages';
import type { Authoring, Keeping, Kept, ToHost, ToPage } from '../protocol';
import { editAsked, noticeOf } from './editing';
import { type Direction, History } from './history';

/** A run belongs to the host, so that it goes on while the page is hidden. */
export interface LabPort {
  state: LabState;
  receive(message: LabMessage): Promise<void>;
}

interface Host {
  /** Where saves go, with a `/` at the end. */
  folder: string;
  read(path: string): Promise<Source>;
  /** Applies an edit to a file whose text is still `old`, or makes the file. An editor saves it only if asked to. */
  edit(path: string, old: Source, splice: Splice, save: boolean): Promise<void>;
  /** Whether an editor holds changes to a file that are not on disk. */
  isUnsaved?(path: string): boolean;
  post(message: ToPage): void;
  kept(): Kept | undefined;
  keep(kept: Kept): void;
  lab: LabPort;
  reveal?(source: Span): void;
  point?(source: Span | undefined, scroll: boolean): void;
  /** One step through an editor's own undo stack. */
  step?(path: string, direction: Direction): Promise<void>;
}

/** By file, the sources when they last had no errors, so that a page which comes back still has a table. */
const lastGood = new Map<string, Record<string, Source>>();

export class Session {
  /** Every file that the table loads, or would if it were there. */
  sources: Record<string, Source> = {};
  /** The pictures that the page has asked for. */
  readonly art = new Set<string>();
  private ready = false;
  private waiting: ToPage[] = [];
  /** One thing at a time, so that each edit is worked out on the text that it will be applied to. */
  private queue: Promise<void> = Promise.resolve();

  constructor(
    readonly path: string,
    private readonly host: Host,
    private readonly history: History = new History(),
  ) {}

  receive(message: ToHost): Promise<void> {
    return this.inTurn(() => this.handle(message));
  }

  /** Call when one of `sources` may have changed. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.sendFiles(false));
  }

  /** Call when one of `art` may have changed. */
  refreshArt(path: string): Promise<void> {
    return this.inTurn(() => this.sendArt(path));
  }

  /** Holds a message back until there is a page to hear it. */
  tell(message: ToPage): void {
    if (this.ready) void this.inTurn(async () => this.host.post(message));
    else this.waiting.push(message);
  }

  /** For what is stale by the time that a page comes. */
  tellNow(message: ToPage): void {
    if (this.ready) this.host.post(message);
  }

  pageGone(): void {
    this.ready = false;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work).catch((thrown: Error) => this.host.post(noticeOf(thrown)));
    return this.queue;
  }

  private reading<T>(use: (files: Files) => T): ReturnType<typeof withFiles<T>> {
    return withFiles((path) => this.host.read(path), use, Object.keys(this.sources));
  }

  private async sendFiles(opening: boolean): Promise<void> {
    // Checking the whole file reads what any of its playtests or games would load.
    const { result, sources } = await this.reading((files) => checkFile(files, this.path));
    const changed = JSON.stringify(sources) !== JSON.stringify(this.sources);
    const post = (texts: Record<string, Source>, kept?: Kept): void =>
      this.host.post({
        type: 'files',
        path: this.path,
        sources: texts,
        kept,
        hasEditor: this.host.reveal !== undefined,
      });
    this.sources = sources;
    if (!hasErrors(result)) lastGood.set(this.path, sources);
    const first = lastGood.get(this.path) ?? sources;
    if (opening) post(first, this.host.kept() ?? { games: {} });
    if (opening ? first !== sources : changed) post(sources);
  }

  /** The page gets pictures alone, and only those that its files name. */
  private async sendArt(path: string): Promise<void> {
    if (![this.sources, lastGood.get(this.path)].some((sources) => sources && artNamedIn(sources).has(path))) return;
    this.art.add(path);
    const source = await this.host.read(path);
    const picture: Source = typeof source !== 'string' || isPicture(source) ? source : { unreadable: 'not-a-file' };
    this.host.post({ type: 'art', path, picture });
  }

  private async handle(message: ToHost): Promise<void> {
    switch (message.type) {
      case 'ready':
        await this.sendFiles(true);
        this.host.post({ type: 'lab', lab: this.host.lab.state });
        this.ready = true;
        for (const held of this.waiting.splice(0)) this.host.post(held);
        return;
      case 'keep':
        if (message.isLate && (this.host.kept()?.time ?? 0) > (message.kept.time ?? 0)) return;
        return this.host.keep(message.kept);
      case 'reveal': {
        const known = { ...this.sources, ...this.host.lab.state.run?.sources };
        return Object.hasOwn(known, message.source.file) ? this.host.reveal?.(message.source) : undefined;
      }
      case 'simulate':
      case 'cancel-run':
      case 'save-report':
        return this.host.lab.receive(message);
      case 'art':
        return this.sendArt(message.path);
      case 'point':
        return this.host.point?.(message.source, message.scroll);
      case 'undo':
      case 'redo':
        return this.step(message.type);
      default:
        return this.edit(message);
    }
  }

  private async edit(message: Authoring | Keeping): Promise<void> {
    if (message.type === 'change' && !Object.hasOwn(this.sources, message.file)) {
      throw new EditError(`This table does not load ${baseName(message.file)}.`);
    }
    const authoring = ['change', 'fix', 'write-text', 'paint'].includes(message.type);
    const earlier = filesOf({ path: this.path, sources: lastGood.get(this.path) ?? {} });
    const { edit, old } = await this.workOut((files) =>
      editAsked(files, this.path, this.host.folder, message, earlier),
    );
    const { file, splice, said } = edit;
    if (splice.start < splice.end || splice.text !== '') {
      await this.host.edit(file, old, splice, !authoring);
      if (authoring && typeof old === 'string') this.history.record(file, old, spliced(old, splice));
    }
    await this.report(authoring ? said : this.saidOfKeeping(edit, message.type !== 'take-back-game'));
  }

  private saidOfKeeping({ file, said }: Edit, isPlay: boolean): string | undefined {
    const isUnsaved = (path: string): boolean => this.host.isUnsaved?.(path) ?? false;
    if (isUnsaved(file))
      return `It is in ${baseName(file)}, which has other unsaved changes. Save that file to keep it.`;
    const unsaved = Object.keys(this.sources).filter(isUnsaved).map(baseName);
    return isPlay && said && unsaved.length > 0
      ? `${said} Save ${joined(unsaved)} too: it may rely on changes made there.`
      : said;
  }

  private async step(direction: Direction): Promise<void> {
    if (this.host.step) {
      const file = this.history.fileFor(direction) ?? this.path;
      refuseBundled(file);
      await this.host.step(file, direction);
      this.history.took(direction);
      return this.report();
    }
    const { edit, old } = await this.workOut((files) => this.history.editFor(direction, files));
    await this.host.edit(edit.file, old, edit.splice, false);
    this.history.took(direction);
    return this.report(edit.said);
  }

  private async report(said?: string): Promise<void> {
    await this.sendFiles(false);
    if (said) this.host.post({ type: 'notice', ok: true, text: said });
  }

  private async workOut(make: (files: Files) => Edit): Promise<{ edit: Edit; old: Source }> {
    const { result, sources } = await this.reading((files) => {
      // An early round, with files still unread, may well fail.
      try {
        return make(files);
      } catch (thrown) {
        return thrown as Error;
      }
    });
    if (result instanceof Error) throw result;
    refuseBundled(result.file);
    return { edit: result, old: sources[result.file] ?? { unreadable: 'missing' } };
  }
}
