// How each piece fared, and which of them a designer should look at.

import { sum } from '../../core/data';
import { joined, keyFor, quoted } from '../../core/words';
import { inOrder, noPiece, type PieceTally, partsOf, SPREE, type Tally, type Wins } from '../counting/tally';
import { askerOf } from '../counting/watcher';
import { differenceInWords, many } from '../figures';
import type { Estimate, Flag, PieceUse } from '../report';
import { allUnlocked, hasPiece, tableWith } from '../unlocks';
import { rivalIn, type Version } from '../version';
import { catalogueOf, type Listed } from './catalogue';
import { barFor, designEffect, withinStrata } from './statistics';

/** A card that waits for a rare moment may well go unplayed in fewer games than this. */
export const ENOUGH_CHANCES = 30;
/** With enough games every card differs a little from the rest, and that is not worth a flag. */
const WORTH_A_FLAG = 0.05;
/** Past this share, the games without a piece are too few to say much, and mostly the short ones. */
const NEARLY_ALL = 0.85;
const SELDOM = 0.1;
const FEW_RESULTS = 10;

interface Judged extends Listed {
  seen: PieceTally;
  winning?: { estimate: Estimate; z: number };
  common: boolean;
  early: boolean;
  unjudged?: PieceUse['unjudged'];
  /** Why it cannot be told from a seat, if so. */
  seated?: string;
}

function whenEarly({ piece, copies }: Listed, { deals, early, wins }: Tally): Judged['winning'] {
  const strata = inOrder(deals).flatMap(([key, all]): [Wins, Wins][] => {
    const [deck, dealt] = partsOf(key);
    const some = early[`${piece.id}/${dealt}`];
    return deck === copies?.deck && some ? [[some, all]] : [];
  });
  return withinStrata(strata, designEffect(wins));
}

function sweepFor({ piece, copies }: Listed): string | undefined {
  return copies?.count && !copies.given ? `cards.${piece.id}.count=0,${copies.count}` : undefined;
}

function unlessBroken({ errors }: Tally): string {
  return errors > 0 ? ', unless in a game that broke' : '';
}

function whyUnseen({ piece, copies }: Listed, version: Version, tally: Tally): string {
  const { campaign } = version;
  if (copies?.count === 0) return 'It is in no deck, since its count is 0.';
  const unless = unlessBroken(tally);
  if (piece.kind === 'sticker') {
    return campaign
      ? `Nobody had it${unless}. Bots pick at random from the highest tier on offer.`
      : `Nobody had it${unless}. Add it to a player's stickers in a scenario.`;
  }
  const { scenarioPieces } = version.ready.scenario.program;
  if (scenarioPieces.some(({ kind }) => kind === piece.kind)) return `The scenario plays another ${piece.kind}.`;
  const locked = campaign && !hasPiece(tableWith(version, campaign.unlocked), keyFor(piece.kind), piece.id);
  return `Nobody drew, bought or met it${unless}.${locked ? ' Its pack is locked at first.' : ''}`;
}

function whyNoFigure(
  strata: [Wins, Wins][],
  seen: PieceTally,
  common: boolean,
  { games, errors, wins }: Tally,
): string {
  const alone = strata.every(([some, all]) => some.games === all.games);
  if (common || (alone && seen.cameUp > NEARLY_ALL * (games - errors))) return 'Too few games went without it.';
  if (Math.min(wins.x, wins.n - wins.x) < FEW_RESULTS) return 'Too few wins or losses to compare.';
  return alone
    ? 'No other piece of its kind came up in its place, to set it against.'
    : 'Too few games with it, or without, to compare.';
}

/** Among rivals, a card that one seat always has cannot be told from that seat. */
function onSeat({ copies }: Listed): string | undefined {
  if (!copies?.seated || copies.given === undefined) return undefined;
  return `It is in ${quoted(copies.given)} in every game. To measure it, compare with the base game, or with a version that leaves it out.`;
}

/** Longer games see more of every deck, so a game is only set against those that saw as many of the piece's group. */
function judged(listed: Listed, seen: PieceTally, version: Version, tally: Tally, sides: number): Judged {
  const { companies, games, errors } = tally;
  const strata = Object.entries(seen.byCompany).map(([size, some]): [Wins, Wins] => [
    some,
    companies[`${listed.group}/${size}`] ?? some,
  ]);
  const had = sides > 1 ? sum(strata.map(([some]) => some.games)) : seen.cameUp;
  const common = had > NEARLY_ALL * sides * (games - errors);
  const early = common && listed.usable ? whenEarly(listed, tally) : undefined;
  // One side's win is another's loss, so together the sides of a game tell less.
  const winning = early ?? withinStrata(strata, (designEffect(tally.wins) * sides) / Math.max(1, sides - 1));
  const why = seen.cameUp === 0 ? whyUnseen(listed, version, tally) : whyNoFigure(strata, seen, common, tally);
  // With or without such a card, nearly every game would be the same.
  const rare = listed.copies !== undefined && seen.cameUp > 0 && seen.cameUp < SELDOM * (games - errors);
  const advice = rare
    ? { why: `It came up in only ${many(seen.cameUp, 'game')}. To measure it, deal it with \`given\` and compare.` }
    : { why, vary: sweepFor(listed) };
  const seated = sides > 1 ? onSeat(listed) : undefined;
  // The few rivals who went without a common piece may allow a figure, but a poor one.
  const unjudged = seated ? { why: seated } : early || !winning || (common && sides > 1) ? advice : undefined;
  return { ...listed, seen, winning, common, early: early !== undefined, unjudged, seated };
}

function isDealt({ sought, winning }: Judged): boolean {
  return winning !== undefined && !sought;
}

/** Of one card or of several, with the sweep for the first. Among rivals, taking a card from all moves no seat's win rate. */
export function tooCommon(names: string[], sweep: string, rivals: boolean): string {
  const [they, them] = names.length > 1 ? ['they', 'each'] : ['it', 'it'];
  const way = `\`--vary ${sweep}\`${names.length > 1 ? ' and the like' : ''}`;
  return rivals
    ? `${joined(names)} went to nearly every player, so ${they} could be strong and not show. To measure ${them}, set its \`count\` to 0, give it to one seat in a scenario's \`given\`, and compare with the base game. For its effect on the length of games: ${way}.`
    : `${joined(names)} came up in nearly every game, so ${they} could be strong and not show. To measure ${them}: ${way}.`;
}

/** Nothing else would point at a strong card of the designer's that is in every game. */
function flagsOnCommon(each: Judged, sides: number): Flag[] {
  const { piece, copies, seen, own, usable, modifies, common, unjudged, seated } = each;
  if (!own || !unjudged || seen.cameUp < ENOUGH_CHANCES) return [];
  // It can hardly turn more games than it is used in.
  if (!modifies && seen.usedIn < WORTH_A_FLAG * seen.cameUp) return [];
  if (seated) return [{ kind: 'too-common', piece, text: `${piece.name} could be strong and not show. ${seated}` }];
  if (!usable || !common) return [];
  if (unjudged.vary) return [{ kind: 'too-common', piece, text: tooCommon([piece.name], unjudged.vary, sides > 1) }];
  if (!copies?.count || !copies.given) return [];
  const text = `${piece.name} is in every game, since \`given\` puts it in ${quoted(copies.given)}. To measure it, take it out there and compare.`;
  return [{ kind: 'too-common', piece, text }];
}

/** Its row counts each play as a use, and would look like that of a card that works. */
function isPlayedInVain({ piece, own, fires, seen }: Judged): boolean {
  return piece.kind === 'card' && own && fires && seen.usedIn >= ENOUGH_CHANCES && seen.firedIn === 0;
}

/** It may be strong or weak all the same, by what else it has. */
function flagsOnUnused(each: Judged, tally: Tally): Flag[] {
  const { piece, seen, own, usable, chosen, byHand } = each;
  const unless = unlessBroken(tally);
  if (isPlayedInVain(each)) {
    const why = each.optional
      ? `the bots never chose to use its ability${unless}. Its moment may never come, its cost may be out of reach, or they may not see its worth.`
      : `its ability never fired${unless}. Its moment may never come while it is in play.`;
    const text = `${piece.name} was played in ${many(seen.usedIn, 'game')}, and ${why}`;
    return [{ kind: 'never-fired', piece, text }];
  }
  if (byHand || seen.usedIn > 0 || seen.cameUp < ENOUGH_CHANCES) return [];
  const came = `${piece.name} came up in ${many(seen.cameUp, 'game')}`;
  // A bundled pilot or power is part of the rules, and comes up even where the variant or the bots have no use for it.
  if (chosen && (own || piece.kind === 'card')) {
    const text = each.taken
      ? `${came}, and the bots never bought it or saw it through${unless}. It may not be worth its price or its risk, or they may not see its worth.`
      : `${came}, and the bots never used it${unless}. Its moment may never come, its cost may be out of reach, or they may not see its worth.`;
    return [{ kind: 'never-played', piece, text }];
  }
  const text = `${came}, and its ability never fired${unless}. Its moment may never come, or the bots may shun it.`;
  return own && usable ? [{ kind: 'never-fired', piece, text }] : [];
}

function unlimited(piece: Flag['piece'], { spreesIn, sprees }: PieceTally): Flag {
  const text = `${piece.name} seems unlimited: in ${many(spreesIn, 'game')} it was used or offered ${SPREE} times or more in one turn. Bots stop soon after that, and people need not. Check its \`cost\` and \`uses\`.`;
  return { kind: 'unlimited', piece, text, example: sprees[0] };
}

/** A file's own `abilities` belong to no piece, and have no row. */
function flagsOnFiles(version: Version, tally: Tally): Flag[] {
  const { program } = allUnlocked(version).scenario;
  return program.scenarioPieces.flatMap(({ kind, name, abilities: [first] }) => {
    if (kind !== 'scenario' || first === undefined) return [];
    const { id } = askerOf(program, first);
    const seen = tally.pieces[`${kind}/${id}`];
    return seen?.spreesIn ? unlimited({ kind, id, name, source: program.cause(first).source }, seen) : [];
  });
}

function flagsOn(each: Judged, bar: number, sides: number): Flag[] {
  const { piece, seen, winning } = each;
  if (each.byHand) {
    const text = `${piece.name} has text but no effect that changes anything, so it did nothing in these games. Give it such an \`effect\`, or \`effect: []\` if it is meant to do nothing.`;
    return [{ kind: 'by-hand', piece, text }];
  }
  if (seen.spreesIn > 0) return [unlimited(piece, seen)];
  if (!winning || !isDealt(each) || Math.abs(winning.z) < bar || Math.abs(winning.estimate.value) < WORTH_A_FLAG) {
    return isPlayedInVain(each) && !each.acts && !each.modifies ? [] : flagsOnCommon(each, sides);
  }
  const strong = winning.z > 0;
  const peer = piece.kind === 'card' ? 'card of its deck' : piece.kind;
  const against = each.early
    ? 'when it is shuffled near the top of its deck, against when it is not.'
    : `against ${sides > 1 ? 'players who' : 'games that'} had another ${peer} instead. That is a correlation.`;
  const text = `${piece.name} goes with ${strong ? 'winning' : 'losing'}: ${differenceInWords(winning.estimate)} ${against}`;
  return [{ kind: strong ? 'strong' : 'weak', piece, text }];
}

function useOf({ piece, usable, seen, winning, early, unjudged, sought }: Judged): PieceUse {
  return {
    ...piece,
    cameUp: seen.cameUp,
    used: usable ? { games: seen.usedIn, times: seen.times } : undefined,
    withWinning: winning?.estimate,
    early: early || undefined,
    unjudged,
    sought: sought || undefined,
    example: seen.uses[0] ?? seen.examples[0],
  };
}

/** A bundled piece that never came up belongs to another variant, and is left out. */
export function piecesOf(version: Version, tally: Tally): { pieces: PieceUse[]; flags: Flag[] } {
  const sides = rivalIn(version) ? version.ready.scenario.players.length : 1;
  const all = [...catalogueOf(version)]
    .map(([key, listed]) => judged(listed, tally.pieces[key] ?? noPiece(), version, tally, sides))
    .filter(({ own, seen }) => own || seen.cameUp > 0);
  const bar = barFor(all.filter(isDealt).length);
  const size = ({ winning }: Judged): number => Math.abs(winning?.estimate.value ?? 0);
  const flags = all
    .toSorted((a, b) => size(b) - size(a))
    .flatMap((each) => [...flagsOn(each, bar, sides), ...flagsOnUnused(each, tally)]);
  const rank = ({ kind }: Flag): number => (kind === 'unlimited' ? 0 : kind === 'too-common' ? 2 : 1);
  return {
    pieces: all.map(useOf),
    flags: [...flagsOnFiles(version, tally), ...flags].sort((a, b) => rank(a) - rank(b)),
  };
}
