// What each place would do for a scenario's own goals, or against them.

import { distinct, sum } from '../../../core/data';
import type { Move } from '../../../core/moves';
import { isDuring, isUsable, scheduleTrigger } from '../../../effects/abilities';
import { abilitiesOf, abilitiesOffBoard, type Held } from '../../../effects/holders';
import { happen } from '../../../effects/moments';
import { pile } from '../../../effects/piles';
import { canPlay } from '../../../effects/play';
import type { Card, Piece } from '../../../effects/program';
import { wordsOf } from '../../../effects/scope';
import { takeToken } from '../../../effects/tokens';
import { endsAt, goesByPlace, losesAt, progress } from '../../../lab/bots/goals';
import { destroyPirates, piratesOn } from '../battle/pirates';
import { board, landedOn, places, tileAt } from '../galaxy/galaxy';
import { isAmong, type Place } from '../galaxy/hex';
import { centreShip } from '../galaxy/zones';
import { rule, type SpaceTable, shipOf, type Tile } from '../state';
import type { Almanac } from './almanac';
import { ACTIONS, actionsOn, deedsAmong, goalGain } from './chasing';
import { imagine } from './imagine';
import { siegesOn, stayGain, stayingAmong } from './staying';
import type { Task } from './stops';
import { gainOf, TRIFLE } from './trials';
import { meeting, restOn } from './visits';
import { WORTH } from './weights';

export interface Lure {
  /** By coming to rest there: what it may bring, and the harm that no trial on the sample table showed. */
  arrival: number;
  harm: number;
  /** By attacking its pirates, and by staying. */
  attack: number;
  post: number;
  /** The best other action that it allows. */
  deed: Task | undefined;
}

/** Attacks are weighed apart, and a patrol or the reserve is as good in any place. */
const NOT_LURES = ['attack', 'patrol', 'open-reserve'];

/** The cards in hand that can move a goal in some places only. */
function localCards(table: SpaceTable, { hand, bonus, levers, scenario }: Almanac): Card[] {
  const held = [...pile(table, hand), ...pile(table, bonus)].map((id) => scenario.program.card(id));
  return distinct(held.filter((card) => levers.local.has(card)));
}

/** Puts one ship on each place in turn, on an imagined table. */
class Tour {
  private readonly imagined: SpaceTable;
  private readonly start: number;
  private readonly byPlace: boolean;
  private readonly canWin: boolean;
  /** What it could do for a goal once it has landed. */
  private readonly actions: string[];
  private readonly cards: Card[];
  /** The abilities that it takes along and that work in some places only: those that it may use, and those that time sets off. */
  private readonly usable: Held[];
  private readonly staying: Held[];
  /** The harm of staying where it is, which another place may avert. */
  private readonly neglect: number;
  /** Whether a place with nothing on it can matter. */
  private readonly everywhere: boolean;

  constructor(
    table: SpaceTable,
    private readonly almanac: Almanac,
  ) {
    const { player, goals, levers } = almanac;
    this.imagined = imagine(table, almanac);
    this.start = progress(this.imagined, player, goals);
    this.byPlace = goesByPlace(this.imagined, player, goals);
    // It may act there next turn, if not in this one.
    shipOf(this.imagined, player).actions = rule.actions(table, player);
    this.canWin = goals.some(({ outcome }) => outcome === 'won');
    this.actions = ACTIONS.filter((name) => levers.has(name) && !NOT_LURES.includes(name));
    this.cards = localCards(table, almanac);
    this.usable = this.usableAmong(abilitiesOffBoard);
    this.staying = stayingAmong(this.imagined, almanac, abilitiesOffBoard);
    this.neglect = Math.min(0, stayGain(this.imagined, almanac, this.staying, this.start));
    this.everywhere = this.byPlace || levers.has('rest-here') || this.usable.length + this.staying.length > 0;
  }

  lureAt(at: Place): Lure | undefined {
    const { imagined, almanac, start } = this;
    const { player, goals, levers, restWorth } = almanac;
    const tile = tileAt(imagined, at);
    const pieces = board.piecesAt(imagined, at).map(({ piece }) => piece);
    const pulls = pieces.some((piece) => levers.pieces.has(piece));
    const amount = levers.heedsAttacks ? Math.min(piratesOn(imagined, at), shipOf(imagined, player).weapons) : 0;
    const hasBase = levers.has('base') && isAmong(imagined.state.bases, at);
    const mayMeet = this.actions.length + this.cards.length > 0 || levers.has('land') || levers.has('touch');
    const isBare = tile.type === 'open-space' && pieces.length === 0;
    if (!(this.everywhere || pulls || amount > 0 || hasBase || (mayMeet && !isBare))) return;
    centreShip(imagined, player, at);
    const there = this.byPlace ? progress(imagined, player, goals) : start;
    const gainBy = (event: (tried: SpaceTable) => void): number => goalGain(imagined, almanac, event, there);
    const lands = levers.has('land') && landedOn(imagined, player) !== undefined;
    const counts = pulls || lands || levers.has('rest-here') || (there !== start && endsAt(imagined, player, goals));
    const rest = counts ? this.restGain(at, pieces) : 0;
    const known = counts ? sum(pieces.map((piece) => Math.min(0, restWorth.get(piece) ?? 0))) : 0;
    const battle = hasBase ? gainBy((tried) => takeToken(tried, 'base', at)) : 0;
    const stay =
      stayGain(imagined, almanac, pulls ? stayingAmong(imagined, almanac, abilitiesOf) : this.staying, there) -
      this.neglect;
    return {
      arrival: Math.max(0, rest, this.touchGain(at, [tile, ...pieces])) + battle,
      harm: Math.max(0, known - rest),
      attack: amount > 0 ? this.attackGain(at, amount, there) : 0,
      post: WORTH.goal * (there - start) + stay,
      deed: deedsAmong(imagined, almanac, this.movesThere(pulls ? this.usableAmong(abilitiesOf) : this.usable))[0],
    };
  }

  /** Set against leaving them there while time passes. */
  private attackGain(at: Place, amount: number, before: number): number {
    const { imagined, almanac } = this;
    const sieges = almanac.levers.sieges.size > 0 ? siegesOn(imagined, almanac) : [];
    const wait = (tried: SpaceTable): void => {
      for (const { number, scope } of sieges) scheduleTrigger(tried, number, scope);
    };
    const attack = (tried: SpaceTable): void => {
      destroyPirates(tried, { player: almanac.player, at, amount });
      wait(tried);
    };
    const besieged = sieges.length > 0 ? goalGain(imagined, almanac, wait, before) : 0;
    return goalGain(imagined, almanac, attack, before) - besieged;
  }

  private usableAmong(holdings: typeof abilitiesOf): Held[] {
    const { imagined } = this;
    const { player, levers } = this.almanac;
    const { program } = imagined.scenario;
    return holdings(imagined, player, program.topics.activated()).filter(
      ({ number }) => this.canWin && levers.local.has(number) && isDuring(imagined, player, program.ability(number)),
    );
  }

  /** For a ship that has just come to lie there. A warp would lead somewhere else. */
  private restGain(at: Place, pieces: Piece[]): number {
    const { imagined, almanac } = this;
    const { player, goals } = almanac;
    if (losesAt(imagined, player, goals, 'rest')) return -WORTH.game;
    return gainOf(imagined, almanac, (tried) => {
      if (landedOn(tried, player)) happen(tried, 'land', { player, at });
      for (const piece of pieces) if (!piece.verbs.has('warp')) restOn(tried, player, at, piece);
    });
  }

  private touchGain(at: Place, pieces: Piece[]): number {
    const { imagined, almanac } = this;
    const { player, levers } = almanac;
    const gains = distinct(pieces as Tile[])
      .filter((piece) => levers.pieces.has(piece) || levers.has('touch'))
      .filter(({ zones }) => zones && Object.values(zones).some(({ solid }) => solid))
      .map((piece) => gainOf(imagined, almanac, meeting(player, 'touch', at, piece)));
    return Math.max(0, ...gains);
  }

  /** Off a planet, a moon or a satellite, only an ability can have become possible. */
  private movesThere(usable: Held[]): Move[] {
    const { imagined } = this;
    const { player: by } = this.almanac;
    const uses = usable
      .filter((held) => isUsable(imagined, held))
      .map(({ number }): Move => ({ name: 'use', arg: imagined.scenario.program.title(number).id, by }));
    if (!this.canWin || !landedOn(imagined, by)) return uses;
    const plays = this.cards
      .filter((card) => canPlay(imagined, by, card))
      .map(({ id }): Move => ({ name: 'play', arg: id, by }));
    return [...actionsOn(imagined, by, this.actions), ...plays, ...uses];
  }
}

function isFelt({ arrival, harm, attack, post, deed }: Lure): boolean {
  return deed !== undefined || Math.max(Math.abs(arrival), harm, Math.abs(attack), Math.abs(post)) > TRIFLE;
}

export function luresOn(table: SpaceTable, almanac: Almanac): Map<Place, Lure> {
  const tour = new Tour(table, almanac);
  const lures = new Map<Place, Lure>();
  for (const at of places(table)) {
    const lure = tour.lureAt(at);
    if (lure && isFelt(lure)) lures.set(at, lure);
  }
  return lures;
}

/** Whether a ship lies where the goals most want it, and by so much that it should not leave even for a pump. */
export function holdsPost(lures: Map<Place, Lure> | undefined, at: Place, pump: Place): boolean {
  const postOn = (place: Place): number => lures?.get(place)?.post ?? 0;
  if (!lures || postOn(at) - postOn(pump) < WORTH.stranded) return false;
  return [...lures.values()].every(({ post }) => post <= postOn(at));
}

/** Lures hold for as long as this stays the same. */
export function standingOf(table: SpaceTable, almanac: Almanac): string {
  const { player, goals, levers } = almanac;
  const { uses, counters, tokens, piles } = table.state;
  const everyCard = levers.unbounded || levers.has('find-crystal') || levers.has('give');
  return JSON.stringify([
    progress(levers.unbounded ? imagine(table, almanac) : table, player, goals),
    levers.heeds('uses') && uses,
    everyCard ? [piles[almanac.hand], piles[almanac.bonus]] : localCards(table, almanac).map(({ id }) => id),
    (levers.heedsAttacks || levers.heeds('weapons')) && shipOf(table, player).weapons,
    Object.entries({ ...counters, ...tokens }).filter(([name]) => wordsOf(name).some((word) => levers.heeds(word))),
  ]);
}
