// The page's line to a host that has gone. The browser and editor tests hold the usual cases in the real programs.
import { afterEach, expect, test, vi } from 'vitest';
import { checkFile } from '../../engine/content/check';
import { withFiles } from '../../engine/content/files';
import { runPlaytests } from '../../engine/content/playtests';
import { download } from '../../webview/download';
import { Session } from '../../webview/host/session';
import { connect } from '../../webview/state/connect';
import { Store } from '../../webview/state/store';
import { filesOf } from '../support/files';

vi.mock('../../webview/download');
afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetAllMocks();
});

const PATH = '/a.scenario.yaml';
const SOUND = 'game: space-borne\n';

/** The page of an `orrery play` that sent these texts of the scenario, one after another, and then stopped. */
async function leftAlone(...texts) {
  const EventSource = vi.fn();
  vi.stubGlobal('document', { getElementById: () => null });
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  vi.stubGlobal('EventSource', EventSource);
  const store = new Store(
    connect(
      (message) => store.receive(message),
      () => store.textsOnTable,
    ),
  );
  for (const text of texts) {
    const read = filesOf({ [PATH]: text });
    const { sources } = await withFiles(
      async (path) => read(path),
      (files) => checkFile(files, PATH),
    );
    EventSource.mock.instances[0].onmessage({ data: JSON.stringify({ type: 'files', path: PATH, sources }) });
  }
  return store;
}

async function answerTo(store, message) {
  store.ask({ name: 'Kept', steps: [{ note: 'Odd.' }], ...message });
  await expect.poll(() => store.state.notice).toBeDefined();
  return store.state.notice;
}

test('with no server, a game is downloaded though its file was broken when last seen', async () => {
  const store = await leftAlone(SOUND, 'game: [');
  expect(await answerTo(store, { type: 'save-playtest', file: 'a.playtest.yaml' })).toMatchObject({ ok: true });
  const [name, text] = vi.mocked(download).mock.lastCall;
  expect(runPlaytests(filesOf({ [PATH]: SOUND, [`/${name}`]: text }), `/${name}`)).toMatchObject([{ ok: true }]);
});

test('a download that fails says so, and does not stop the next', async () => {
  const store = await leftAlone(SOUND);
  vi.mocked(download).mockImplementationOnce(() => {
    throw new Error('No room');
  });
  const save = { type: 'save-playtest', file: 'a.playtest.yaml' };
  expect(await answerTo(store, save)).toMatchObject({ ok: false, text: 'That did not work: No room' });
  expect(await answerTo(store, save)).toMatchObject({ ok: true });
});

/** A page of the editor that starts with `held`, and posts to `session` if there is one. */
function panel(held, session) {
  vi.stubGlobal('document', { getElementById: () => null });
  vi.stubGlobal('window', { addEventListener() {}, setTimeout() {} });
  vi.stubGlobal('acquireVsCodeApi', () => ({
    postMessage: (message) => session?.receive(message),
    getState: () => held,
    setState: (state) => Object.assign(held, state),
  }));
  const send = connect(vi.fn(), vi.fn());
  return (key, time) => {
    vi.spyOn(Date, 'now').mockReturnValueOnce(time);
    send({ type: 'keep', kept: { key, games: {} } });
  };
}

test.each([
  ['after', 3, 'unheard'],
  ['before', 1, 'heard'],
])(
  'a panel that comes back with what it played unheard, %s another played, leaves the later game',
  async (_, time, wins) => {
    const keep = vi.fn();
    const read = filesOf({ [PATH]: SOUND });
    const session = new Session(PATH, {
      read: async (path) => read(path),
      post() {},
      lab: { state: {} },
      kept: () => keep.mock.lastCall?.[0],
      keep,
    });
    const held = {};
    panel(held)('unheard', time);
    panel({}, session)('heard', 2);
    panel(held, session);
    await session.refresh();
    expect(keep.mock.lastCall[0].key).toBe(wins);
  },
);
