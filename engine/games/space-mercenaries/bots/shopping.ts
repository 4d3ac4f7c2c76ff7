// What to buy. Better items are likelier, but any that can work may be bought, so that the lab sees them all.

import { sum } from '../../../core/data';
import type { Random } from '../../../core/random';
import { openTable } from '../../../core/table';
import { happen } from '../../../effects/moments';
import { gainOn } from '../../../lab/bots/sample';
import { damage } from '../damage';
import type { Item } from '../items';
import { playThrough } from '../preview';
import { actionsOf } from '../programming';
import { forSale, whyNotBuy } from '../shop';
import { itemsOf, type MercScenario, type MercTable, playing, rule, shipOf } from '../state';
import { chartOf } from './chart';
import { enemiesOf, imagine, stageOf } from './stage';
import { ENERGY, standing } from './standing';
import { isGun, type Stroke, type Tactic, tacticsOf } from './study';

/** What an item is taken to be worth over a game, in shields. */
interface Appraisal {
  worth: number;
  weapon: boolean;
  /** It marks asteroids, or fires from a marked one. */
  marks: boolean;
  usesMark: boolean;
}

/** The turns that a game is expected to last. */
const TURNS = 6;
/** The hits that a ship takes in a game, and deals, and the damage of each. */
const [HITS, USUAL_HIT] = [2, 2];
/** For an item whose use a trial does not show. */
const CURIOSITY = 0.7;
/** An item that does nothing but more harm than this is never bought. */
const PLAIN_HARM = 1;
const TURN_MOMENTS = ['turn-start', 'turn-end'];
/** The damage that a weapon deals in a game, for each square that it covers. */
const HIT_RATE = 0.7;

function firepower(view: MercTable, { aims, energy }: Tactic, stroke: Stroke, index: number): number {
  const { size } = chartOf(view.scenario.arena);
  const cells = sum(
    aims.flatMap(({ lines }) => (lines[index] ?? []).flat().map(({ cells, shared }) => cells.length - shared)),
  );
  // A pattern that must be aimed may be aimed wrongly.
  const covered = cells / size / Math.sqrt(Math.sqrt(aims.length));
  return (HIT_RATE * stroke.amount * covered) / Math.sqrt(Math.max(1, energy));
}

function tacticWorth(view: MercTable, tactic: Tactic): number {
  const strokes = tactic.strokes.map((stroke, index) => (isGun(stroke) ? firepower(view, tactic, stroke, index) : 1));
  const guard = Math.min(2, 0.5 * (tactic.immune + tactic.reflecting) + (tactic.immune > 0 ? 0.5 : 0));
  return (sum(strokes) + guard + TURNS * Math.max(0, tactic.worth)) / Math.sqrt(Math.max(1, tactic.energy));
}

/** What a ship's triggers do as the turns of a game go by. The stage is used up. */
function overTurns(stage: MercTable, player: string): number {
  const enemies = enemiesOf(stage, player);
  const passTurn = (table: MercTable): void => {
    table.state.uses.turn = [];
    for (const moment of TURN_MOMENTS) happen(table, moment, { player });
  };
  let total = 0;
  for (let turn = 0; turn < TURNS && playing(stage).every((each) => shipOf(stage, each).shields > 0); turn++) {
    total += gainOn(stage, player, (tried) => standing(tried, player, enemies), passTurn);
    passTurn(stage);
    playThrough(stage, player);
  }
  return total;
}

/** What the hits of a game cost a ship, and those that it deals gain it, whatever it has to soften or sharpen them. */
function overHits(stage: MercTable, player: string): number {
  const enemies = enemiesOf(stage, player);
  const hit = (target: string, by: string): number =>
    gainOn(
      stage,
      player,
      (tried) => standing(tried, player, enemies),
      (tried) => damage(tried, { player: target, amount: USUAL_HIT, source: 'attack', by, rule: '' }),
    );
  return HITS * sum(enemies.slice(0, 1).map((enemy) => hit(player, enemy) + hit(enemy, player)));
}

/** Whether a trial has seen all that it does. */
function isPlain({ scenario: { program } }: MercTable, { ways, card }: Item): boolean {
  const isTried = (number: number): boolean => {
    const { when, before, modify, if: condition } = program.ability(number);
    // The trial has only one sort of hit.
    if ((when ?? before) === 'damage') return !condition && !card.verbs.has('if');
    return ['launch', ...TURN_MOMENTS, 'shields', 'extra-energy'].includes(when ?? before ?? modify?.rule ?? '');
  };
  return ways.length === 0 && card.abilities.every(isTried);
}

/** What a ship gets from these items with no action. */
function passiveWorth(view: MercTable, player: string, items: string[]): number {
  const stage = stageOf(view);
  itemsOf(stage, player).splice(0, Infinity, ...items);
  const before = standing(stage, player, []);
  happen(stage, 'launch', { player });
  playThrough(stage, player);
  const income = TURNS * 2 * ENERGY * rule(stage, 'extra-energy', player);
  const launched = standing(stage, player, []) - before + 1.5 * rule(stage, 'shields', player);
  return launched + income + overHits(stage, player) + overTurns(stage, player);
}

/** `bare` is the passive worth of a ship with no item. */
function appraise(view: MercTable, player: string, item: Item, bare: number): Appraisal {
  const tactics = tacticsOf(view, player, item);
  const strokes = tactics.flatMap((each) => each.strokes);
  const passive = passiveWorth(view, player, [item.id]) - bare;
  const worth = Math.max(0, ...tactics.map((each) => tacticWorth(view, each))) + passive;
  return {
    worth: worth < -PLAIN_HARM && isPlain(view, item) ? 0 : Math.max(CURIOSITY, worth),
    weapon: strokes.some(isGun),
    marks: strokes.length > 0 && strokes.every(({ verb }) => verb === 'mark-asteroid'),
    usesMark: strokes.some(({ subject }) => subject === 'mark'),
  };
}

const catalogues = new WeakMap<MercScenario, Map<string, Map<Item, Appraisal>>>();

/** Made from the scenario's own opening, so that it is the same in whichever game it is first needed. */
function catalogueOf(scenario: MercScenario, player: string): Map<Item, Appraisal> {
  const known = catalogues.get(scenario) ?? new Map<string, Map<Item, Appraisal>>();
  let catalogue = known.get(player);
  if (!catalogue) {
    const view = imagine(openTable(scenario) as MercTable, player);
    const bare = passiveWorth(view, player, []);
    catalogue = new Map([...scenario.items.values()].map((item) => [item, appraise(view, player, item, bare)]));
    catalogues.set(scenario, known.set(player, catalogue));
  }
  return catalogue;
}

/** The next purchase: a weapon first, and then whatever the budget allows. */
export function nextPurchase(table: MercTable, player: string, random: Random): Item | undefined {
  const catalogue = catalogueOf(table.scenario, player);
  const of = (item: Item): Appraisal => catalogue.get(item) as Appraisal;
  const owned = actionsOf(table, player).map(of);
  const weapons = owned.filter(({ weapon }) => weapon).length;
  const offered = forSale(table.scenario).filter(
    (item) =>
      of(item).worth > 0 &&
      !whyNotBuy(table, player, item.id) &&
      (!of(item).marks || owned.some(({ usesMark }) => usesMark)),
  );
  const arms = weapons === 0 ? offered.filter((item) => of(item).weapon) : [];
  const choices = arms.length > 0 ? arms : offered;
  // There is energy for only so many weapons.
  const weights = choices.map((item) => {
    const { worth, weapon, marks } = of(item);
    return (
      (worth * worth * (marks ? 4 : 1)) / Math.sqrt(Math.max(1, item.price)) / (weapon ? 1 + 3 * weapons * weapons : 1)
    );
  });
  let left = random() * sum(weights);
  return choices.find((_, index) => {
    left -= weights[index] as number;
    return left <= 0;
  });
}
