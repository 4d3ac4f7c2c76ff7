// The family game: each turn is one mission of three legs against the timer.

import { sure, takeOut } from '../../core/data';
import { dotted } from '../../core/dotted';
import type { Decision } from '../../core/game';
import { titled } from '../../core/words';
import { pile, shuffle } from '../../effects/piles';
import { resolveCard } from '../../effects/play';
import { damage, lose } from './battle/damage';
import { COLOURS, type MissionText } from './content';
import { deliver } from './crystals';
import { earnFlags } from './flags';
import { fillTanks } from './flight/fuel';
import { growBlackHole } from './galaxy/black-hole';
import { homeOf, placesOfTile, placesWith, tileAt } from './galaxy/galaxy';
import type { Place } from './galaxy/hex';
import { centreShip } from './galaxy/zones';
import { cutTurnShort, report, rule, type SpaceTable, shipOf, type Voyage } from './state';

export function missionOn({ scenario }: SpaceTable, card: string): MissionText | undefined {
  return (scenario.program.cards.get(card) as { mission?: MissionText } | undefined)?.mission;
}

/** The four mission decks share one pile, and each is the cards of one crystal in it. */
function missionsFor(table: SpaceTable, from: 'decks' | 'discards', crystal: string): string[] {
  return pile(table, dotted(from, 'missions')).filter((card) => missionOn(table, card)?.crystal === crystal);
}

export function readyForMission(table: SpaceTable, player: string): void {
  centreShip(table, player, homeOf(table, player));
  fillTanks(table, player);
  shipOf(table, player).magicCrystals = rule['magic-crystals'](table, player);
}

export function whichCrystal(table: SpaceTable, player: string): Decision {
  return {
    id: 'crystal',
    players: [player],
    rule: 'SB-RULING-20',
    answers: COLOURS.filter(
      (crystal) => !table.state.delivered.includes(crystal) && missionsFor(table, 'decks', crystal).length > 0,
    ),
    label: (crystal) => `${titled(crystal)} crystal`,
    prompt: () => 'Draw a mission for which crystal?',
  };
}

export function drawMission(table: SpaceTable, player: string, crystal: string): void {
  const card = sure(missionsFor(table, 'decks', crystal)[0], 'a mission');
  takeOut(pile(table, 'decks.missions'), card);
  table.state.now.voyage = { card, leg: 'destination', flicks: 0 };
  report(table, 'draw', 'SB-FAMILY-2', player, () => `draws the mission ${table.scenario.program.card(card).name}.`);
  resolveCard(table, { you: player }, table.scenario.program.card(card));
}

/** The places that would finish the current leg. */
export function legEnds(table: SpaceTable, player: string, { card, leg }: Voyage): Place[] {
  if (leg === 'destination') return placesOfTile(table, missionOn(table, card)?.destination ?? '');
  return leg === 'satellite' ? placesWith(table, ({ type }) => type === 'secret-satellite') : [homeOf(table, player)];
}

export function familyRest(table: SpaceTable, player: string): void {
  const { site } = shipOf(table, player);
  const { voyage } = table.state.now;
  if (site === null || table.scenario.variant !== 'family') return;
  if (tileAt(table, site).type === 'hazard') damage(table, player, rule['hazard-damage'](table, player), 'SB-FAMILY-7');
  const mission = voyage && missionOn(table, voyage.card);
  if (
    !voyage ||
    !mission ||
    voyage.leg === 'done' ||
    table.state.turn !== player ||
    !legEnds(table, player, voyage).includes(site)
  )
    return;
  voyage.leg = ({ destination: 'satellite', satellite: 'home', home: 'done' } as const)[voyage.leg];
  report(table, 'leg', 'SB-FAMILY-2', player, () => `reaches ${tileAt(table, site).name}.`);
  if (voyage.leg !== 'done') return;
  cutTurnShort(table, player);
  earnFlags(table, player, mission.flags[Math.max(0, voyage.flicks - 1)] ?? 0, 'SB-FAMILY-3');
  deliver(table, player, mission.crystal);
}

export function familyFall(table: SpaceTable, player: string, into: 'edge' | 'black-hole'): void {
  if (into === 'edge') damage(table, player, rule['fall-damage'](table, player), 'SB-FAMILY-6');
  else {
    report(table, 'swallowed', 'SB-FAMILY-8', player, () => "'s ship is swallowed.");
    lose(table, player);
  }
}

/** Once the turn's flicks are over, whether by success, failure or the timer. */
export function closeMission(table: SpaceTable, player: string): void {
  const { voyage, lost } = table.state.now;
  const crystal = voyage && missionOn(table, voyage.card)?.crystal;
  if (!voyage || !crystal) return;
  const failed = voyage.leg !== 'done';
  if (failed && !lost) lose(table, player);
  else centreShip(table, player, homeOf(table, player));
  if (failed && rule['ring-per-failure'](table)) growBlackHole(table);
  if (missionsFor(table, 'decks', crystal).length > 0) return;
  const cards = missionsFor(table, 'discards', crystal);
  for (const card of cards) takeOut(pile(table, 'discards.missions'), card);
  pile(table, 'decks.missions').push(...shuffle(table, 'missions', cards));
  growBlackHole(table);
}
