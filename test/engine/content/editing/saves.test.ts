import { expect, test } from 'vitest';
import { spliced } from '../../../../engine/content/editing/edits';
import { changedFacts, mainFacts, savePlaytest, savePosition } from '../../../../engine/content/editing/saves';
import { playtestFileFor } from '../../../../engine/content/files';
import { runPlaytests } from '../../../../engine/content/playtests';
import { openTarget } from '../../../../engine/content/targets';
import { canonical } from '../../../../engine/core/fact-types';
import { requireFact } from '../../../../engine/core/facts';
import { openTable } from '../../../../engine/core/table';
import { Timeline } from '../../../../engine/core/timeline';
import { filesOf } from '../../../support/files';

const game = 'space-borne';
const scenario = {
  game,
  packs: ['../packs/p.pack.yaml'],
  players: 2,
  given: { turn: 'red' },
  galaxy: { fill: 'open', tiles: { 401: 'red-planet' } },
};
const texts = {
  '/packs/p.pack.yaml': { game, rules: { fuel: 50 } },
  '/packs/later.pack.yaml': { game, rules: { weapons: 9 } },
  '/in/a.scenario.yaml': scenario,
  '/in/a.playtest.yaml': { scenario, playtests: [{ with: { rules: { shields: 7 } }, steps: [] }] },
  '/in/a.campaign.yaml': {
    scenario: './a.scenario.yaml',
    players: ['A', 'B'],
    unlocks: [{ if: { fact: 'campaign.wins', is: 1 }, packs: ['../packs/later.pack.yaml'] }],
    games: [{ outcome: 'won', general: 'A', sticker: 'thick-hull' }],
  },
};
const MISSING = { unreadable: 'missing' };
const factsOf = (table) =>
  Object.fromEntries(
    mainFacts(table.scenario).map((name) => [
      name,
      canonical(table, requireFact(table.scenario, name).type, requireFact(table.scenario, name).get(table)),
    ]),
  );

function played(path) {
  const opened = openTarget(filesOf(texts), { path });
  const before = new Timeline(opened.scenario).take({ flick: { to: 'blue-planet' } });
  return { opened, before, after: before.take('end-turn') };
}

test.each(Object.keys(texts).filter((path) => !path.includes('later')))(
  'a game on %s is saved as a playtest and as a position',
  (path) => {
    const { opened, after } = played(path);
    const steps = [...after.taken, { expect: factsOf(after.table) }];
    const playtest = savePlaytest(opened, '/out/deep/s.playtest.yaml', MISSING, { name: 'Found: "it"', steps }).text;
    const results = runPlaytests(
      filesOf({ ...texts, '/out/deep/s.playtest.yaml': playtest }),
      '/out/deep/s.playtest.yaml',
    );
    expect(results).toEqual([expect.objectContaining({ name: 'Found: "it"', ok: true })]);

    const position = savePosition(opened, '/out/s.scenario.yaml', 'Here', after.table);
    const reopened = openTarget(filesOf({ ...texts, '/out/s.scenario.yaml': position }), {
      path: '/out/s.scenario.yaml',
    });
    expect(factsOf(openTable(reopened.scenario))).toEqual(factsOf(after.table));
  },
);

test('a second save is added to the file, but not to one of another scenario', () => {
  const { opened, after } = played('/in/a.scenario.yaml');
  const save = (old, name) => savePlaytest(opened, '/in/s.playtest.yaml', old, { name, steps: after.taken });
  const first = `# Mine\n${save(MISSING, 'One').text}`;
  const both = spliced(first, save(first, 'Two'));
  expect(both.startsWith(first)).toBe(true);
  expect(
    runPlaytests(filesOf({ ...texts, '/in/s.playtest.yaml': both }), '/in/s.playtest.yaml').map(({ name, ok }) => [
      name,
      ok,
    ]),
  ).toEqual([
    ['One', true],
    ['Two', true],
  ]);
  expect(() => save(first.replace('a.scenario', 'b.scenario'), 'Three')).toThrow(/another scenario/);
});

test('a pack and a scenario of one name can both be saved to the file that is offered', () => {
  const all = { ...texts, '/in/b.pack.yaml': { game }, '/in/b.scenario.yaml': scenario };
  for (const path of ['/in/b.scenario.yaml', '/in/b.pack.yaml', '/in/b.pack.yaml']) {
    const to = `/in/${playtestFileFor(path)}`;
    const edit = savePlaytest(openTarget(filesOf(all), { path }), to, all[to] ?? MISSING, {
      name: `${all[to]?.length}`,
      steps: ['end-turn'],
    });
    all[to] = spliced(all[to] ?? '', edit);
  }
  const results = (name) => runPlaytests(filesOf(all), `/in/${name}.playtest.yaml`).map(({ ok }) => ok);
  expect([results('b'), results('b-pack')]).toEqual([[true], [true, true]]);
});

test('the suggested expectations are what changed, with a long deck as its size', () => {
  const { before, after } = played('/in/a.scenario.yaml');
  const changed = changedFacts(before.table, after.table);
  expect(changed).toMatchObject({ turn: 'blue', 'red.actions': 0, 'decks.pirates.size': 30 });
  expect(changed).not.toHaveProperty(['red.weapons']);
});
