// Who did best: by seat, by place in the turn order, and by what a seat holds, such as its pilot.
import { distinct, sum } from '../../core/data';
import { capitalised, joined, titled } from '../../core/words';
import { RANDOM, skillAt } from '../bots/bots';
import { inOrder, noSums, partsOf, type Tally } from '../counting/tally';
import type { Advantage, Report } from '../report';
import { rivalIn, type Version } from '../version';
import { catalogueOf } from './catalogue';
import { rateOf } from './statistics';

const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];
const EARNED =
  'A sticker goes to someone who has already won, and shares the credit with their other stickers. To test one, change it and compare.';

function onBots({ ready: { scenario }, definition }: Version, bot: string): string | undefined {
  const skills = scenario.players.map((_, seat) => skillAt(bot, seat));
  if (distinct(skills).length === 1) return skills[0] === RANDOM ? undefined : definition.lab?.caveats?.seats;
  return `The seats had different bots: ${joined(scenario.players.map((player, seat) => `${titled(player)} ${skills[seat]}`))}.`;
}

function onShared(version: Version, seats: Advantage[]): string | undefined {
  const shared = rivalIn(version) && sum(seats.map(({ winRate }) => winRate.value)) > 1.05;
  return shared ? 'Wins were often shared, as in a tie, so these add up to more than 100%.' : undefined;
}

function caveatOnSeats(version: Version, bot: string, seats: Advantage[]): string | undefined {
  if (seats.length < 2) return undefined;
  return [onBots(version, bot), onShared(version, seats)].filter(Boolean).join(' ') || undefined;
}

function titleOf(kinds: string[]): string {
  return capitalised(joined(kinds.map((kind) => (kind === 'order' ? 'turn order' : kind))));
}

/** A pilot that never changes seats would only repeat that seat's figures, and seem to be the cause of them. */
export function advantagesOf(version: Version, { seats, pairings }: Tally, bot: string): Report['advantages'] {
  const catalogue = catalogueOf(version);
  const { players } = version.ready.scenario;
  const keys = distinct([...players.map((player) => `seat/${player}`), ...inOrder(seats).map(([key]) => key)]);
  const keysOf = (kind: string): string[] => keys.filter((key) => partsOf(key)[0] === kind && seats[key]);
  const nameOf = (key: string): string => {
    const [kind, id] = partsOf(key);
    if (kind === 'seat') return titled(id);
    return (
      (kind === 'order' ? ORDINALS[Number(id) - 1] : (catalogue.get(key) ?? catalogue.get(`card/${id}`))?.piece.name) ??
      titled(id)
    );
  };
  const seatOf = (key: string): string | undefined =>
    players.find((player) =>
      [key, `seat/${player}`].every((each) => seats[each]?.wins.n === pairings[`${player}/${key}`]),
    );
  const rowOf = (key: string): Advantage => {
    const { wins = noSums(), titles = noSums() } = seats[key] ?? {};
    const championRate = titles.n > 0 ? rateOf(titles) : undefined;
    return { name: nameOf(key), games: wins.n, winRate: rateOf(wins), championRate, contests: titles.n || undefined };
  };
  if (keysOf('seat').length === 0) return [];
  const kinds = distinct(['order', ...keys.map((key) => partsOf(key)[0])]).filter((kind) => kind !== 'seat');
  const tied = kinds.filter((kind) => keysOf(kind).every(seatOf));
  const bySeat = keysOf('seat').map((key): Advantage => {
    const always = tied.flatMap(keysOf).filter((each) => seatOf(each) === partsOf(key)[1]);
    return { ...rowOf(key), always: always.length > 0 ? always.map(nameOf) : undefined };
  });
  const withSeat = (key: string): Advantage => {
    const seat = seatOf(key);
    return { ...rowOf(key), always: seat === undefined ? undefined : [titled(seat)] };
  };
  const others = kinds.filter((kind) => !tied.includes(kind));
  return [
    {
      title: titleOf(['seat', ...tied]),
      rows: bySeat,
      caveat: caveatOnSeats(version, bot, bySeat),
    },
    ...others.map((kind) => ({
      title: titleOf([kind]),
      rows: keysOf(kind).map(withSeat),
      caveat: version.campaign && kind === 'sticker' ? EARNED : undefined,
    })),
  ];
}
