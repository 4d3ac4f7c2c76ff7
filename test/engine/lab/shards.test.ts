import { describe, expect, test } from 'vitest';
import { isMapping } from '../../../engine/core/data';
import { GAMES } from '../../../engine/games';
import { playBatch } from '../../../engine/lab/counting/batch';
import { reportOf } from '../../../engine/lab/findings/findings';
import { planOf } from '../../../engine/lab/plan';
import { mergeShards, readShard, shardText } from '../../../engine/lab/shards';
import { readVary } from '../../../engine/lab/vary';
import { readFromDisk } from '../../../node/disk';
import { filesOf } from '../../support/files';
import { BAD_ROLL, diceGame, planFor, reportFor, textsFrom } from '../../support/lab';

function shard(index, count, request = {}, content = diceGame()) {
  const plan = planFor(content, { games: 2, shard: { index, count }, ...request });
  return shardText(plan, { totals: playBatch(plan, plan.from, plan.to), seconds: 0 }, '1.0');
}

function merged(...texts) {
  const { request, played } = mergeShards(
    texts.map((text, index) => readShard('abc'[index], text)),
    readFromDisk,
  );
  return reportOf(planOf(request), played);
}

const [first, second] = [shard(1, 2), shard(2, 2)];

test('shards merge to the whole run, with its comparison, sweep and campaigns', () => {
  const campaign = (needed) => textsFrom({ '/c.campaign.yaml': { scenario: diceGame(needed), players: ['A', 'B'] } });
  const against = { ...campaign(5), name: 'old' };
  const request = { ...campaign(2), games: 7, length: 2, against, vary: readVary('rules.shields=3,4') };
  const whole = reportFor(planFor(diceGame(), request));
  expect(merged(...[3, 1, 2].map((index) => shard(index, 3, request)))).toEqual(whole);
});

test.each([...GAMES.keys()])('shards of %s merge to the whole run', (game) => {
  const [content, request] = [{ game }, { bot: undefined, games: 3 }];
  const whole = reportFor(planFor(content, request));
  expect(whole.winRate.high - whole.winRate.low).toBeLessThan(1);
  expect(merged(...[1, 2].map((index) => shard(index, 2, request, content)))).toEqual(whole);
});

test('a shard whose keys a tool has put in another order still merges', () => {
  const reversed = (_, value) => (isMapping(value) ? Object.fromEntries(Object.entries(value).reverse()) : value);
  expect(merged(JSON.stringify(JSON.parse(first), reversed, 2), second)).toEqual(merged(first, second));
});

test("an earlier Orrery's shards merge, though its base pack lacked one of today's settings", () => {
  const earlier = [first, second].map((text) => text.replace('"1.0"', '"0.9"').replace('  hand-limit: ', '  # '));
  expect(earlier[0]).not.toContain('  hand-limit: 7');
  expect(merged(...earlier)).toEqual(merged(first, second));
});

test('a shard may have no games', () => {
  expect(merged(shard(1, 3), shard(2, 3), shard(3, 3)).games).toBe(2);
});

test.each([
  ['one is missing', () => [second], 'Shard 1/2 is missing.'],
  ['many are missing', () => [shard(2, 900)], 'Shards 1/900, 3/900, 4/900, 5/900, 6/900 and 894 more are missing.'],
  ['one is repeated', () => [first, second, first], 'a and c are both shard 1/2.'],
  ['their seeds differ', () => [first, shard(2, 2, { seed: 5 })], 'they differ in --seed (1, 5).'],
  ['their counts differ', () => [first, shard(2, 3)], 'the number of shards (2, 3).'],
  ['their content differs', () => [first, shard(2, 2, {}, diceGame(5))], 'the text of their files.'],
  ['another version played one', () => [first.replace('"1.0"', '"0.9"'), second], 'the version of Orrery (0.9, 1.0).'],
  ['one is of a later format', () => [first.replace('"format":1', '"format":2')], 'a was written by a later Orrery.'],
  ['one is cut short', () => [first.slice(0, -20)], 'a is damaged or cut short.'],
  ['a count is not one', () => [first.replace('"errors":0', '"errors":"0"')], 'a is damaged'],
  ['a key is not one', () => [first.replace('"heat":{', '"heat":{"__proto__":1,')], 'a is damaged'],
  [
    'games are lost',
    () => [first.replace('"main":{"games":1', '"main":{"games":0'), second],
    'a holds 0 games, not 1.',
  ],
  ['a count was changed', () => [first.replace('"decisions":', '"decisions":1'), second], 'a is damaged: its counts'],
  ['one is empty', () => [''], 'a is not a shard.'],
  ['one is a report', () => ['{"games": 2}'], 'a is not a shard.'],
  ['one is null', () => ['null'], 'a is not a shard.'],
])('a merge is refused if %s', (_, texts, message) => {
  expect(() => merged(...texts())).toThrow(message);
});

describe('shards that were played in other folders', () => {
  const pack = { game: 'space-borne', abilities: [{ when: 'turn-end', effect: BAD_ROLL.effect }] };
  const checkout = (folder, packs = ['../packs/dice.pack.yaml']) => ({
    [`${folder}/game/a.scenario.yaml`]: { ...diceGame(), abilities: [], packs },
    [`${folder}/packs/dice.pack.yaml`]: pack,
  });
  const mergedIn = (folder, disk, jobs = [checkout('/runner/1'), checkout('/runner/2')]) => {
    const shards = jobs.map((job, at) => shard(at + 1, 2, textsFrom(job)));
    const { request, played } = mergeShards(
      shards.map((text) => readShard('a', text)),
      filesOf(disk),
      folder,
    );
    const faults = Object.values(played.totals.versions.main.faults).flatMap(({ examples }) => examples);
    expect(faults).toHaveLength(2);
    expect(reportOf(planOf(request), played).errors).toBe(2);
    return [request.path, ...new Set(faults.map(({ fault }) => fault.source.file))];
  };

  test('take the paths of the checkout that merges them', () => {
    expect(mergedIn('/here', checkout('/here'))).toEqual(Object.keys(checkout('/here')));
  });

  test("take the first one's paths where its file is still there, or there is no copy", () => {
    const paths = Object.keys(checkout('/runner/1'));
    expect(mergedIn('/here', { ...checkout('/here'), ...checkout('/runner/1') })).toEqual(paths);
    expect(mergedIn('/here', {})).toEqual(paths);
    expect(mergedIn('/here', checkout('/here', []))).toEqual(paths);
  });

  test('keep their paths if a file names another in full', () => {
    const job = checkout('/runner/1', ['/runner/1/packs/dice.pack.yaml']);
    const disk = checkout('/here', ['/runner/1/packs/dice.pack.yaml']);
    expect(mergedIn('/here', disk, [job, job])).toEqual(Object.keys(job));
  });
});
