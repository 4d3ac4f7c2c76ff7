// How each piece fared, and which of them a designer should look at.
import { catalogueOf, type Listed } from './catalogue';
import { differenceInWords, many } from './figures';
import type { Estimate, Flag, PieceUse } from './report';
import { barFor, withinStrata } from './statistics';
import type { PieceTally, Tally, Wins } from './tally';
import type { Version } from './version';

/** A card that waits for a rare moment may well go unplayed in fewer games than this. */
const ENOUGH_CHANCES = 30;
/** With enough games every card differs a little from the rest, and that is not worth a flag. */
const WORTH_A_FLAG = 0.05;
const UNSEEN: PieceTally = { cameUp: 0, usedIn: 0, times: 0, byCompany: {}, examples: [], uses: [] };

interface Judged extends Listed {
  seen: PieceTally;
  winning?: { estimate: Estimate; z: number };
}

/** Longer games see more of every deck, so a game is only set against those that saw as many of the piece's group. */
function judged(listed: Listed, seen: PieceTally, { companies }: Tally): Judged {
  const strata = Object.entries(seen.byCompany).map(([size, some]): [Wins, Wins] => [
    some,
    companies[`${listed.group}/${size}`] ?? some,
  ]);
  return { ...listed, seen, winning: withinStrata(strata) };
}

/** Players steer for the tiles that they need, so meeting one follows from a good game as much as it leads to one. */
function isDealt({ piece, winning }: Judged): boolean {
  return winning !== undefined && piece.kind !== 'tile' && piece.kind !== 'token';
}

function flagsOn(each: Judged, bar: number): Flag[] {
  const { piece, seen, winning } = each;
  if (each.byHand) {
    const text = `${piece.name} has text but no effect, so it did nothing in these games. Give it an \`effect\`.`;
    return [{ kind: 'by-hand', piece, text }];
  }
  if (each.chosen && seen.usedIn === 0 && seen.cameUp >= ENOUGH_CHANCES) {
    const text = `${piece.name} came up in ${many(seen.cameUp, 'game')}, and the bots never used it. Its moment may never come, or they may not see its worth.`;
    return [{ kind: 'never-played', piece, text }];
  }
  if (!winning || !isDealt(each) || Math.abs(winning.z) < bar || Math.abs(winning.estimate.value) < WORTH_A_FLAG) {
    return [];
  }
  const strong = winning.z > 0;
  const rivals = piece.kind === 'card' ? 'card of its deck' : piece.kind;
  const text = `${piece.name} goes with ${strong ? 'winning' : 'losing'}: ${differenceInWords(winning.estimate)} against games that had another ${rivals} instead. That is a correlation.`;
  return [{ kind: strong ? 'strong' : 'weak', piece, text }];
}

function useOf({ piece, usable, seen, winning }: Judged): PieceUse {
  return {
    ...piece,
    cameUp: seen.cameUp,
    used: usable ? { games: seen.usedIn, times: seen.times } : undefined,
    withWinning: winning?.estimate,
    example: seen.uses[0] ?? seen.examples[0],
  };
}

/** A bundled piece that never came up belongs to another variant, and is left out. */
export function piecesOf(version: Version, tally: Tally): { pieces: PieceUse[]; flags: Flag[] } {
  const all = [...catalogueOf(version)]
    .map(([key, listed]) => judged(listed, tally.pieces[key] ?? UNSEEN, tally))
    .filter(({ own, seen }) => own || seen.cameUp > 0);
  const bar = barFor(all.filter(isDealt).length);
  const size = ({ winning }: Judged): number => Math.abs(winning?.estimate.value ?? 0);
  const flags = all.toSorted((a, b) => size(b) - size(a)).flatMap((each) => flagsOn(each, bar));
  return { pieces: all.map(useOf), flags };
}
