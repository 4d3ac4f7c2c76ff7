import { readdirSync } from 'node:fs';
import { get, Server } from 'node:http';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { serve } from '../../cli/server';
import { enginePath } from '../../node/disk';
import { folderWith } from '../support/files';
import { plainPng } from '../support/pictures';

const folder = folderWith({
  'in/a.scenario.yaml':
    'game: space-borne\ncards: { a: { deck: bonus, art: ./a.png }, b: { deck: bonus, art: ./b.txt } }',
  'in/other.pack.yaml': 'game: space-borne',
  'in/a.png': plainPng([1, 2, 3]),
  'in/b.txt': 'Private',
  'a.png': plainPng([4, 5, 6]),
});
const listen = vi.spyOn(Server.prototype, 'listen');
const server = await serve({ path: enginePath(join(folder, 'in/a.scenario.yaml')) }, 0);
afterAll(() => server.close());

const statusOf = (url, headers) =>
  new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)));

test('it answers only on this machine, with the token, and serves no other file', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  expect(listen.mock.contexts.map((each) => each.address().address)).toEqual(['127.0.0.1']);
  expect(await statusOf(server.url)).toBe(200);
  expect(await statusOf(new URL('/', server.url))).toBe(403);
  for (const part of ['', 'events', 'message', 'playtester.js']) {
    expect(await statusOf(new URL(`/${'0'.repeat(32)}/${part}`, server.url))).toBe(403);
  }
  expect(await statusOf(server.url, { host: 'elsewhere.example' })).toBe(403);
  expect(await statusOf(`${server.url}other.pack.yaml`)).toBe(404);
});

test('a page gets only what the scenario loads, and saves only beside it', async () => {
  const events = (await fetch(`${server.url}events?page=1`)).body.pipeThrough(new TextDecoderStream()).getReader();
  const tell = (message) => fetch(`${server.url}message?page=1`, { method: 'POST', body: JSON.stringify(message) });
  // A read may hold part of an event, or several.
  let unread = '';
  const next = async () => {
    while (!/data: .*\n\n/.test(unread)) unread += (await events.read()).value;
    const { 0: event, 1: data, index } = /data: (.*)\n\n/.exec(unread);
    unread = unread.slice(index + event.length);
    return JSON.parse(data);
  };
  const ask = (message) => tell(message).then(next);
  expect(Object.keys((await ask({ type: 'ready' })).sources).map((path) => path.split('/').at(-1))).toEqual([
    'a.scenario.yaml',
    'base.pack.yaml',
  ]);
  expect(await next()).toEqual({ type: 'lab', lab: {} });
  expect(await ask({ type: 'save-playtest', file: '../out.playtest.yaml', name: 'A', steps: [] })).toMatchObject({
    ok: false,
  });
  expect(await ask({ type: 'save-position', file: 'a.scenario.yaml', name: 'A', steps: [] })).toMatchObject({
    ok: false,
    text: expect.stringContaining('exists already'),
  });
  const file = enginePath(join(folder, 'in/other.pack.yaml'));
  expect((await ask({ type: 'change', file, changes: [] })).text).toContain('does not load');
  const art = (name) => ({ type: 'art', path: enginePath(join(folder, name)) });
  // Answers come in order, so the next one shows that these got none.
  for (const name of ['a.png', 'in/other.pack.yaml']) await tell(art(name));
  expect(await ask(art('in/b.txt'))).toEqual({ ...art('in/b.txt'), picture: { unreadable: 'not-a-file' } });
  expect(readdirSync(folder, { recursive: true })).toHaveLength(6);
  await events.cancel();
});
