// The kinds of input. What an input is, and what is done with it, follow from the seed and its number alone.
import { anyOf, stream } from '../../engine/core/random';
import { memory, note, report, shard } from './records';
import { anyGame, anySample, filesWith, mutatedYaml } from './samples';
import { delimited, importMap, jpeg, png, workbook } from './sheets';
import { useYaml } from './uses';

const yaml = (kind, gameFor = anyGame) => ({
  make(random) {
    const sample = anySample(kind, gameFor(random), random);
    return { game: sample.game, path: sample.path, content: mutatedYaml(sample, random) };
  },
  use: ({ path, content }, random) => useYaml(filesWith({ [path]: content }), path, random),
});

/** Each with its share of a hundred. `use` throws at a fault, and says whether the input was accepted. */
export const KINDS = {
  pack: [23, yaml('pack')],
  scenario: [14, yaml('scenario')],
  playtest: [20, yaml('playtest')],
  campaign: [3, yaml('campaign', () => 'space-borne')],
  report: [5, report],
  csv: [6, delimited('cards.csv', [',', ',', ';'])],
  tsv: [3, delimited('cards.tsv', ['\t'])],
  xlsx: [5, workbook],
  'import-map': [2, importMap],
  png: [4, png],
  jpeg: [3, jpeg],
  shard: [5, shard],
  note: [4, note],
  'plugin-data': [3, memory],
};

const LOTS = Object.entries(KINDS).flatMap(([name, [share]]) => Array(share).fill(name));

export function kindAt(seed, number) {
  return anyOf(LOTS, stream(seed, number, 'kind'));
}

export function inputAt(seed, number) {
  return KINDS[kindAt(seed, number)][1].make(stream(seed, number, 'input'));
}

export async function tryInput(seed, number) {
  return KINDS[kindAt(seed, number)][1].use(await inputAt(seed, number), stream(seed, number, 'use'));
}
