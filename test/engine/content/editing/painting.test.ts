import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spliced } from '../../../../engine/content/editing/edits';
import { paint } from '../../../../engine/content/editing/painting';
import { openTarget } from '../../../../engine/content/targets';
import { placesUpTo } from '../../../../engine/games/space-borne/galaxy/hex';
import { survey } from '../../../../engine/games/space-borne/galaxy/survey';
import { Session } from '../../../../webview/host/session';
import { filesOf } from '../../../support/files';
import { layouts } from '../../../support/layouts';

const PATH = '/a.scenario.yaml';
const GAME = 'game: space-borne\n';
const pinned = (...pins) => `${GAME}galaxy:\n  tiles:\n${pins.map((pin) => `    ${pin}\n`).join('')}`;
const scenarioIn = (text) => openTarget(filesOf({ [PATH]: text }), { path: PATH }).scenario;
const tilesOf = (text) => Object.fromEntries([...survey(scenarioIn(text))].map(([at, { tile }]) => [at, tile.id]));

function painted(texts, gesture, index?) {
  const all = typeof texts === 'string' ? { [PATH]: texts } : texts;
  const { file, splice } = paint(filesOf(all), { path: Object.keys(all)[0], index }, gesture);
  return spliced(all[file], splice);
}

/** A session on files in memory, whose host takes its time and refuses an edit of stale text. */
async function sessionOn(text) {
  const texts = { [PATH]: text };
  const [versions, refusals] = [[text], []];
  const later = () => new Promise((resolve) => setImmediate(resolve));
  const session = new Session(PATH, {
    folder: '/',
    read: (path) => later().then(() => filesOf(texts)(path)),
    async edit(path, old, splice) {
      await later();
      if (old !== texts[path]) throw new Error('stale');
      texts[path] = spliced(old, splice);
      versions.push(texts[path]);
    },
    post: (message) => message.ok === false && refusals.push(message.text),
    kept: () => undefined,
    keep: () => undefined,
    lab: { state: {} },
  });
  await session.receive({ type: 'ready' });
  const burst = (messages) => Promise.all(messages.map((message) => session.receive(message)));
  return { texts, versions, refusals, burst };
}

const place = fc.oneof(fc.constantFrom(401, 424, 201, 305, 103), fc.constantFrom(...placesUpTo(5).slice(1)));
const places = fc.array(place, { minLength: 1, maxLength: 3 });
const gesture = fc.oneof(
  fc.record({ type: fc.constant('paint'), tile: fc.constantFrom('comet', 'red-planet', 'space-warp'), places }),
  fc.record({ type: fc.constant('erase'), places }),
  fc.record({ type: fc.constant('swap'), from: place, to: place }),
  fc.constantFrom({ type: 'pin' }, { type: 'unpin-all' }),
);

test('a burst of gestures leaves all else byte for byte, and as many undos give the file back', async () => {
  const property = fc.asyncProperty(
    layouts,
    fc.array(gesture, { minLength: 1, maxLength: 5 }),
    async (layout, gestures) => {
      const { texts, versions, refusals, burst } = await sessionOn(layout.text);
      await burst(gestures.map((each) => ({ type: 'paint', gesture: each })));
      expect(refusals).toEqual([]);

      const oneByOne = gestures.reduce((text, each) => {
        try {
          return painted(text, each);
        } catch {
          return text;
        }
      }, layout.text);
      expect(texts[PATH]).toBe(oneByOne);

      for (const [step, text] of versions.slice(1).entries()) {
        const old = versions[step];
        expect(text.startsWith(layout.before)).toBe(true);
        // A galaxy that the file lacks goes after its last key.
        const lastKey = layout.after.length - layout.end.replaceAll('\n', layout.eol).length;
        expect(text).toContain(layout.after.slice(0, lastKey));
        expect(text.endsWith(layout.after.slice(lastKey))).toBe(true);
        expect(text.endsWith('\n')).toBe(old.endsWith('\n'));
        expect(text.replaceAll(layout.eol, '')).not.toMatch(/[\r\n]/);
        expect(text.match(/# (?!pin).*/g)).toEqual(old.match(/# (?!pin).*/g));
        const [before, after] = [scenarioIn(old).pins, scenarioIn(text).pins];
        const lines = text.split(layout.eol);
        for (const line of old.split(layout.eol)) {
          const at = Number(/^ +"?(\d+)"?: [^:]*$/.exec(line)?.[1]);
          const braced = (each) => each.replace(/,?( +#.*)?$/, '$1').replace(/ +#/, ' #');
          if (!before.has(at) || before.get(at) !== after.get(at) || line.includes('not a pin')) continue;
          if (layout.form === 'block') expect(lines).toContain(line);
          else if (layout.form === 'flow-lines') expect(lines.map(braced)).toContain(braced(line));
        }
      }
      await burst(versions.slice(1).map(() => ({ type: 'undo' })));
      expect(texts[PATH]).toBe(layout.text);
    },
  );
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 60) });
}, 600_000);

test('painting an empty hex and erasing it gives the file back', () => {
  const ownPins = layouts.filter(({ form }) => form !== 'alias');
  const property = fc.property(ownPins, ({ text, form, pins }) => {
    const there = painted(text, { type: 'paint', tile: 'comet', places: [104, 105] });
    expect(tilesOf(there)).toMatchObject({ 104: 'comet', 105: 'comet' });
    const back = painted(there, { type: 'erase', places: [104, 105] });
    // A mapping with nothing in it is tidied away.
    if (pins.length > 0 || !['flow', 'all-flow', 'merge'].includes(form)) expect(back).toBe(text);
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 60) });
}, 600_000);

const seeded = fc.integer({ min: 0, max: 2 ** 32 - 1 }).map((seed) => `${GAME}seed: ${seed}\n`);

test('pinning the deal gives the same galaxy under any seed', () => {
  const property = fc.property(seeded, fc.constantFrom(4, 5, 7), (start, rings) => {
    const text = `${start}galaxy: { rings: ${rings} }\n`;
    fc.pre(scenarioIn(text) !== undefined);
    expect(tilesOf(painted(text, { type: 'pin' }).replace(/seed: \d+/, 'seed: 5'))).toEqual(tilesOf(text));
  });
  fc.assert(property, { numRuns: 30 });
});

test('a swap changes its two hexes, and otherwise only moves a moon to its planet', () => {
  const property = fc.property(seeded, fc.nat(), place, (text, pick, to) => {
    const before = tilesOf(text);
    const dealt = Object.keys(before).filter((at) => at !== '0' && before[at] !== 'open-space');
    const from = Number(dealt[pick % dealt.length]);
    const moons = [before[from], before[to]].map((id) => id.replace(/-planet$|$/, (end) => (end ? '-moon' : '!')));
    const rest = (tiles) => Object.entries(tiles).filter(([, id]) => id !== 'open-space' && !moons.includes(id));
    const after = tilesOf(painted(text, { type: 'swap', from, to }));
    expect(rest(after)).toEqual(rest({ ...before, [from]: before[to], [to]: before[from] }));
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 60) });
}, 600_000);

test('painting a pinned planet moves it, to the end of the stroke', () => {
  const gesture = { type: 'paint', tile: 'red-planet', places: [402, 403] };
  expect(painted(pinned('401: red-planet # home'), gesture)).toBe(pinned('403: red-planet # home'));
});

test('a comment follows its pin through a swap, and onto another pin', () => {
  const text = pinned('401: red-planet # home', '# a trap', '203: comet      # key tile');
  expect(painted(text, { type: 'swap', from: 401, to: 203 })).toContain(
    pinned('203: red-planet # home', '# a trap', '401: comet      # key tile'),
  );
  expect(painted(text, { type: 'paint', tile: 'red-planet', places: [203] })).toBe(
    pinned('203: red-planet # home', '# a trap'),
  );
});

test('a comment follows its pin wherever it is dragged, in braces too', () => {
  const braced = `${GAME}galaxy:\n  tiles: {\n    "401": red-planet, # home\n    "203": space-warp # key\n  }\n`;
  const texts = fc.constantFrom(pinned('401: red-planet # home', '203: space-warp # key'), braced);
  const property = fc.property(texts, fc.constantFrom(401, 203), place, (text, from, to) => {
    fc.pre(tilesOf(text)[from] !== tilesOf(text)[to]);
    const after = painted(text, { type: 'swap', from, to });
    expect(after).toMatch(new RegExp(`${to}"?: ${from === 401 ? 'red-planet,? # home' : 'space-warp,? # key'}`));
    expect(after).toMatch(/red-planet,? # home.*space-warp,? # key/s);
  });
  fc.assert(property, { numRuns: 40 });
});

test('erasing a dealt tile pins open space, and the tile is dealt elsewhere', () => {
  const [at] = Object.entries(tilesOf(GAME)).find(([, id]) => id === 'comet');
  const text = painted(GAME, { type: 'erase', places: [Number(at)] });
  expect(text).toBe(pinned(`${at}: open-space`));
  expect(Object.values(tilesOf(text))).toContain('comet');
});

test('a stroke passes over the centre, but the centre alone is refused', () => {
  expect(painted(GAME, { type: 'paint', tile: 'comet', places: [101, 0] })).toBe(pinned('101: comet'));
  expect(() => painted(GAME, { type: 'swap', from: 101, to: 0 })).toThrow(/black hole/);
});

test('a playtest is painted in its own `with`, and its scenario stays as it is', () => {
  const text = 'scenario: ./a.scenario.yaml\nplaytests:\n  - name: A\n    steps: []\n  - name: B\n    steps: []\n';
  const on = (playtest, gesture) =>
    painted({ '/a.playtest.yaml': playtest, [PATH]: `${pinned('101: comet')}seed: 7\n` }, gesture, 1);
  const moved = on(text, { type: 'swap', from: 101, to: 102 });
  expect(moved).toBe(`${text}    with: { galaxy: { tiles: { 101: null, 102: comet } } }\n`);
  expect(on(moved, { type: 'swap', from: 102, to: 101 })).toBe(text);
  expect(on(text, { type: 're-deal' })).toBe(`${text}    with: { seed: 8 }\n`);
});

test("a campaign's scenario is painted, but not a tile that a game laid", () => {
  const text =
    'scenario: { game: space-borne }\nplayers: [A, B]\ngames:\n  - { outcome: lost, tiles: { 101: comet } }\n';
  const files = { '/a.campaign.yaml': text };
  expect(painted(files, { type: 're-deal' })).toBe(text.replace('borne', 'borne, seed: 2'));
  expect(() => painted(files, { type: 'erase', places: [101] })).toThrow(/earlier game/);
});

test('a bundled scenario is refused, with the way out', () => {
  const target = { path: 'orrery:space-borne/standard.scenario.yaml' };
  expect(() => paint(filesOf({}), target, { type: 'pin' })).toThrow(/bundled.*orrery new/);
});

test('a burst of nudges loses none, and a file that the table does not load is refused', async () => {
  const { texts, refusals, burst } = await sessionOn(GAME);
  const changes = [{ path: ['tiles', 'comet', 'count'], by: 1, from: 1, most: 4 }];
  await burst([PATH, PATH, '/other.pack.yaml', PATH, PATH].map((file) => ({ type: 'change', file, changes })));
  expect(texts[PATH]).toBe(`${GAME}tiles:\n  comet: { count: 4 }\n`);
  expect(refusals).toEqual(['This table does not load other.pack.yaml.']);
});

test('undo never overwrites what another program has written since', async () => {
  const { texts, refusals, burst } = await sessionOn(GAME);
  await burst([{ type: 'paint', gesture: { type: 're-deal' } }]);
  texts[PATH] += '# mine\n';
  await burst([{ type: 'undo' }]);
  expect(texts[PATH]).toBe(`${GAME}seed: 2\n# mine\n`);
  expect(refusals.join()).toContain('changed elsewhere');
});
