// Improves the Space Borne bots' weights by an evolution strategy, and prints them after each generation.

import { loadScenario } from '../engine/content/gate';
import { clamp, range, sure } from '../engine/core/data';
import { stream } from '../engine/core/random';
import { WORTH } from '../engine/games/space-borne/bots/weights';
import type { SpaceState } from '../engine/games/space-borne/state';
import { playOut } from '../engine/lab/bots/play-out';
import { readFromDisk } from '../node/disk';

const [GENERATIONS, PAIRS, NUDGE, RATE] = [14, 500, 0.35, 2.2];
/** The unit, and what the standard game cannot judge. */
const FIXED = ['action', 'game', 'goal', 'counter', 'plantedFlag', 'foresight', 'ability', 'pilot', 'haste', 'stage'];

const names = Object.keys(WORTH).filter((name) => !FIXED.includes(name)) as (keyof typeof WORTH)[];
const path = `${process.cwd()}/scenarios/space-borne/standard.scenario.yaml`;
const files = (file: string): ReturnType<typeof readFromDisk> =>
  readFromDisk(file.replace(/^orrery:/, `${process.cwd()}/scenarios/`));
const random = stream(1, 'tune');
let logs = names.map((name) => Math.log(WORTH[name]));
let seed = 100_000;

for (const generation of range(GENERATIONS)) {
  // Bots keep what they learn of a scenario, so each generation starts with a fresh one.
  const scenario = sure(loadScenario(files, path).scenario, 'the standard game');
  const score = (nudges: number[], way: number): number => {
    for (const [at, name] of names.entries()) WORTH[name] = Math.exp((logs[at] ?? 0) + way * (nudges[at] ?? 0));
    const { outcome, turnNumber, delivered } = sure(playOut(scenario, seed, 'average').table, 'a table')
      .state as SpaceState;
    return (outcome === 'won' ? 1 - turnNumber / 200 : 0) + 0.1 * delivered.length;
  };
  let slopes = names.map(() => 0);
  for (const _ of range(PAIRS)) {
    seed++;
    const nudges = names.map(() => (random() < 0.5 ? -NUDGE : NUDGE));
    const gain = score(nudges, 1) - score(nudges, -1);
    slopes = slopes.map((slope, at) => slope + (Math.sign(nudges[at] ?? 0) * gain) / PAIRS);
  }
  logs = logs.map((log, at) => log + clamp(RATE * (slopes[at] ?? 0), -0.25, 0.25));
  console.log(generation + 1, names.map((name, at) => `${name}: ${Math.exp(logs[at] ?? 0).toPrecision(2)}`).join(', '));
}
