// Coordinate cards. Bots cannot talk or see one another's hands, so they keep to a convention:
// each colour has one collector, who waits on that planet for the others to bring its cards.
import { clamp, copiesOf, has, leaders, takeOut } from '../../../core/data';
import { pile } from '../../../effects/piles';
import { COLOURS } from '../content';
import { crystalsFound } from '../crystals';
import { exists } from '../galaxy/galaxy';
import { distance, type Place } from '../galaxy/hex';
import { BLACK_HOLE_CARD } from '../setup';
import { playing, rule, type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { landmarksOf } from './landmarks';
import { WORTH } from './weights';

const PATIENT_ROUNDS = 6;

/** One crystal that is still to be found. */
export interface Search {
  colour: string;
  /** In `COLOURS`. */
  index: number;
  planet: Place;
  collector: string;
  /** This player's cards of the colour. */
  held: number;
}

/** By colour. One with no ship goes to the player whose home is nearest, which favours no seat. */
function collectorsOf(table: SpaceTable, player: string): readonly string[] {
  const players = playing(table);
  return players.length === COLOURS.length ? COLOURS : sharedOut(table, player, players);
}

function sharedOut(table: SpaceTable, player: string, players: readonly string[]): string[] {
  const { planets } = landmarksOf(table);
  let free: string[] = [];
  return COLOURS.map((colour, index) => {
    if (players.includes(colour)) return colour;
    if (free.length === 0) free = [...players];
    const away = (each: string): number => distance(planets[index] ?? 0, planets[COLOURS.indexOf(each as never)] ?? 0);
    const collector = leaders(free, (each) => -away(each))[0] ?? player;
    takeOut(free, collector);
    return collector;
  });
}

export function searchesOf(table: SpaceTable, player: string, almanac: Almanac): Search[] {
  if (!almanac.needsCrystals) return [];
  const { planets } = landmarksOf(table);
  const collectors = collectorsOf(table, player);
  const held = almanac.byColour(pile(table, almanac.bonus), almanac.byColour(pile(table, almanac.hand)));
  const found = crystalsFound(table);
  const searches: Search[] = [];
  for (let index = 0; index < COLOURS.length; index++) {
    const colour = COLOURS[index] as string;
    const planet = planets[index];
    if (planet === undefined || has(found, colour) || !exists(table, planet)) continue;
    searches.push({ colour, index, planet, collector: collectors[index] as string, held: held[index] as number });
  }
  return searches;
}

/** What a card with these colours is worth in this player's hand. Of two that are no use, a wild one is worth more. */
export function heldWorth(colours: number, player: string, searches: Search[], needed: number): number {
  let worth = 0;
  for (let at = 0; at < searches.length; at++) {
    const { index, collector, held } = searches[at] as Search;
    if ((colours & (1 << index)) === 0 || held > needed) continue;
    const mine = collector === player || held >= needed;
    worth = Math.max(worth, (mine ? WORTH.cardHome : WORTH.cardAway) + 0.01 * held);
  }
  return worth + (colours === 0 ? 0 : (colours & (colours - 1)) === 0 ? 0.01 : 0.04);
}

/** What a draw from the coordinate deck is worth, going by the discards and the sizes of hands. */
export function drawWorth(table: SpaceTable, player: string, almanac: Almanac, searches: Search[]): number {
  const { state, scenario } = table;
  const deck = state.piles['decks.coordinates']?.length ?? 0;
  const discards = state.piles['discards.coordinates'] ?? [];
  if (deck <= shipOf(table, player).recons) return -WORTH.game;
  const holes = rule['black-hole-cards'](table) - copiesOf(discards, BLACK_HOLE_CARD);
  let others = 0;
  for (const hand of almanac.otherHands) others += pile(table, hand).length;
  const discarded = almanac.byColour(discards);
  let useful = 0;
  let pressing = 0;
  for (const { index, collector, held } of searches) {
    const unseen = Math.max(0, (almanac.copies[index] as number) - held - (discarded[index] as number));
    const share = unseen / Math.max(1, others + deck - holes);
    const lacking = rule['crystal-cards'](table, collector) - held - share * others;
    const want = clamp((lacking + WORTH.spareCards) / (1 + WORTH.spareCards), 0, 1);
    useful += share * want;
    pressing = Math.max(pressing, want);
  }
  const growth = clamp(holes / deck, 0, 1);
  const fatal = state.stage >= Math.min(scenario.rings, almanac.lastStage);
  // With too few cards out to win, there is nothing to lose by drawing.
  const harm = fatal ? (1 - pressing) * 0.2 * WORTH.game : WORTH.holeDraw;
  const haste =
    searches.length > 0 || !almanac.needsCrystals ? WORTH.haste * Math.max(0, state.round - PATIENT_ROUNDS) : 0;
  return WORTH.recon * (0.5 * pressing + useful) + haste - growth * harm + almanac.reconWorth;
}
