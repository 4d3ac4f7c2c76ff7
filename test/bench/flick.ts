// A flick that meets nothing: the closed form that batches take, against stepping matter-js as the playtester does.
import { stream } from '../../engine/core/random';
import { openTable } from '../../engine/core/table';
import { galaxySurface } from '../../engine/games/space-borne/galaxy/zones';
import { slide } from '../../engine/physics/slide';
import { bundled } from '../support/files';

const ROUNDS = 5;
const table = openTable(bundled('orrery:space-borne/standard.scenario.yaml'));
const surface = galaxySurface(table, 'red');
const random = stream(1, 'bench');
const within = (most) => Math.round((2 * random() - 1) * most);
const flicks = Array.from({ length: 300 }, () => [
  [within(300), within(300)],
  [within(1200), within(1200)],
]).filter(([from, velocity]) => slide(surface, from, velocity).frames.length === 0);

/** Microseconds a flick, and a sum of the rests, which also keeps the work from being optimised away. */
function timed(animated, repeats) {
  let rests = 0;
  const start = performance.now();
  for (let repeat = 0; repeat < repeats; repeat++) {
    rests = 0;
    for (const [from, velocity] of flicks) rests += slide(surface, from, velocity, animated).rest[0];
  }
  return { each: (1000 * (performance.now() - start)) / repeats / flicks.length, rests };
}

const rounds = Array.from({ length: ROUNDS + 1 }, () => [timed(false, 1000), timed(true, 1)]).slice(1);
if (rounds.some(([closed, stepped]) => closed.rests !== stepped.rests)) throw new Error('The two ways disagree.');
const [closed, stepped] = [0, 1].map(
  (way) => rounds.map((round) => round[way].each).sort((a, b) => a - b)[(ROUNDS - 1) / 2],
);
console.log(
  `${flicks.length} flicks that meet nothing: ${closed.toFixed(2)} µs each in closed form, ${stepped.toFixed(0)} µs through matter-js, ${(stepped / closed).toFixed(0)} times as fast (aim: at least 500)`,
);
