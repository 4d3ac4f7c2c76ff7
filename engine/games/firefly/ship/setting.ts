// Setting a ship's facts so that its lists stay in step with one another.

import { distinct, takeOut } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import { PlayError } from '../../../core/source';
import { quoted, titled } from '../../../core/words';
import { pile } from '../../../effects/piles';
import type { Load } from '../content';
import { type ActiveJob, cardOf, type FireflyTable, handOf, NONE, shipOf, type Visit } from '../state';
import { deckFor } from '../trade/visits';
import { isOn } from '../work/bounties';
import { isLeader, leaderOf, memberOf, newMember } from './crew';
import { noStock, restow } from './hold';
import { addGear } from './outfit';

export function trimmed(ids: string[]): string[] {
  return ids.slice(0, ids.findLastIndex((id) => id !== NONE) + 1);
}

export function requireAmong(ids: string[], known: string[], what: string): void {
  const left = [...known];
  const stray = ids.find((id) => id !== NONE && !takeOut(left, id));
  if (stray !== undefined) throw new PlayError(`${quoted(stray)} is not among ${what}. Set those first.`);
}

function requireNoMore(ids: string[], most: number, what: string): void {
  if (trimmed(ids).length > most) throw new PlayError(`There are only ${most} ${what}. List no more than that.`);
}

/** Cards that facts have put aboard come out of their deck or discards, where these would make too many copies. */
export function takeFromSupply(table: FireflyTable): void {
  const aboard = table.scenario.players.flatMap((player) => {
    const { crew, gear, upgrades, jobs, drive, captives } = shipOf(table, player);
    const cards = [...crew, ...jobs].map(({ card }) => card);
    return [
      ...cards,
      ...gear,
      ...upgrades,
      drive,
      ...captives.map((captive) => captive.crew),
      ...handOf(table, player),
    ];
  });
  for (const id of distinct(aboard).filter((card) => card !== NONE)) {
    const { deck, count } = cardOf(table, id);
    const piles = ['decks', 'discards'].map((part) => pile(table, dotted(part, deck)));
    let surplus = [aboard, ...piles].flat().filter((card) => card === id).length - count;
    while (surplus > 0 && piles.some((cards) => takeOut(cards, id))) surplus -= 1;
  }
}

/** A list with no leader keeps the one that is there. Those who stay keep their tokens and gear. */
export function setCrew(table: FireflyTable, ids: string[], player: string): void {
  const ship = shipOf(table, player);
  const twice = ids.find((id, at) => ids.indexOf(id) !== at);
  if (twice)
    throw new PlayError(`${quoted(twice)} is listed twice. A card with a \`count\` has a second copy, \`${twice}-2\`.`);
  const crew = ids.map((id) => memberOf(ship, id) ?? newMember(id, table.scenario.memberCards.get(id) ?? id));
  const [leader = leaderOf(table, player), second] = crew.filter((member) => isLeader(table, member));
  if (second) throw new PlayError('A crew has one leader. Leave one out.');
  ship.crew = [...(leader ? [leader] : []), ...crew.filter((member) => member !== leader)];
}

export function setGear(table: FireflyTable, gear: string[], player: string): void {
  const ship = shipOf(table, player);
  ship.gear = [];
  for (const member of ship.crew) member.gear = NONE;
  for (const card of gear) addGear(table, player, card);
}

export function setCarried(table: FireflyTable, gear: string[], player: string): void {
  const ship = shipOf(table, player);
  requireAmong(gear, ship.gear, `${titled(player)}'s \`gear\``);
  requireNoMore(gear, ship.crew.length, 'crew');
  for (const [at, member] of ship.crew.entries()) member.gear = gear[at] ?? NONE;
}

export function setModel(table: FireflyTable, model: string, player: string): void {
  const ship = shipOf(table, player);
  ship.model = model;
  if (model !== NONE && ship.drive === NONE) ship.drive = cardOf(table, model).drive ?? NONE;
  restow(table, player);
}

export function setStash(table: FireflyTable, stash: Load, player: string): void {
  shipOf(table, player).stash = { ...noStock(), ...stash };
  restow(table, player);
}

export function setJobs(table: FireflyTable, cards: string[], player: string): void {
  const ship = shipOf(table, player);
  const fresh = (card: string): ActiveJob => ({ card, loaded: false, challenge: NONE, seized: false });
  ship.jobs = distinct(cards).map((card) => ship.jobs.find((job) => job.card === card) ?? fresh(card));
}

export function setChallenges(table: FireflyTable, cards: string[], player: string): void {
  const { jobs } = shipOf(table, player);
  requireNoMore(cards, jobs.length, 'active jobs');
  for (const [at, job] of jobs.entries()) job.challenge = cards[at] ?? NONE;
}

export function setBounties(table: FireflyTable, bounties: string[], player: string): void {
  shipOf(table, player).captives = bounties.map((bounty) => {
    const crew = [...table.scenario.program.cards.keys()].find((card) => isOn(table, bounty, card));
    if (crew === undefined) throw new PlayError(`${quoted(bounty)} is on no crew card of this game. Name another.`);
    return { bounty, crew };
  });
}

export function setCaptives(table: FireflyTable, crew: string[], player: string): void {
  const { captives } = shipOf(table, player);
  if (crew.length !== captives.length)
    throw new PlayError('There is one captive for each entry of `bounties`. Set those first.');
  for (const [at, captive] of captives.entries()) captive.crew = crew[at] as string;
}

export function setVisit(table: FireflyTable, action: string, player: string): void {
  const ship = shipOf(table, player);
  if (action === NONE) {
    ship.visit = null;
    return;
  }
  if (action !== 'buy' && action !== 'deal') throw new PlayError('A visit is `buy`, `deal` or `none`. Choose one.');
  const deck = deckFor(table, player, action);
  if (deck === undefined) throw new PlayError(`There is nowhere to ${action} in this sector. Set \`at\` first.`);
  ship.visit = { action, deck, closed: false, taken: 0 };
}

export function amendVisit(table: FireflyTable, player: string, change: Partial<Visit>): void {
  const { visit } = shipOf(table, player);
  if (visit) Object.assign(visit, change);
  else if (change.taken || change.closed) throw new PlayError('No Buy or Deal is under way. Set `visit` first.');
}
