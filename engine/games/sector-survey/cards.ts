// When a Technology card may be played, and where it goes.
import { isMapping, takeOut } from '../../core/data';
import { dotted } from '../../core/dotted';
import type { Refusal } from '../../core/game';
import { topStep } from '../../core/run';
import { joined, titled } from '../../core/words';
import { cardsInPlay, keepInPlay } from '../../effects/lasting';
import { pile } from '../../effects/piles';
import { type Played, resolvePlayed } from '../../effects/play';
import type { Card } from '../../effects/program';
import { sharedMoments } from '../../effects/shared';
import type { CardRules, Moment } from '../../effects/vocabulary';
import { type Requiring, UPGRADE } from './content';
import { whyNoDeployment } from './fleet';
import { mappedBy, rule, type SurveyTable } from './state';

export interface Requirement {
  type: string;
  have: number;
  need: number;
}

/** What a card asks a player to have mapped, less any discount. */
export function requirementsOf(table: SurveyTable, player: string, card: Card & Requiring): Requirement[] {
  const mapped = mappedBy(table, player);
  const discount = rule(table, 'discount', player);
  return Object.entries(card.requires ?? {})
    .filter(([, count]) => count > Math.max(0, discount))
    .map(([type, count]) => ({ type, have: mapped.get(type) ?? 0, need: count - discount }));
}

/** The kind of piece that a card begins by deploying for its holder. */
export function deployedBy({ effect: [step] = [] }: Card): string | undefined {
  const deploy = isMapping(step) ? step.deploy : undefined;
  return isMapping(deploy) && (deploy.who ?? 'you') === 'you' ? String(deploy.piece) : undefined;
}

function whyUntimely(table: SurveyTable, player: string, card: Card): Refusal | undefined {
  const { when, before, during } = card.timing;
  if ((when ?? before ?? during) !== undefined) return undefined;
  if (topStep(table)?.kind !== 'turn') return { why: 'A question must be answered first.', rule: 'SS-TECH-2' };
  if (table.state.turn === player || rule(table, 'cards-any-time', player)) return undefined;
  return { why: "A card is played in its holder's turn.", rule: 'SS-RULING-5' };
}

function whyNoUpgrade(table: SurveyTable, player: string, card: Card): Refusal | undefined {
  if (!card.tags.includes(UPGRADE)) return undefined;
  if (!rule(table, 'upgrades-stack', player) && cardsInPlay(table, player).some((each) => each.card === card.id)) {
    return { why: `${card.name} is in play already.`, rule: 'SS-RULING-6' };
  }
  if (table.state.now.used === 0 || rule(table, 'upgrades-mid-move', player)) return undefined;
  return { why: 'An Upgrade must be played before a piece is used.', rule: 'SS-RULING-6' };
}

function whyUnearned(table: SurveyTable, player: string, card: Card): Refusal | undefined {
  const short = requirementsOf(table, player, card).filter(({ have, need }) => have < need);
  if (short.length === 0) return undefined;
  const lacks = short.map(
    ({ type, have, need }) => `${need} ${table.scenario.types.get(type)?.name} (you have ${have})`,
  );
  return { why: `It requires ${joined(lacks)}.`, rule: 'SS-TECH-3' };
}

export const cardRules: CardRules<SurveyTable> = {
  hands: ['hand'],
  pilesOf: (_, player) => [dotted(player, 'hand')],
  refuse(table, player, card): Refusal | undefined {
    const piece = deployedBy(card);
    return (
      whyUntimely(table, player, card) ??
      whyUnearned(table, player, card) ??
      whyNoUpgrade(table, player, card) ??
      (piece === undefined ? undefined : whyNoDeployment(table, player, piece))
    );
  },
  played: (_, __, card) => (card.tags.includes(UPGRADE) ? 'SS-TECH-5' : deployedBy(card) ? 'SS-TECH-7' : 'SS-TECH-2'),
  kept: () => undefined,
  resolve: () => false,
  caption({ requires = {} }: Card & Requiring): string | undefined {
    const needs = Object.entries(requires).flatMap(([type, count]) => (count > 0 ? `${count} ${titled(type)}` : []));
    return needs.join(', ') || undefined;
  },
};

/** The shared moment, but that an Upgrade stays face up (SS-TECH-5). */
export const played: Moment<SurveyTable, Played> = {
  ...(sharedMoments.played as Moment<SurveyTable, Played>),
  apply(table, data): void {
    const card = table.scenario.program.card(data.card);
    resolvePlayed(table, data);
    const isKept = card.lasts !== undefined || card.abilities.length > 0;
    if (card.tags.includes(UPGRADE) && !isKept && takeOut(pile(table, dotted('discards', card.deck)), card.id)) {
      keepInPlay(table, data.player, card);
    }
  },
};
