// The line from the page to whichever host it is in.
import type { ToHost, ToPage } from './protocol';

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
  const lost = (): void =>
    receive({
      type: 'notice',
      ok: false,
      text: '`orrery play` has stopped. You can play on, but edits and saves need it.',
    });
  let posting: Promise<unknown> = Promise.resolve();
  const send: Send = (message) => {
    // In order, so that an older game never overwrites a newer.
    posting = posting
      .then(() => fetch(`message${page}`, { method: 'POST', body: JSON.stringify(message) }))
      .catch(() => message.type !== 'keep' && lost());
  };
  const events = new EventSource(`events${page}`);
  events.onopen = () => send({ type: 'ready' });
  events.onmessage = ({ data }) => receive(JSON.parse(data));
  events.onerror = () => {
    events.close();
    lost();
  };
  return send;
}

export function connect(receive: Receive): Send {
  return typeof acquireVsCodeApi === 'function'
    ? connectToEditor(acquireVsCodeApi(), receive)
    : connectToServer(receive);
}
