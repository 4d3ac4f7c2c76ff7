// What one seat knows of a scenario before any game of it begins.

import { dictionary, isMapping, sum } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import { copiesIn } from '../../../effects/piles';
import type { Goal, Piece } from '../../../effects/program';
import type { Lasting } from '../../../effects/vocabulary';
import type { CounterWorth } from '../../../lab/bots/counter-worth';
import type { Recurring } from '../../../lab/bots/recurring';
import { GRAVITY } from '../../../physics/surface';
import { COLOURS } from '../content';
import { commandedBy } from '../flags';
import type { Skill } from '../flight/hands';
import { placesUpTo } from '../galaxy/hex';
import { TARGETS, type Target } from '../settings';
import type { SpaceScenario, SpaceTable } from '../state';
import { type Chart, chartFor } from './chart';
import { hitChance } from './lane';
import { Levers } from './levers';
import { goalsToChase, needsCrystals } from './objectives';
import type { Power } from './powers';
import { type Rollers, rollersIn } from './rollers';
import type { Supply } from './supplies';
import type { Terrain } from './terrain';

/** The bits of a card's traits. */
export const [ANY_COLOUR, EVENT_CARD, BONUS_CARD] = [15, 16, 32];

export class Almanac {
  /** The names of this player's piles, and of the others'. */
  readonly hand: string;
  readonly bonus: string;
  readonly otherHands: string[];
  /** Both hands of each seat. */
  readonly piles: string[][];
  readonly rollers: Rollers;
  /** What this player's counters and the table's are worth. `study` finds these. */
  counters: CounterWorth[] = [];
  /** How many coordinate cards there are of each colour. */
  readonly copies: number[];
  /** The most copies of any pirate card. */
  readonly mostPirateCards: number;
  /** The last stage of the black hole that does not lose the game. */
  readonly lastStage: number;
  /** The scenario's own goals. */
  readonly goals: Goal[];
  readonly levers: Levers;
  readonly needsCrystals: boolean;
  /** By pile, cards to imagine in it when it is face down. */
  readonly standIns = new Map<string, string[]>();
  /** What it is worth to come to rest on a tile or token, and what a recon does for `goals`. `study` finds these. */
  restWorth = new Map<Piece, number>();
  reconWorth = 0;
  /** By its number, what a lasting ability that fires every turn does each time, where a trial shows it. */
  recurring: Recurring = new Map();
  /** The tiles and tokens that did no harm there and may do good. A plan tries them again, with the ship as it is. */
  readonly attractions = new Set<Piece>();
  /** Those of them that only restock a ship. */
  readonly depots = new Map<Piece, Supply>();
  /** A table that is the same in every game, with the ship in open space. */
  sample: SpaceTable | undefined;
  /** By the id of a card, and by the number of an ability. Null for one that is not for a turn's actions. */
  readonly cardPowers = dictionary<Power | null>();
  readonly abilityPowers: (Power | null | undefined)[] = [];
  /** The lasting effects that it valued last. */
  lasting: { all: readonly Lasting[]; worth: number } | undefined;
  /** Of the deal that it saw last. */
  terrain: Terrain | undefined;
  /** The chance of one flick on the battle board. */
  readonly hits: Record<Target, number>;
  /** The share of its usual margin of fuel that it keeps: all of it would leave a small tank none to fly on. `study` finds it. */
  caution = 1;
  /** Room for a flight's ground. */
  readonly ground: Float32Array;
  private readonly faceDown: string[];
  private readonly traits = dictionary<number>();
  private readonly charts: Chart[] = [];

  constructor(
    readonly scenario: SpaceScenario,
    readonly player: string,
    readonly skill: Skill,
  ) {
    const { program, players } = scenario;
    this.ground = new Float32Array(placesUpTo(scenario.rings).length);
    this.hand = dotted(player, 'hand');
    this.bonus = dotted(player, 'bonus');
    this.otherHands = players.filter((other) => other !== player).map((other) => dotted(other, 'hand'));
    this.piles = players.map((each) => [dotted(each, 'hand'), dotted(each, 'bonus')]);
    this.rollers = rollersIn(program);
    const others = this.piles.filter(([hand]) => hand !== this.hand).flat();
    this.faceDown = [...[...program.decks.keys()].map((deck) => dotted('decks', deck)), ...others];
    for (const { id, tags, deck } of program.cards.values()) {
      const colours = sum(COLOURS.map((colour, index) => (tags.includes(colour) ? 1 << index : 0)));
      this.traits[id] = colours | (deck === 'events' ? EVENT_CARD : deck === 'coordinates' ? 0 : BONUS_CARD);
    }
    this.copies = this.byColour(copiesIn(program, 'coordinates'));
    this.mostPirateCards = Math.max(...[...scenario.tiles.keys()].map((id) => program.cards.get(id)?.count ?? 0));
    const limits = program.goals.flatMap(({ outcome, if: { fact, above } = {} }) =>
      outcome === 'lost' && fact === 'stage' && above !== undefined && !isMapping(above) ? (above as number) : [],
    );
    this.hits = Object.fromEntries(
      TARGETS.map((target) => [target, hitChance(scenario.printed, skill, target)]),
    ) as Almanac['hits'];
    this.lastStage = Math.min(scenario.rings, ...limits);
    this.goals = goalsToChase(program, players);
    this.levers = new Levers(scenario, this.goals);
    this.needsCrystals = needsCrystals(program);
  }

  traitsOf(card: string): number {
    return this.traits[card] ?? BONUS_CARD;
  }

  /** A bit for each colour that a card counts as. */
  coloursOf(card: string): number {
    return this.traitsOf(card) & ANY_COLOUR;
  }

  /** Whether a card counts as the colour with this index. */
  counts(card: string, colour: number): boolean {
    return (this.coloursOf(card) & (1 << colour)) !== 0;
  }

  /** How many of some cards count as each colour, on top of `counts`. */
  byColour(cards: string[], counts: number[] = [0, 0, 0, 0]): number[] {
    let [first, second, third, fourth] = counts as [number, number, number, number];
    for (let at = 0; at < cards.length; at++) {
      const traits = this.traitsOf(cards[at] as string);
      first += traits & 1;
      second += (traits >> 1) & 1;
      third += (traits >> 2) & 1;
      fourth += (traits >> 3) & 1;
    }
    return [first, second, third, fourth];
  }

  /** The piles that this player cannot see. Those that it controls are open to it, and its own always are. */
  unseen(table: SpaceTable): string[] {
    if (this.scenario.variant !== 'semi-coop') return this.faceDown;
    const open = commandedBy(table, this.player).map((owner) => `${owner}.bonus`);
    return this.faceDown.filter((name) => !open.includes(name));
  }

  chart({ state: { swallowed } }: SpaceTable): Chart {
    return this.charts[swallowed] ?? this.chartAt(swallowed);
  }

  private chartAt(swallowed: number): Chart {
    const { rings, printed } = this.scenario;
    const size = printed['tile-size'];
    this.charts[swallowed] = chartFor({
      rings,
      swallowed,
      ship: printed['ship-radius'] / size,
      ...printed['flick-spread'][this.skill],
      blind: printed['blind-beside-hole'] ? printed['blind-spread'] : 1,
      reach: Math.min(
        Math.max(6, printed['recon-distance'] + 1),
        Math.floor(printed['top-speed'] ** 2 / (2 * GRAVITY * printed.friction * size)),
      ),
    });
    return this.charts[swallowed];
  }
}
