// The line from the page to whichever host it is in.
import type { Texts } from '../../engine/lab/request';
import { downloadSave } from '../host/downloading';
import { FINDINGS_ID } from '../lab/messages';
import { connectToSaved } from '../lab/saved';
import { isSaving, type Kept, type ToHost, type ToPage } from '../protocol';

/** What the editor holds for a page across a reload: the file to open again, and a game that the host has yet to hear of. */
interface Held {
  path?: string;
  unkept?: Kept;
}

interface Editor {
  postMessage(message: ToHost): void;
  getState(): Held | undefined;
  setState(held: Held): void;
}

declare const acquireVsCodeApi: (() => Editor) | undefined;

export type Send = (message: ToHost) => void;
type Receive = (message: ToPage) => void;

const ANSWER_WITHIN_MS = 8000;

/** When the editor restarts its extensions, it leaves their pages on show and says nothing to them. */
function connectToEditor(editor: Editor, receive: Receive): Send {
  const text = 'Orrery does not answer, so nothing can be saved. Run "Developer: Reload Window": your game is kept.';
  const hold = (changes: Held): void => editor.setState({ ...editor.getState(), ...changes });
  let unheard = 0;
  let timer: number | undefined;
  const post: Send = (message) => {
    editor.postMessage(message);
    unheard++;
    timer ??= window.setTimeout(() => {
      timer = undefined;
      receive({ type: 'unheard', text });
    }, ANSWER_WITHIN_MS);
  };
  window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
    if (data.type === 'files') hold({ path: data.path });
    if (data.type === 'heard') {
      window.clearTimeout(timer);
      timer = undefined;
      unheard = Math.max(0, unheard - 1);
      if (unheard === 0 && editor.getState()?.unkept) hold({ unkept: undefined });
    }
    receive(data);
  });
  const { unkept } = editor.getState() ?? {};
  if (unkept) post({ type: 'keep', kept: unkept, isLate: true });
  post({ type: 'ready' });
  return (message) => {
    if (message.type !== 'keep') return post(message);
    const kept = { ...message.kept, time: Date.now() };
    hold({ unkept: kept });
    post({ type: 'keep', kept });
  };
}

function connectToServer(receive: Receive, textsOnTable: () => Texts): Send {
  const page = `?page=${crypto.randomUUID()}`;
  const text =
    '`orrery play` does not answer. You can play on, and the Save tab will download your game. Edits need it.';
  const lost = (): void => receive({ type: 'unheard', text });
  let posting: Promise<unknown> = Promise.resolve();
  let unkept: ToHost | undefined;
  const send: Send = (message) => {
    // In order, so that an older game never overwrites a newer.
    posting = posting.then(async () => {
      const response = await fetch(`message${page}`, { method: 'POST', body: JSON.stringify(message) }).catch(
        () => undefined,
      );
      if (message.type === 'keep') unkept = response?.ok ? undefined : message;
      if (response?.ok) return;
      if (isSaving(message)) receive(downloadSave(textsOnTable(), message));
      else lost();
    });
  };
  const events = new EventSource(`events${page}`);
  // This comes again after a break, when the page may be ahead of the host.
  events.onopen = () => {
    receive({ type: 'heard' });
    if (unkept) send(unkept);
    send({ type: 'ready' });
  };
  let isOpen = false;
  events.onmessage = ({ data }) => {
    isOpen = true;
    receive(JSON.parse(data));
  };
  // The browser tries again every few seconds, and each failure would replace the notice on show.
  events.onerror = () => {
    if (isOpen) lost();
    isOpen = false;
  };
  return send;
}

/** With no host, a save is made from `textsOnTable`. */
export function connect(receive: Receive, textsOnTable: () => Texts): Send {
  const findings = document.getElementById(FINDINGS_ID)?.textContent;
  if (findings) return connectToSaved(JSON.parse(findings), receive);
  return typeof acquireVsCodeApi === 'function'
    ? connectToEditor(acquireVsCodeApi(), receive)
    : connectToServer(receive, textsOnTable);
}
