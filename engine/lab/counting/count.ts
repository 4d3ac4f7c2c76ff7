// Plays one game into a tally.
import { joining, slashed } from '../../core/dotted';
import type { EffectScenario, EffectTable } from '../../effects/vocabulary';
import { type Fault, type PlayedOut, playOut } from '../bots/play-out';
import type { GameRef } from '../report';
import type { Shuffle } from './shuffle';
import { addExample, addGame, noPiece, type PieceTally, type Tally, UNCLAIMED } from './tally';
import { type Sightings, Watcher } from './watcher';

export interface Counted {
  ref: GameRef;
  /** Whether the first seat won. Missing if the game erred or was abandoned. */
  won?: boolean;
  /** Missing if the game erred. */
  table?: EffectTable;
  /** By player, their rows of the advantage tables. Only for a game that was watched, and won or lost. */
  seats?: Map<string, string[]>;
}

export interface Game {
  number: number;
  seed: number;
  bot: string;
  /** In a campaign, which packs are unlocked. A piece is only set against games of its own era. */
  era?: string;
}

function refOf({ table, fault }: PlayedOut, number: number, seed: number): GameRef {
  const { outcome = '', reason = '', turnNumber: turns = 0 } = table?.state ?? {};
  return { number, seed, outcome: fault ? 'broken' : outcome, reason: fault ? fault.kind : reason, turns };
}

/** Faults are alike if they have one source or, lacking any, the same words but for numbers and players. */
export function faultKey({ kind, source, message }: Fault, players: string[]): string {
  // A loop passes its limit at whichever of its lines the count happens to reach.
  if (source && kind !== 'loop') return `${kind}/${source.file.split('/').at(-1)}:${source.start}`;
  const words = message.toLowerCase().match(/[\p{L}-]+/gu) ?? [];
  return `${kind}/${words
    .filter((word) => !players.includes(word))
    .slice(0, 12)
    .join(' ')}`;
}

const withColon = joining(':');

/** Pieces are judged against others of their group: a card's is its deck. */
export function groupOf({ program }: EffectScenario, kind: string, id: string): string {
  return kind === 'card' ? withColon('deck', String(program.cards.get(id)?.deck)) : kind;
}

function pieceIn({ pieces }: Tally, key: string): PieceTally {
  pieces[key] ??= noPiece();
  return pieces[key];
}

function countUses(tally: Tally, watcher: Watcher, ref: GameRef): void {
  const overused = watcher.overused();
  for (const [kind, pieces] of watcher.pieces) {
    for (const [id, times] of pieces) {
      const key = slashed(kind, id);
      const piece = pieceIn(tally, key);
      piece.cameUp++;
      piece.times += times;
      if (times > 0) piece.usedIn++;
      if (kind === 'card' && watcher.fired.has(id)) piece.firedIn = (piece.firedIn ?? 0) + 1;
      addExample(times > 0 ? piece.uses : piece.examples, ref);
      if (overused.has(key)) {
        piece.spreesIn++;
        addExample(piece.sprees, ref);
      }
    }
  }
}

function stratumOf(size: number, era: string | undefined): string | number {
  return era ? `${size}/${era}` : size;
}

/** For one side: the whole table, or one of its rivals. */
function countCompany(tally: Tally, sightings: Sightings, scenario: EffectScenario, won: boolean, era?: string): void {
  for (const [kind, pieces] of sightings) {
    const groups = [...pieces.keys()].map((id) => groupOf(scenario, kind, id));
    const sizes = new Map<string, number>();
    for (const group of groups) sizes.set(group, (sizes.get(group) ?? 0) + 1);
    for (const [group, size] of sizes) addGame(tally.companies, slashed(group, stratumOf(size, era)), won);
    let index = 0;
    for (const id of pieces.keys()) {
      const size = sizes.get(groups[index++] ?? '') ?? 0;
      addGame(pieceIn(tally, slashed(kind, id)).byCompany, stratumOf(size, era), won);
    }
  }
}

/** Set-up may deal more in some games than in others, so a game is only set against those that dealt as many. */
function countShuffle(
  tally: Tally,
  { dealt, early }: Shuffle,
  { program }: EffectScenario,
  won: boolean,
  era?: string,
): void {
  for (const [deck, cards] of dealt) addGame(tally.deals, slashed(deck, stratumOf(cards, era)), won);
  for (const id of early) addGame(tally.early, slashed(id, stratumOf(dealt.get(program.card(id).deck) ?? 0, era)), won);
}

/** `closely` also counts pieces and places, and notes the seats. */
export function countGame(tally: Tally, scenario: EffectScenario, game: Game, closely: boolean): Counted {
  const watcher = closely ? new Watcher(scenario) : undefined;
  const played = playOut(scenario, game.seed, game.bot, {
    witness: watcher,
    opened: (table) => watcher?.opened(table),
  });
  const { table, fault } = played;
  const ref = refOf(played, game.number, game.seed);
  tally.games++;
  tally.decisions += played.decisions;
  if (fault) {
    const key = faultKey(fault, scenario.players);
    tally.errors++;
    tally.faults[key] ??= { games: 0, examples: [] };
    tally.faults[key].games++;
    addExample(tally.faults[key].examples, { ...ref, fault });
  }
  if (fault || !table) return { ref };
  const abandoned = ref.outcome === 'abandoned';
  const counted: Counted = {
    ref,
    table,
    won: abandoned ? undefined : table.state.winners.includes(scenario.players[0] ?? ''),
  };
  const ending = `${ref.outcome === 'won' && table.state.winners.length === 0 ? UNCLAIMED : ref.outcome}/${ref.reason}`;
  if (abandoned) tally.abandoned++;
  tally.endings[ending] ??= { games: 0, examples: [] };
  tally.endings[ending].games++;
  addExample(tally.endings[ending].examples, ref);
  if (counted.won !== undefined) addGame(tally.lengths, ref.turns, counted.won);
  if (watcher) {
    watcher.closed(table);
    for (const key of watcher.heat) tally.heat[key] = (tally.heat[key] ?? 0) + 1;
    countUses(tally, watcher, ref);
    if (counted.won === undefined) return counted;
    for (const [player, sightings] of watcher.rivals ?? [[scenario.players[0] ?? '', watcher.pieces]]) {
      // A seat is only set against itself, or whatever the strongest one starts with would seem strong.
      const stratum = watcher.rivals ? `${scenario.players.indexOf(player)}-${game.era ?? ''}` : game.era;
      countCompany(tally, sightings, scenario, table.state.winners.includes(player), stratum);
    }
    if (watcher.shuffle) countShuffle(tally, watcher.shuffle, scenario, counted.won, game.era);
    counted.seats = watcher.seats;
  }
  return counted;
}
