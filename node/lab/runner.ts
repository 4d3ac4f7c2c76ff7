// Runs the lab for a page, in `orrery play` and in the editor. It outlives the page, which may be hidden or reloaded.
import { stemOf } from '../../engine/content/files';
import { LabError } from '../../engine/lab/request';
import type { LabPort } from '../../webview/host/session';
import type { Ask, LabMessage, LabState } from '../../webview/lab/messages';
import type { ToPage } from '../../webview/protocol';
import { type Progress, runLab } from './pool';
import { findingsOf, playedOf, reportHtml } from './report-file';
import { type Draft, requestFor, type Shelf } from './requests';

/** Each report is worked out here and drawn in the page, which takes time from the games. */
const REPORT_EVERY_MS = 1000;
const PROGRESS_EVERY_MS = 150;

interface LabHost extends Shelf {
  /** Where a report is saved, with a `/` at the end. */
  folder: string;
  create(path: string, text: string): Promise<void>;
  /** To each page that is there to hear it. */
  post(message: ToPage): void;
}

export class LabRunner implements LabPort {
  state: LabState = {};
  private running?: AbortController;
  /** The last two versions that were run, latest first. */
  private versions: Draft[] = [];

  constructor(
    private readonly path: string,
    private readonly host: LabHost,
  ) {}

  async receive(message: LabMessage): Promise<void> {
    if (message.type === 'save-report') return this.save();
    this.cancel();
    if (message.type === 'simulate') void this.run(message.ask);
  }

  cancel(): void {
    this.running?.abort();
  }

  private show(changes: LabState): void {
    this.state = { ...this.state, ...changes };
    this.host.post({ type: 'lab', lab: { ...changes, progress: this.state.progress, note: this.state.note } });
  }

  private async run(ask: Ask): Promise<void> {
    const mine = new AbortController();
    this.running = mine;
    // A run that another has replaced still winds down, and must say nothing more.
    const show = (changes: LabState): void => void (this.running === mine && this.show(changes));
    show({ progress: { games: 0, of: ask.games ?? 1 }, note: undefined });
    try {
      const { request, draft, note } = await requestFor(this.host, this.path, ask, this.versions);
      show({ note });
      const due = { progress: 0, report: 0 };
      const progress = ({ games, of, report }: Progress): void => {
        const now = performance.now();
        if (now < due.progress) return;
        const first = due.report === 0 && { run: playedOf(request) };
        const reports = now >= due.report;
        show({ progress: { games, of }, ...first, ...(reports && { report: report() }) });
        due.progress = now + PROGRESS_EVERY_MS;
        if (reports) due.report = now + REPORT_EVERY_MS;
      };
      const run = await runLab(request, { signal: mine.signal, progress });
      const played = run.report.games > 0 && this.running === mine;
      if (played) this.versions = [draft, ...this.versions.filter(({ key }) => key !== draft.key)].slice(0, 2);
      show({ progress: undefined, ...(played && findingsOf(run)) });
    } catch (thrown) {
      show({ progress: undefined });
      const { message } = thrown as Error;
      const [text, source] =
        thrown instanceof LabError ? [message, thrown.problems[0]?.span] : [`The run failed: ${message}`];
      if (this.running === mine) this.host.post({ type: 'notice', ok: false, text, source });
    }
  }

  /** Under a name that is free, so that no report is lost to another. */
  private async save(): Promise<void> {
    const { report, run } = this.state;
    if (!report || !run) return;
    for (let copy = 1; ; copy++) {
      const name = `${stemOf(run.path)}-report${copy > 1 ? `-${copy}` : ''}.html`;
      const old = await this.host.read(this.host.folder + name);
      if (typeof old === 'string' || ['too-large', 'not-a-file'].includes(old.unreadable)) continue;
      await this.host.create(this.host.folder + name, reportHtml({ report, run }));
      return this.host.post({ type: 'notice', ok: true, text: `Saved in ${name}, which opens in any browser.` });
    }
  }
}
