// The sound files that are mutated: the bundled ones as a user's own, cut small so that many can be tried.
import { readdirSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { BUNDLED, decode, kindOf } from '../../engine/content/files';
import { isMapping } from '../../engine/core/data';
import { anyOf } from '../../engine/core/random';
import { GAMES } from '../../engine/games';
import { readFromDisk } from '../../node/disk';
import { below, mutatedBytes, mutatedData, mutatedText, slotsIn } from './mutations';

export const HOME = '/my/';
const SMALL = 2500;

export function remembered(make) {
  const made = new Map();
  return (key = '') => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key);
  };
}

/** Nothing outside the bundled folder is read, whatever path a mutation writes. */
const bundled = remembered((path) =>
  path.startsWith(BUNDLED) || path.startsWith(HOME)
    ? readFromDisk(path.replace(HOME, BUNDLED))
    : { unreadable: 'missing' },
);

/** The bundled files, also at `HOME`, under these texts. */
export function filesWith(texts) {
  const own = new Map(Object.entries(texts));
  return (path) => own.get(path) ?? bundled(path);
}

const samplesOf = remembered((game) =>
  [game, ...(game === 'space-borne' ? ['leviathan-wake'] : [])].flatMap((folder) =>
    readdirSync(`scenarios/${folder}`, { recursive: true })
      .filter(kindOf)
      .map((name) => `${HOME}${folder}/${name.replaceAll('\\', '/')}`)
      .sort()
      .map((path) => ({ game, path, text: bundled(path), data: parse(bundled(path), { merge: true }) })),
  ),
);

export const donorsOf = remembered((game) => samplesOf(game).flatMap(({ data }) => slotsIn(data)));

export const anyGame = (random) => anyOf([...GAMES.keys()], random);
export const starterOf = (game) => `${HOME}${game}/starter/my-game.scenario.yaml`;

/** A few entries of a base pack, as a patch on it. */
function someEntries(data, random) {
  const tables = Object.entries(data).filter(([, table]) => isMapping(table));
  const entries = tables.flatMap(([key, table]) => Object.entries(table).map((entry) => [key, ...entry]));
  const pack = { game: data.game };
  for (let left = 1 + below(4, random); left > 0; left--) {
    const [key, id, value] = anyOf(entries, random);
    pack[key] = { ...pack[key], [id]: value };
  }
  return pack;
}

export function anySample(kind, game, random) {
  const all = samplesOf(game).filter(({ path }) => kindOf(path) === kind);
  const base = all.find(({ path }) => path.endsWith('/base.pack.yaml'));
  const sample = base && random() < 0.4 ? base : anyOf(all, random);
  if (sample === base) return { game, path: `${HOME}${game}/patch.pack.yaml`, data: someEntries(base.data, random) };
  if (kind !== 'playtest' || sample.text.length < SMALL) return sample;
  const playtest = anyOf(sample.data.playtests, random);
  const playtests = [{ ...playtest, steps: playtest.steps.slice(0, 30) }];
  return { game, path: sample.path, data: { scenario: sample.data.scenario, playtests } };
}

const asYaml = (data) => stringify(data, { aliasDuplicateObjects: false, lineWidth: 0 });

/** In bytes, in text or in structure. */
export function mutatedYaml({ game, data, text }, random) {
  const way = random();
  if (way < 0.08) return decode(mutatedBytes(text ?? asYaml(data), random));
  if (way < 0.3) return mutatedText(text ?? asYaml(data), random);
  const changed = mutatedData(data, random, donorsOf(game));
  return way < 0.5 ? asYaml(changed) : JSON.stringify(changed, null, 1);
}

export function mutatedJson(data, random) {
  const way = random();
  if (way < 0.05) return mutatedBytes(JSON.stringify(data), random).toString();
  return way < 0.2 ? mutatedText(JSON.stringify(data), random) : JSON.stringify(mutatedData(data, random));
}
