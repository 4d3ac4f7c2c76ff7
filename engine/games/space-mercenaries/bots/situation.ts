// What the squares are worth to one ship, once the enemies' turn has been forecast.
import type { Situation } from './course';
import { exitsFrom, type Forecast, type Outlook } from './forecast';
import { isGun } from './study';
import type { Fighter, Terrain } from './terrain';

/** For ending the turn with an enemy in the line of fire, and how much of that is left one move away. */
const OPENING = 0.6;
const FADING = 0.72;

function trafficOf({ chart }: Terrain, { crowd }: Outlook): number[] {
  const traffic = chart.blank();
  for (let from = 0; from < chart.size; from++) {
    const chance = crowd[from] as number;
    if (chance < 0.03) continue;
    for (let to = 0; to < chart.size; to++) {
      traffic[to] = Math.min(1, (traffic[to] as number) + chance / Math.max(1, chart.distance(from, to)));
    }
  }
  return traffic;
}

/** For each cell, the best chance of a hit from it. */
function openingsOf({ chart, rocks }: Terrain, { tactics }: Fighter, { crowd }: Outlook): number[] {
  const openings = chart.blank();
  for (const { strokes, aims } of tactics) {
    const index = strokes.findIndex(isGun);
    for (const { lines } of index < 0 ? [] : aims) {
      for (let from = 0; from < chart.size; from++) {
        let chance = 0;
        for (const { cells, shared } of rocks[from] ? [] : (lines[index]?.[from] ?? [])) {
          for (let at = 0; at < cells.length; at++) {
            const cell = cells[at] as number;
            if (rocks[cell] && !strokes[index]?.passesAsteroids) break;
            if (at >= shared) chance += crowd[cell] as number;
          }
        }
        if (chance > (openings[from] as number)) openings[from] = Math.min(1, chance);
      }
    }
  }
  return openings;
}

/** Openings fade with each move round the asteroids, which draws a ship to them from any distance. */
function spread(terrain: Terrain, fighter: Fighter, openings: number[]): number[] {
  for (let changed = true; changed; ) {
    changed = false;
    for (let from = 0; from < openings.length; from++) {
      for (const to of terrain.rocks[from] ? [] : exitsFrom(terrain, fighter, from)) {
        const worth = FADING * (openings[to] as number);
        if (worth <= (openings[from] as number)) continue;
        openings[from] = worth;
        changed = true;
      }
    }
  }
  return openings;
}

/** `eagerness` scales the pull towards the enemy. At 0, nearness stands in for it, which is quicker. */
export function situationOf(
  terrain: Terrain,
  fighter: Fighter,
  forecast: Forecast,
  caution: number,
  eagerness: number,
): Situation {
  const last = forecast.at(-1) as Outlook;
  const traffic = trafficOf(terrain, last);
  const armed = fighter.tactics.some(({ strokes }) => strokes.some(isGun));
  const pull = armed && eagerness > 0 ? spread(terrain, fighter, openingsOf(terrain, fighter, last)) : traffic;
  const scale = OPENING * (eagerness > 0 ? eagerness : 0.5);
  const { posts } = terrain;
  // A square that pays draws a ship from afar, and one that harms is only to be kept off.
  const lures = spread(
    terrain,
    fighter,
    posts.map((post) => Math.max(0, post)),
  );
  const vantage = pull.map((each, cell) => scale * each + (lures[cell] ?? 0) + Math.min(0, posts[cell] ?? 0));
  return { terrain, fighter, forecast, caution, traffic, vantage };
}
