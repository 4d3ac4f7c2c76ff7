// A collation in words, for any host to set out.
import { distinct } from '../core/data';
import type { Outcome } from '../core/game';
import { counted, joined, titled } from '../core/words';
import type { Collation, Found, FoundGame, FoundNote, Spread, VersionTally } from './collate';

export interface Item {
  text: string;
  /** Smaller print, and the place in a report that it leads to. */
  detail?: string;
  at?: Pick<Found, 'file'> & Partial<Pick<FoundNote, 'playtest' | 'step'>>;
  items?: Item[];
}

const ENDINGS: Record<Outcome, string> = {
  won: 'won',
  lost: 'lost',
  drawn: 'drawn',
  abandoned: 'abandoned',
  playing: 'unfinished',
};

function nameOf({ name, version, fingerprint, current }: VersionTally): string {
  return `${name}${version ? ` ${version}` : ''} (${fingerprint}${current ? ", today's" : ''})`;
}

function lengthOf({ least, median, most }: Spread, noun: string): string {
  return least === most ? counted(least, noun) : `${least} to ${most} ${noun}s (median ${median})`;
}

function gameItem(game: FoundGame): Item {
  const { tester = 'No name', outcome, winners, reason, turns, bots, fault, against } = game;
  const by = outcome === 'won' && winners.length > 0 ? ` by ${joined(winners.map(titled))}` : '';
  const length = outcome === 'playing' ? `at turn ${turns}` : `in ${counted(turns, 'turn')}`;
  const remarks = [
    fault && `It does not replay, so this is as the file states. ${fault}`,
    against && `On today's content it stops. ${against}`,
    against === '' && "It replays on today's content.",
  ];
  return {
    text: `${tester}: ${ENDINGS[outcome]}${by}${reason ? ` (${reason})` : ''} ${length}.`,
    detail: bots.length > 0 ? `bots moved for ${joined(bots.map(titled))}` : undefined,
    at: game,
    items: remarks.flatMap((text) => (text ? { text } : [])),
  };
}

function versionItem(version: VersionTally, { games }: Collation): Item {
  const { outcomes, turns, moves } = version;
  const counts = Object.entries(ENDINGS).flatMap(([outcome, word]) =>
    outcomes[outcome as Outcome] > 0 ? `${outcomes[outcome as Outcome]} ${word}` : [],
  );
  const lengths =
    turns && moves ? ` Finished games took ${lengthOf(turns, 'turn')} and ${lengthOf(moves, 'move')}.` : '';
  const own = games.filter(({ fingerprint }) => fingerprint === version.fingerprint);
  return {
    text: nameOf(version),
    items: [{ text: `${counted(version.games, 'game')}: ${counts.join(', ')}.${lengths}`, items: own.map(gameItem) }],
  };
}

function noteItem(note: FoundNote): Item {
  const { text, tester = 'No name', turn, step, takenBack } = note;
  const when = [
    turn !== undefined && (turn > 0 ? `turn ${turn}` : 'set-up'),
    `step ${step}`,
    takenBack && 'later taken back',
  ];
  return { text, detail: [tester, ...when].filter(Boolean).join(', '), at: note };
}

function cardItem(card: string | undefined, { notes, versions }: Collation): Item {
  const own = notes.filter((note) => note.card === card);
  const byVersion = versions.map((version) => ({
    text: nameOf(version),
    items: own.filter(({ fingerprint }) => fingerprint === version.fingerprint).map(noteItem),
  }));
  return {
    text: `${counted(own.length, 'note')} on ${card === undefined ? 'the game' : `${own.at(-1)?.name} (${card})`}`,
    items: byVersion.filter(({ items }) => items.length > 0),
  };
}

/** Each item is a section. */
export function outlineOf(collation: Collation): Item[] {
  const { reports, versions, games, notes, skipped } = collation;
  const counts = [counted(reports, 'report'), counted(games.length, 'game'), counted(notes.length, 'note')];
  const left = skipped.map(({ file, message }) => ({ text: message, at: { file } }));
  const isStale = versions.length > 0 && versions.every(({ current }) => current === false);
  const items = isStale ? [{ text: "None is of today's content." }] : [];
  return [
    { text: `${counts.join(', ')}, ${counted(versions.length, 'version')}`, items },
    ...versions.map((version) => versionItem(version, collation)),
    ...distinct(notes.map(({ card }) => card)).map((card) => cardItem(card, collation)),
    ...(left.length > 0 ? [{ text: `${counted(left.length, 'file')} left out`, items: left }] : []),
  ];
}

export const NO_REPORTS =
  "No tester's report was found. One is saved from a page that `orrery export --as html` wrote.";
