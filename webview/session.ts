// The host's half of the protocol, the same in every host.

import { recordGame, takeBackGame } from '../engine/content/campaign';
import { checkFile } from '../engine/content/check';
import { EditError, refuseBundled, type Splice } from '../engine/content/edits';
import { baseName, type FileKind, type Files, kindOf, type Source, withFiles } from '../engine/content/files';
import { hasErrors } from '../engine/content/problem';
import { type Edit, editFor, fixFor } from '../engine/content/requests';
import { savePlaytest, savePosition } from '../engine/content/saves';
import { openTarget } from '../engine/content/targets';
import { sure } from '../engine/core/data';
import { replay } from '../engine/core/playthrough';
import { PlayError, type Span } from '../engine/core/source';
import { tableAt } from '../engine/core/table';
import type { Kept, ToHost, ToPage } from './protocol';

export interface Host {
  /** Where saves go, with a `/` at the end. */
  folder: string;
  read(path: string): Promise<Source>;
  /** Applies an edit to a file whose text is still `old`, or makes the file. */
  edit(path: string, old: Source, splice: Splice): Promise<void>;
  post(message: ToPage): void;
  kept(): Kept | undefined;
  keep(kept: Kept): void;
  reveal?(source: Span): void;
}

type Save = Extract<ToHost, { steps: unknown }>;

/** By file, the sources when they last had no errors, so that a page which comes back still has a table. */
const lastGood = new Map<string, Record<string, Source>>();

export class Session {
  /** Every file that the table loads, or would if it were there. */
  sources: Record<string, Source> = {};
  private ready = false;
  private waiting: ToPage[] = [];
  /** One thing at a time, so that each edit is worked out on the text that it will be applied to. */
  private queue: Promise<void> = Promise.resolve();

  constructor(
    readonly path: string,
    private readonly host: Host,
  ) {}

  receive(message: ToHost): Promise<void> {
    return this.inTurn(() => this.handle(message));
  }

  /** Call when one of `sources` may have changed. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.sendFiles(false));
  }

  /** Holds a message back until there is a page to hear it. */
  tell(message: ToPage): void {
    if (this.ready) void this.inTurn(async () => this.host.post(message));
    else this.waiting.push(message);
  }

  pageGone(): void {
    this.ready = false;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work).catch((thrown: Error) => {
      const expected = thrown instanceof EditError || thrown instanceof PlayError;
      this.host.post({
        type: 'notice',
        ok: false,
        text: expected ? thrown.message : `That did not work: ${thrown.message}`,
      });
    });
    return this.queue;
  }

  private reading<T>(use: (files: Files) => T): ReturnType<typeof withFiles<T>> {
    return withFiles((path) => this.host.read(path), use);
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

  private async handle(message: ToHost): Promise<void> {
    switch (message.type) {
      case 'ready':
        await this.sendFiles(true);
        this.ready = true;
        for (const held of this.waiting.splice(0)) this.host.post(held);
        return;
      case 'keep':
        return this.host.keep(message.kept);
      case 'reveal':
        return Object.hasOwn(this.sources, message.source.file) ? this.host.reveal?.(message.source) : undefined;
      case 'change':
        return this.change((files) => editFor(files, this.path, this.loaded(message.file), message.changes));
      case 'fix':
        return this.change((files) => fixFor(files, this.path, message));
      case 'record-game':
        return this.change(
          (files) => ({ file: this.path, splice: recordGame(files, this.path, message.record, message.number) }),
          `Game ${message.number} is recorded.`,
        );
      case 'take-back-game':
        return this.change(
          (files) => ({ file: this.path, splice: takeBackGame(files, this.path, message.number) }),
          'The last game is taken back.',
        );
      case 'save-playtest':
      case 'save-position':
        return this.save(message);
    }
  }

  private save({ type, index, file, name, steps }: Save): Promise<void> {
    const kind: FileKind = type === 'save-playtest' ? 'playtest' : 'scenario';
    if (kindOf(file) !== kind || /[/\\:]|^\./.test(file)) {
      throw new EditError(`Give a plain file name that ends in .${kind}.yaml.`);
    }
    const to = this.host.folder + file;
    const edit = (files: Files): Splice => {
      const opened = openTarget(files, { path: this.path, index });
      const old = files(to);
      if (!opened.scenario) throw new EditError('The scenario has errors. Fix them first; the game is kept meanwhile.');
      if (kind === 'playtest') return savePlaytest(opened, to, old, { name, steps });
      if (typeof old === 'string' || old.unreadable !== 'missing') {
        throw new EditError(`${file} exists already. Choose another name.`);
      }
      const { state } = sure(replay(opened.scenario, steps).positions.at(-1), 'the position');
      return { start: 0, end: 0, text: savePosition(opened, to, name, tableAt(opened.scenario, state)) };
    };
    return this.change((files) => ({ file: to, splice: edit(files) }), `Saved in ${baseName(to)}.`);
  }

  private loaded(file: string): string {
    if (Object.hasOwn(this.sources, file)) return file;
    throw new EditError(`This table does not load ${baseName(file)}.`);
  }

  private async change(edit: (files: Files) => Edit, done?: string): Promise<void> {
    // An early round, with files still unread, may well fail.
    const { result, sources } = await this.reading((files) => {
      try {
        return edit(files);
      } catch (thrown) {
        return thrown as Error;
      }
    });
    if (result instanceof Error) throw result;
    const { file, splice } = result;
    refuseBundled(file);
    if (splice.start === splice.end && splice.text === '') return;
    await this.host.edit(file, sources[file] ?? { unreadable: 'missing' }, splice);
    await this.sendFiles(false);
    if (done) this.host.post({ type: 'notice', ok: true, text: done });
  }
}
