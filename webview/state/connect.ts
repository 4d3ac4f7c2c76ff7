// The line from the page to whichever host it is in.
import { FINDINGS_ID } from '../lab/messages';
import { connectToSaved } from '../lab/saved';
import type { ToHost, ToPage } from '../protocol';

declare const acquireVsCodeApi:
  | (() => { postMessage(message: ToHost): void; setState(state: object): void })
  | undefined;

export type Send = (message: ToHost) => void;
type Receive = (message: ToPage) => void;

function connectToEditor(api: ReturnType<NonNullable<typeof acquireVsCodeApi>>, receive: Receive): Send {
  window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
    // This is how the editor knows which file to open again after a reload.
    if (data.type === 'files') api.setState({ path: data.path });
    receive(data);
  });
  api.postMessage({ type: 'ready' });
  return (message) => api.postMessage(message);
}

function connectToServer(receive: Receive): Send {
  const page = `?page=${crypto.randomUUID()}`;
  const text = '`orrery play` does not answer. You can play on, but edits and saves need it.';
  const lost = (): void => receive({ type: 'notice', ok: false, text });
  let posting: Promise<unknown> = Promise.resolve();
  let unkept: ToHost | undefined;
  const send: Send = (message) => {
    // In order, so that an older game never overwrites a newer.
    posting = posting.then(async () => {
      const response = await fetch(`message${page}`, { method: 'POST', body: JSON.stringify(message) }).catch(
        () => undefined,
      );
      if (message.type === 'keep') unkept = response?.ok ? undefined : message;
      if (!response?.ok) lost();
    });
  };
  const events = new EventSource(`events${page}`);
  // This comes again after a break, when the page may be ahead of the host.
  events.onopen = () => {
    if (unkept) send(unkept);
    send({ type: 'ready' });
  };
  events.onmessage = ({ data }) => receive(JSON.parse(data));
  events.onerror = lost;
  return send;
}

export function connect(receive: Receive): Send {
  const findings = document.getElementById(FINDINGS_ID)?.textContent;
  if (findings) return connectToSaved(JSON.parse(findings), receive);
  return typeof acquireVsCodeApi === 'function'
    ? connectToEditor(acquireVsCodeApi(), receive)
    : connectToServer(receive);
}
