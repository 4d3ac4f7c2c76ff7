// What there is to gain by attacking a rival, or by putting a price on one.
import { range, sum } from '../../../core/data';
import { keptBy, strength } from '../ship';
import { lootable } from '../spoils';
import { rule, type SmugglersTable, shipOf } from '../state';
import { runChance } from './runs';
import { WEIGHTS } from './weights';
import { goodWorth, marginOf, spiteOf, standingOf, wantedCost } from './worth';

/** The chance that a die with this lead beats another, when ties are rolled again. */
function contestOdds(sides: number, lead: number): number {
  let [wins, losses] = [0, 0];
  for (let gap = 1 - sides; gap < sides; gap++) {
    if (gap + lead > 0) wins += sides - Math.abs(gap);
    else if (gap + lead < 0) losses += sides - Math.abs(gap);
  }
  return wins / (wins + losses);
}

function breachOdds(table: SmugglersTable, player: string): number {
  const sides = rule(table, 'die-sides');
  const shields = strength(table, player, 'shields');
  // The chance of each total that the Shields still hold against.
  let totals = range(shields + 1).map((total): number => (total === 0 ? 1 : 0));
  for (let dice = rule(table, 'shield-dice', player); dice > 0; dice--) {
    const before = totals;
    totals = before.map((_, total) => sum(before.slice(Math.max(0, total - sides), total)) / sides);
  }
  return 1 - sum(totals);
}

/** What winning an exchange of fire brings the winner, and what it costs the loser. */
function stakesOf(table: SmugglersTable, winner: string, loser: string): { won: number; lost: number } {
  const { bounty, hull, cargo } = shipOf(table, loser);
  const margin = marginOf(table);
  const reward = hull === 1 ? bounty : (bounty * rule(table, 'bounty-share', winner)) / 100;
  const goods = cargo.map((good) => goodWorth(table, good)).sort((a, b) => b - a);
  const equipment = keptBy(table, loser, 'equipment').length > 0 ? (WEIGHTS.card + WEIGHTS.lasers) * margin : 0;
  const taken = lootable(table, winner, loser);
  const loot = Math.max(sum(goods.slice(0, taken)), equipment);
  // One unit short, a run is over. Additional Damage stops it about half the time.
  const wrecked = runChance(table, loser) * WEIGHTS.win * margin * (taken > 0 ? 1 : 0.5);
  const breach = breachOdds(table, loser);
  return {
    won: reward + breach * loot,
    lost: (WEIGHTS.hull * margin) / Math.max(1, hull) + breach * (Math.max(loot, WEIGHTS.breach * margin) + wrecked),
  };
}

/** A rival who is faster is expected to flee, unless the fight would suit them. */
export function raidGain(table: SmugglersTable, player: string, rival: string): number {
  const odds = (system: 'engines' | 'lasers'): number =>
    contestOdds(rule(table, 'die-sides'), strength(table, player, system) - strength(table, rival, system));
  const [faster, hit, spite] = [odds('engines'), odds('lasers'), spiteOf(table)];
  const [mine, theirs] = [stakesOf(table, player, rival), stakesOf(table, rival, player)];
  const fight = hit * (mine.won + spite * mine.lost) - (1 - hit) * (theirs.lost + spite * theirs.won);
  const suitsThem = (1 - hit) * (theirs.won + spite * theirs.lost) > hit * (mine.lost + spite * mine.won);
  return faster * Math.max(0, fight) + (suitsThem ? (1 - faster) * fight : 0);
}

/** The leading rival with no Bounty yet, if one on them is worth its price. */
export function bountyToPlace(table: SmugglersTable, player: string): { on: string; gain: number } | undefined {
  const { credits, bounty } = shipOf(table, player);
  const least = rule(table, 'min-bounty', player);
  if (bounty > 0 || credits < least + WEIGHTS.capital * marginOf(table)) return undefined;
  const gain = spiteOf(table) * wantedCost(table, player) - least;
  if (gain <= 0) return undefined;
  const clean = table.scenario.players.filter((other) => other !== player && shipOf(table, other).bounty === 0);
  const [on] = clean.sort((a, b) => standingOf(table, b) - standingOf(table, a));
  return on === undefined ? undefined : { on, gain };
}
