import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { spliced } from '../../../../engine/content/editing/edits';
import { paint } from '../../../../engine/content/editing/painting';
import { loadScenario } from '../../../../engine/content/gate';
import { sectorsOnLine, spanOfSector, withOwnEnd } from '../../../../webview/boards/firefly/painter/written';
import { filesOf } from '../../../support/files';

const BLANK = 'game: firefly # mine\n';
const OWN = `${BLANK}sectors:\n  far: { zone: border, at: [6, 3], adjacent: [kiln] } # east\n`;

function painted(start, gestures, path = '/a.scenario.yaml') {
  let [text, said] = [start, ''];
  for (const gesture of [gestures].flat()) {
    const edit = paint(filesOf({ [path]: text }), { path }, gesture);
    [text, said] = [spliced(text, edit.splice), edit.said];
  }
  const { sectors } = loadScenario(filesOf({ [path]: text }), path).scenario;
  return { text, said, sectors, written: parse(text).sectors };
}
const route = (from, to) => ({ tool: 'route', from, to });
const coat = (key, value, ...sectors) => ({ tool: 'paint', coat: { key, value }, sectors });

test.each(['/a.scenario.yaml', '/a.pack.yaml'])(
  'in %s a new sector joins its nearest neighbour, and erasing it leaves the file as it was',
  (path) => {
    const { text, written, said } = painted(BLANK, { tool: 'add', at: [6.04, 3.01] }, path);
    expect(written).toEqual({ 'sector-27': { zone: 'border', at: [6, 3], adjacent: ['homestead'] } });
    expect(said).toBe('Added Sector 27, with a route to Homestead.');
    expect(painted(text, { tool: 'erase', sector: 'sector-27' }, path).text).toBe(BLANK);
  },
);

test('a name is written only where the id does not give it', () => {
  const named = (name) => painted(BLANK, { tool: 'add', at: [6, 3], name }).written;
  expect(named('Ice Moon')['ice-moon']).not.toHaveProperty('name');
  expect(named("Zoë's: #1")['zoës-1'].name).toBe("Zoë's: #1");
  expect(named('?!')['sector-27'].name).toBe('?!');
});

test.each(['7', 'Null', 'True', 'Notes', 'X Ray', 'Constructor'])(
  'a sector called %s can be added and joined',
  (name) => {
    const id = name.toLowerCase().replace(' ', '-');
    const { sectors } = painted(BLANK, [{ tool: 'add', at: [6, 3], name }, route(id, 'kiln'), route(id, 'homestead')]);
    expect(sectors.get(id)).toMatchObject({ name, routes: ['kiln'] });
  },
);

test('a sector that the position names stays', () => {
  expect(() => painted(`${OWN}given: { cutters: [far] }`, { tool: 'erase', sector: 'far' })).toThrow(
    '`cutters` under `given`',
  );
});

test('a move changes only the numbers, and a sector of the base game gets a patch', () => {
  expect(painted(OWN, { tool: 'move', sector: 'far', at: [6.5, -0.04] }).text).toBe(OWN.replace('6, 3', '6.5, 0'));
  expect(painted(BLANK, { tool: 'move', sector: 'kiln', at: [5.5, 2] }).written).toEqual({ kiln: { at: [5.5, 2] } });
});

test("a route is listed by the file's own sector, whichever way it is drawn", () => {
  for (const gesture of [route('far', 'homestead'), route('homestead', 'far')])
    expect(painted(OWN, gesture).text).toBe(OWN.replace('[kiln]', '[kiln, homestead]'));
});

test.each([
  ['far', 'night-market', ['kiln', 'night-market']],
  ['7', 'far', ['homestead', 'far']],
])('%s lists its route to %s, whatever the order of the packs', (own, other, adjacent) => {
  const path = '/a.scenario.yaml';
  const text = `${BLANK}packs: [./own.pack.yaml, orrery:firefly/kalidasa]
sectors:
  "7": { zone: border, at: [5, 5], adjacent: [homestead] }
  night-market: { at: [7, 4] }
`;
  const files = filesOf({ [path]: text, '/own.pack.yaml': OWN.replace('6, 3', '8, 5') });
  const { sectors } = loadScenario(files, path).assembled.content;
  for (const gesture of [route(own, other), route(other, own)]) {
    const written = parse(spliced(text, paint(files, { path }, withOwnEnd(sectors, path, gesture)).splice)).sectors;
    expect([written[own].adjacent, written[other]?.adjacent]).toEqual([adjacent, undefined]);
  }
});

test('a route is cut at each end that lists it, in any layer', () => {
  const twice = `${BLANK}sectors:\n  homestead: { adjacent: [kiln] }\n`;
  const { sectors, written } = painted(twice, route('homestead', 'kiln'));
  expect([sectors.get('homestead').routes, written]).toEqual([['slag-run'], { kiln: { adjacent: null } }]);
});

test('a route of the base game that is drawn and cut leaves nothing behind', () => {
  expect(painted(BLANK, [route('tallow', 'gallows'), route('tallow', 'gallows')]).text).toBe(BLANK);
});

test('erasing a sector of the base game takes it from every list of routes', () => {
  const { sectors, said } = painted(BLANK, { tool: 'erase', sector: 'white-lane' });
  expect([sectors.size, said]).toEqual([25, 'Erased White Lane and its 4 routes.']);
  expect([...sectors.values()].flatMap(({ routes }) => routes)).not.toContain('white-lane');
});

test('a zone covers a stroke, and changes only the sectors that lack it', () => {
  expect(painted(BLANK, coat('zone', 'alliance', 'kiln', 'east-lane', 'narrows')).written).toEqual({
    kiln: { zone: 'alliance' },
    narrows: { zone: 'alliance' },
  });
});

test.each([
  [coat('planet', undefined, 'narrows'), { narrows: { planet: true } }],
  [coat('planet', undefined, 'sorrel'), { sorrel: { planet: null } }],
  [coat('planet', undefined, 'kiln'), { kiln: { planet: false } }],
  [coat('tags', 'belt', 'highmark', 'kiln'), { highmark: { tags: ['capital', 'belt'] }, kiln: { tags: ['belt'] } }],
  [coat('supply', 'kiln', 'kiln'), { kiln: { supply: null } }],
])('%j goes on, and comes off when painted again', (gesture, written) => {
  const once = painted(BLANK, gesture);
  expect(once.written).toEqual(written);
  expect(painted(once.text, gesture).text).toBe(BLANK);
});

test('a contact or the capital moves to the end of the stroke', () => {
  expect(painted(BLANK, coat('contact', 'grell', 'sorrel', 'lantern'))).toMatchObject({
    written: { gallows: { contact: null }, lantern: { contact: 'grell' } },
    said: 'Moved Grell from Gallows to Lantern, in place of Prefect Olane.',
  });
  expect(painted(BLANK, coat('tags', 'capital', 'verity')).written).toEqual({
    highmark: { tags: null },
    verity: { tags: ['capital'] },
  });
});

test.each([
  [{ tool: 'erase', sector: 'narrows' }, 'Narrows stays, as Beacon Repair still names it.'],
  [{ tool: 'erase', sector: 'verity' }, /Vaccine Crates, .* and Three Dry Wells still name it/],
  [{ tool: 'erase', sector: 'gone' }, 'Unknown sector `gone`'],
  [{ tool: 'add', at: [5.5, 3] }, 'too near Homestead'],
  [{ tool: 'add', at: [7, 3], name: 'Kiln' }, '`kiln` is taken'],
  [{ tool: 'add', at: [7, 3], name: 'Haven' }, '`haven` is taken'],
  [{ tool: 'move', sector: 'kiln', at: [5, 2.5] }, 'too near Homestead'],
  [route('kiln', 'kiln'), 'between two sectors'],
  [coat('zone', 'rim', 'kiln'), 'draws Nav cards from `rim-nav`'],
])('%j is refused', (gesture, why) => {
  expect(() => painted(BLANK, gesture)).toThrow(why);
});

test('a line of the text marks the sectors that it describes or names', () => {
  const text = `${BLANK}sectors:\n  far:\n    zone: border\n    at: [6, 3]\n  kiln: { hue: 5 }\ncards:\n  seed-corn: { site: far }\n`;
  const { content } = loadScenario(filesOf({ '/a.pack.yaml': text }), '/a.pack.yaml').assembled;
  const marked = [2, 3, 5, 6, 7, 8].map((line) => sectorsOnLine(content, '/a.pack.yaml', line));
  expect(marked).toEqual([[], ['far'], ['far'], ['kiln'], [], ['far']]);
  expect(spanOfSector(content.sectors, 'kiln')).toMatchObject({ file: '/a.pack.yaml', line: 6 });
});
