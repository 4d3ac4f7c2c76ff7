// The playtester's host for a browser. It answers only this machine, only with the token, and
// serves no file but the page's own: the scenario's texts travel as messages.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { EditError } from '../engine/content/editing/edits';
import { BUNDLED, type Files } from '../engine/content/files';
import type { Target } from '../engine/content/targets';
import { textAgainst } from '../engine/reports/against';
import { lastCommitOf } from '../node/committed';
import { enginePath, PACKAGE_ROOT, readFromDisk, stampOf } from '../node/disk';
import { playtestsNear } from '../node/lab/files';
import { LabRunner } from '../node/lab/runner';
import { editOnDisk } from '../node/writing';
import { History } from '../webview/host/history';
import { pageHtml } from '../webview/host/page';
import { Session } from '../webview/host/session';
import type { Kept, ToHost, ViewName } from '../webview/protocol';

const LARGEST_MESSAGE = 20 * 1024 * 1024;
/** Polling sees every way of saving, also a rename over the file, and files that do not exist yet. */
const POLL_MS = 250;

interface Server {
  url: string;
  close(): void;
}

/** `against` is a scenario or pack on which to open a playtest. */
export async function serve({ path, index }: Target, port: number, view?: ViewName, against?: string): Promise<Server> {
  // Other playtests are read as they are, since a save may add to one.
  const files: Files = (each) =>
    against && each === path ? textAgainst(readFromDisk, path, against) : readFromDisk(each);
  const token = randomBytes(16).toString('hex');
  const folder = path.startsWith(BUNDLED) ? `${enginePath('.')}/` : path.slice(0, path.lastIndexOf('/') + 1);
  const asset = (name: string): string => readFileSync(join(PACKAGE_ROOT, 'dist', name), 'utf8');
  const assets = new Map([
    ['', ['text/html', pageHtml("'self'", 'playtester.js', 'playtester.css')]],
    ['playtester.js', ['text/javascript', asset('playtester.js')]],
    ['playtester.css', ['text/css', asset('playtester.css')]],
  ]);
  const sessions = new Map<string, Session>();
  // One for all pages, so that undo outlives a reload.
  const history = new History();
  let kept: Kept = { index, games: {}, preferences: view && { view } };
  const lab = new LabRunner(path, {
    folder,
    read: async (each) => files(each),
    create: async (each, text) => editOnDisk(each, { unreadable: 'missing' }, { start: 0, end: 0, text }),
    playtests: async (each) => playtestsNear([each]),
    lastCommit: lastCommitOf,
    post: (message) => {
      for (const session of sessions.values()) session.tellNow(message);
    },
  });

  function connect(page: string, response: ServerResponse): void {
    const session = new Session(
      path,
      {
        folder,
        lab,
        read: async (each) => files(each),
        async edit(each, old, splice): Promise<void> {
          if (against && each === path) {
            throw new EditError(
              'This file is open `--against` another, so it cannot be changed. Save under a new name.',
            );
          }
          editOnDisk(each, old, splice);
        },
        post: (message) => response.write(`data: ${JSON.stringify(message)}\n\n`),
        kept: () => kept,
        keep: (latest) => {
          kept = latest;
          for (const other of sessions.values()) if (other !== session) other.tell({ type: 'kept', kept });
        },
      },
      history,
    );
    let stamps = '';
    const artStamps = new Map<string, string>();
    const poll = setInterval(() => {
      for (const each of session.art) {
        const stamp = stampOf(each);
        if (stamp !== artStamps.get(each)) void session.refreshArt(each);
        artStamps.set(each, stamp);
      }
      const now = Object.keys(session.sources).map(stampOf).join();
      if (now !== stamps) void session.refresh();
      stamps = now;
    }, POLL_MS);
    sessions.set(page, session);
    response.on('close', () => {
      clearInterval(poll);
      if (sessions.get(page) === session) sessions.delete(page);
    });
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }).write(': open\n\n');
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { port: actual } = server.address() as AddressInfo;
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
    const [, given, name = ''] = pathname.split('/');
    const local = [`127.0.0.1:${actual}`, `localhost:${actual}`].includes(request.headers.host ?? '');
    if (!local || given !== token) return response.writeHead(403).end('Open the address that `orrery play` printed.');
    const page = searchParams.get('page') ?? '';
    const session = sessions.get(page);
    const [type, body] = assets.get(name) ?? [];
    if (name === 'events') return connect(page, response);
    if (name === 'message' && session && Number(request.headers['content-length']) <= LARGEST_MESSAGE) {
      await session.receive((await json(request)) as ToHost);
      return response.writeHead(204).end();
    }
    if (body === undefined) return response.writeHead(404).end();
    return response
      .writeHead(200, {
        'content-type': `${type}; charset=utf-8`,
        'cache-control': 'no-store',
        'referrer-policy': 'no-referrer',
      })
      .end(body);
  }

  const server = createServer(
    (request, response) => void respond(request, response).catch(() => response.writeHead(400).end()),
  );
  await new Promise<void>((resolve, reject) => server.once('error', reject).listen(port, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    close: () => {
      lab.cancel();
      server.close().closeAllConnections();
    },
  };
}
