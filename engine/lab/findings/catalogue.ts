// The pieces that a version has, and what a player can do with each.

import { ownPieceKeys } from '../../content/file-schemas';
import { isBasePack } from '../../content/files';
import { locate } from '../../content/origins';
import { listOf } from '../../core/data';
import { findFact } from '../../core/facts';
import { oncePer } from '../../core/once';
import type { Span } from '../../core/source';
import { openTable } from '../../core/table';
import { kindUnder, titled } from '../../core/words';
import { type Ability, isChosen, type PieceText } from '../../effects/language';
import { isOffer } from '../../effects/offers';
import { handFor } from '../../effects/piles';
import type { Card, Program } from '../../effects/program';
import type { EffectScenario, EffectTable } from '../../effects/vocabulary';
import { labRulesOf } from '../bots/bots';
import { groupOf } from '../counting/count';
import { takingsIn } from '../counting/taking';
import { allUnlocked } from '../unlocks';
import type { Ready, Version } from '../version';

export interface Listed {
  piece: { kind: string; id: string; name: string; source?: Span };
  group: string;
  /** For a card. `given` is a pile that the scenario puts it in, and it is `seated` if only some players start with it so. */
  copies?: { deck: string; count: number; given?: string; seated: boolean };
  /** It can be played, or has an ability that fires. */
  usable: boolean;
  /** It does nothing more until a player chooses to use it. */
  chosen: boolean;
  /** It is used by being bought or worked. */
  taken: boolean;
  /** It has an ability that fires, or that is used; or it is a card that grants one when it is played. */
  fires: boolean;
  /** Its abilities wait for a player to choose them. */
  optional: boolean;
  /** It is a card with an effect of its own. */
  acts: boolean;
  /** It changes a setting, which counts as no use. */
  modifies: boolean;
  /** It has text, which the engine cannot carry out. */
  byHand: boolean;
  /** The designer wrote or patched it. */
  own: boolean;
  /** Players steer for it, so meeting it follows from a good game as much as it leads to one. */
  sought: boolean;
}

/** The facts by which a scenario's `given` deals a card. */
export function givenTo(scenario: EffectScenario, card: string): string[] {
  // A game may keep cards by their type or a tag, as Firefly does its crew and Smugglers its Equipment.
  const piece: (Card & { type?: string }) | undefined = scenario.program.cards.get(card);
  const kinds = ['card', piece?.type, ...(piece?.tags ?? [])];
  return scenario.given.flatMap(({ fact, value }) => {
    const type = findFact(scenario, fact)?.type;
    const each = type?.kind === 'list' ? type.of : type;
    return each?.kind === 'id' && kinds.includes(each.of) && listOf(value).includes(card) ? fact : [];
  });
}

function cardFacts(table: EffectTable, card: Card): { playable: boolean; byHand: boolean } {
  const held = handFor(table.state.turn, card) !== undefined && !labRulesOf(table.scenario)?.isUnplayed?.(card);
  const does = card.effect !== undefined || card.abilities.length > 0;
  const says = card.text !== undefined;
  const onlySays = card.abilities.length === 0 && card.verbs.size === 1 && card.verbs.has('say');
  const resolved = !held || card.play !== 'never';
  return {
    // Equipment with no effect works while it is held, and is never played.
    playable: held && resolved && (does || says) && (card.playable || card.effect !== undefined),
    byHand: says && (!does || onlySays) && resolved && !table.scenario.vocabulary.cards.resolve(table, card),
  };
}

/** Its own, and those that it grants. */
function abilitiesWithin(program: Program, card: Card): Ability[] {
  return program.abilities.flatMap((number) => (program.line(number).piece === card ? program.ability(number) : []));
}

function listedIn({ content, scenario }: Ready, keys: string[], sought: string[]): Listed[] {
  const table = openTable(scenario) as EffectTable;
  const tables = content as unknown as Record<string, Record<string, PieceText> | undefined>;
  return keys.flatMap((key) => {
    const [kind, texts] = [kindUnder(key), tables[key] ?? {}];
    return Object.entries(texts).map(([id, { name = titled(id), abilities = [] }]): Listed => {
      const card = kind === 'card' ? scenario.program.card(id) : undefined;
      const { playable = false, byHand = false } = card ? cardFacts(table, card) : {};
      const source = locate(texts, id, 'key');
      const own = !isBasePack(source?.file);
      const piles = card ? givenTo(scenario, id) : [];
      const [given] = piles;
      const holders = scenario.players.filter((player) => piles.some((pile) => pile.startsWith(`${player}.`)));
      const seated = holders.length > 0 && holders.length < scenario.players.length;
      const taken = card !== undefined && given === undefined && takingsIn(scenario).has(id);
      const all = card ? abilitiesWithin(scenario.program, card) : abilities;
      const fires = abilities.some(({ modify }) => !modify);
      return {
        piece: { kind, id, name, source },
        group: groupOf(scenario, kind, id),
        copies: card && { deck: card.deck, count: card.count, given, seated },
        usable: playable || fires || taken,
        fires: (fires || playable) && all.some(({ modify }) => !modify),
        optional: all.every((each) => each.modify || isChosen(each) || isOffer(each)),
        acts: card?.effect !== undefined,
        chosen: playable || (taken && own) || abilities.some((each) => isChosen(each) || isOffer(each)),
        modifies: abilities.some(({ modify }) => modify),
        byHand,
        own,
        taken,
        sought: sought.includes(kind),
      };
    });
  });
}

/** By `kind/id`, in the order written. */
export const catalogueOf = oncePer((version: Version): Map<string, Listed> => {
  const sought = ['tile', 'token', ...(version.definition.lab?.sought ?? [])];
  const isMet = (key: string): boolean =>
    ownPieceKeys(version.definition).includes(key) || sought.includes(kindUnder(key));
  const keys = ['cards', ...Object.keys(version.definition.kinds).filter(isMet), 'tokens', 'powers'];
  const all = [...new Set([version.ready, allUnlocked(version)])].flatMap((ready) => listedIn(ready, keys, sought));
  return new Map(all.map((listed) => [`${listed.piece.kind}/${listed.piece.id}`, listed]));
});
