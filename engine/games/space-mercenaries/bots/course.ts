// A program in the making, and what its ship and tokens are worth.
import type { Order } from '../items';
import type { Lines } from './chart';
import type { Forecast } from './forecast';
import type { Stroke } from './study';
import type { Fighter, Marker, Terrain } from './terrain';

/** A program as far as some slot, and where it leaves the ship. */
export interface Course {
  previous?: Course;
  order: Order | null;
  /** Expected, in shields. */
  gain: number;
  cell: number;
  mark: number;
  energy: number;
  /** The shields that are left if no enemy lands a blow. */
  shields: number;
  immune: number;
  reflecting: number;
  /** Shared with the course before it until it changes. */
  markers: Marker[];
  /** The attacks of its last slot. */
  shots?: { stroke: Stroke; lines: Lines; from: number }[];
}

export interface Situation {
  terrain: Terrain;
  fighter: Fighter;
  forecast: Forecast;
  /** What one of the ship's own shields is worth. */
  caution: number;
  /** For each cell, how much enemies come near it in the end. */
  traffic: number[];
  /** What it is worth to end the turn on each cell. */
  vantage: number[];
}

/** The turns for which a token is expected to stand. */
const TOKEN_LIFE = 2.5;
/** What it is worth to have one more square to fire from, or a token to steer, among the enemies. */
const OUTPOST = 0.45;
/** The chance that an enemy who is near a trap later flies into it. */
export const TRAP = 0.15;

export function hurt({ caution }: Situation, course: Course, shields: number): void {
  course.gain -= caution * shields;
  course.shields -= shields;
}

/** What a token on the board is worth to the ship that is planning. */
export function markerWorth({ terrain, fighter, traffic }: Situation, { token, cell, owner }: Marker): number {
  const { income, touch } = terrain.worthOf(token);
  if (owner !== fighter.player) return owner === undefined ? 0 : -0.7 * TOKEN_LIFE * income - 0.05;
  const use = fighter.uses.has(token) ? OUTPOST : 0;
  return TOKEN_LIFE * income + use / 2 + (traffic[cell] as number) * (use - TRAP * touch);
}

export function clear(situation: Situation, course: Course, cell: number): Marker | undefined {
  for (const marker of course.markers) {
    if (marker.cell !== cell) continue;
    course.markers = course.markers.filter((each) => each !== marker);
    course.gain -= markerWorth(situation, marker);
    return marker;
  }
  return undefined;
}

export function isFree({ terrain }: Situation, course: Course, cell: number): boolean {
  return (
    cell >= 0 && cell !== course.cell && !terrain.rocks[cell] && !course.markers.some((each) => each.cell === cell)
  );
}
