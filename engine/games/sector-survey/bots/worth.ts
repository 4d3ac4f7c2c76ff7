// What a peg on each spot is worth to a player, in units of about one ordinary peg.
import { sum } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import { pile } from '../../../effects/piles';
import type { Card } from '../../../effects/program';
import { leaningOfAbilities } from '../../../lab/bots/leaning';
import { deployedBy, type Requirement, requirementsOf } from '../cards';
import { TECHNOLOGY } from '../content';
import { countsAsShip } from '../fleet-facts';
import { fleetOf, type Resource, rule, type SurveyTable, shownAt } from '../state';
import { type Need, progressOf } from '../victories';
import { almanacOf, unseen } from './almanac';
import { leaningsOf, urgency } from './standing';

const PEG = 0.3;
const CARD_DRAWN = 1;
/** What a resource gains by abilities that help its holder, and the share that is left of one whose abilities do harm. */
const [BOON, BANE] = [1, 0.5];
/** With none of either, a player never maps again. */
const VITAL = ['mappings-per-turn', 'pieces-per-turn'] as const;
/** What such a resource costs. Only a victory in sight outweighs it. */
const RUIN = 8;
/** What it is worth to be able to play a card. */
const UNLOCKING = { deployment: 2, other: 1 };

interface Holding {
  piece: string | undefined;
  needs: Requirement[];
  missing: number;
}

function lacking(needs: { have: number; need: number }[]): number {
  return sum(needs.map(({ have, need }) => Math.max(0, need - have)));
}

function holdingOf(table: SurveyTable, player: string, card: Card): Holding {
  const needs = requirementsOf(table, player, card);
  return { piece: deployedBy(card), needs, missing: lacking(needs) };
}

/** The pegs that a victory still takes, through the cards in hand where it asks for deployments. Undefined if they cannot do it. */
function pegsFor(table: SurveyTable, player: string, needs: Need[], hand: Holding[]): Map<string, number> | undefined {
  const pegs = new Map<string, number>();
  const ask = (type: string, have: number, need: number): void => {
    if (need - have > (pegs.get(type) ?? 0)) pegs.set(type, need - have);
  };
  for (const { type, piece, have, need } of needs) {
    if (have >= need) continue;
    if (type !== undefined) ask(type, have, need);
    if (piece === undefined) continue;
    const fit = hand.filter(
      (card) => card.piece && (piece === 'any' ? countsAsShip(table, player, card.piece) : card.piece === piece),
    );
    if (fit.length < need - have) return undefined;
    for (const card of fit.slice(0, need - have)) for (const each of card.needs) ask(each.type, each.have, each.need);
  }
  return pegs;
}

/** Whether one or two more pegs would win, by what all can see. */
export function isCloseOnPegs(table: SurveyTable, player: string): boolean {
  return progressOf(table, player).some(
    ({ needs, have, need }) =>
      need - have <= 2 && needs.every((each) => each.type !== undefined || each.have >= each.need),
  );
}

/** By type. `cards` are those of the player's that the one who asks can see. */
function worthOfTypes(table: SurveyTable, player: string, cards: string[]): Map<string, number> {
  const worth = new Map<string, number>();
  for (const type of table.scenario.types.keys()) worth.set(type, PEG);
  const add = (type: string, more: number): void => void worth.set(type, (worth.get(type) ?? 0) + more);
  const hand = cards.map((id) => holdingOf(table, player, table.scenario.program.card(id)));
  hand.sort((a, b) => a.missing - b.missing);
  for (const { piece, needs, missing } of hand) {
    for (const { type, have, need } of needs)
      if (have < need) add(type, UNLOCKING[piece ? 'deployment' : 'other'] / (missing + 1));
  }
  for (const { needs } of progressOf(table, player)) {
    const pegs = pegsFor(table, player, needs, hand);
    if (!pegs) continue;
    const others = lacking(needs.filter(({ type, piece }) => type === undefined && piece === undefined));
    const pull = urgency(sum([...pegs.values()]) + others);
    for (const type of pegs.keys()) add(type, pull);
  }
  return worth;
}

function withAbilities(table: SurveyTable, player: string, { abilities }: Resource, worth: number): number {
  if (abilities.length === 0) return worth;
  const changes = abilities.flatMap((number) => {
    const { modify, if: condition } = table.scenario.program.ability(number);
    return modify && !condition && typeof modify.by !== 'object' ? modify : [];
  });
  const ruins = changes.some(({ rule: name, to, by }) => {
    const vital = VITAL.find((each) => each === name);
    return vital && Number(to ?? rule(table, vital, player) + Number(by)) <= 0;
  });
  if (ruins) return worth - RUIN;
  if (leaningOfAbilities(table, abilities, leaningsOf(table)) < 0) return worth * BANE;
  // What cannot be judged may be a curse.
  return changes.length === abilities.length ? worth + BOON : worth;
}

/** By spot, as `viewer` knows it. A face-down resource is worth the average of those that it can be, and its card. */
export function worthOfSpots(table: SurveyTable, player: string, viewer: string = player): number[] {
  const { resources } = table.scenario;
  const byType = worthOfTypes(table, player, viewer === player ? pile(table, dotted(player, 'hand')) : []);
  const worthOf = (resource: Resource): number =>
    withAbilities(table, player, resource, byType.get(resource.type) ?? 0);
  const possible = unseen(table).map((id) => worthOf(resources.get(id) as Resource));
  const deck = pile(table, dotted('decks', TECHNOLOGY)).length;
  const cards = (name: 'scan-cards' | 'revealed-cards'): number =>
    CARD_DRAWN * Math.min(deck, rule(table, name, player));
  // However bad the odds, a game goes on only if somebody scans.
  const hidden = Math.max(PEG, sum(possible) / Math.max(1, possible.length)) + cards('scan-cards');
  const revealed = cards('revealed-cards');
  const { pegs } = fleetOf(table, player);
  const hasPegs = pegs.length < rule(table, 'pegs', player);
  return almanacOf(table.scenario).spots.map((spot) => {
    if (!hasPegs || pegs.includes(spot)) return 0;
    const shown = shownAt(table, spot);
    return shown ? Math.max(0, worthOf(shown) + revealed) : hidden;
  });
}
