// The shape of a shard's file, which may have been cut short or mixed up on its way from another machine.
import { type TProperties, type TSchema, Type } from '@sinclair/typebox';
import { MOST_GAMES, MOST_LENGTH, MOST_VALUES } from './request';

const Exactly = (keys: TProperties): TSchema => Type.Object(keys, { additionalProperties: false });
const Table = (entry: TSchema, keys: string = '^[^_]'): TSchema =>
  Type.Record(Type.String({ pattern: keys }), entry, { additionalProperties: false });
const Count = Type.Integer({ minimum: 0 });
const counts = (...names: string[]): TProperties => Object.fromEntries(names.map((name) => [name, Count]));
const Text = Type.String();
const Ordinal = (maximum: number): TSchema => Type.Integer({ minimum: 1, maximum });
const NUMBERED = '^\\d{1,9}$';
const PAIRED = '/';

const Sums = Exactly({ ...counts('n', 'nn', 'xx'), x: Type.Integer(), xn: Type.Integer() });
const wins = counts('games', 'won');
const ref = { number: Ordinal(MOST_GAMES), ...counts('seed', 'turns'), outcome: Text, reason: Text };
const Examples = Type.Array(Exactly(ref));
const Span = Exactly({ file: Text, ...counts('start', 'end', 'line', 'column', 'endLine', 'endColumn') });
const Fault = Exactly({
  kind: Type.Union(['loop', 'error', 'stuck'].map((kind) => Type.Literal(kind))),
  message: Text,
  source: Type.Optional(Span),
});

const Tally = Exactly({
  ...counts('games', 'errors', 'abandoned', 'decisions'),
  wins: Sums,
  leader: Sums,
  endings: Table(Exactly({ games: Count, examples: Examples }), PAIRED),
  lengths: Table(Exactly(wins), NUMBERED),
  faults: Table(Exactly({ games: Count, examples: Type.Array(Exactly({ ...ref, fault: Fault })) }), PAIRED),
  seats: Table(Exactly({ wins: Sums, titles: Sums }), PAIRED),
  pairings: Table(Count, PAIRED),
  heat: Table(Count, PAIRED),
  pieces: Table(
    Exactly({
      ...counts('cameUp', 'usedIn', 'times', 'spreesIn'),
      firedIn: Type.Optional(Count),
      byCompany: Table(Exactly(wins), '^\\d{1,9}(/[\\d-]+)?$'),
      uses: Examples,
      sprees: Examples,
      examples: Examples,
    }),
    PAIRED,
  ),
  companies: Table(Exactly(wins), PAIRED),
  deals: Table(Exactly(wins), PAIRED),
  early: Table(Exactly(wins), PAIRED),
});

const texts = { path: Text, sources: Type.Record(Text, Type.Union([Text, Exactly({ unreadable: Text })])) };

export const ShardSchema: TSchema = Exactly({
  format: Type.Literal(1),
  orrery: Text,
  seconds: Type.Number({ minimum: 0 }),
  request: Exactly({
    ...texts,
    games: Ordinal(MOST_GAMES),
    seed: Count,
    bot: Text,
    shard: Exactly({ index: Ordinal(MOST_GAMES), count: Ordinal(MOST_GAMES) }),
    against: Type.Optional(Exactly({ ...texts, name: Text })),
    playtests: Type.Optional(Type.Array(Text)),
    vary: Type.Optional(Exactly({ path: Text, values: Type.Array(Type.Any(), { maxItems: MOST_VALUES }) })),
    target: Type.Optional(Type.Number({ minimum: 0, maximum: 1 })),
    length: Type.Optional(Ordinal(MOST_LENGTH)),
  }),
  checksum: Count,
  totals: Exactly({
    versions: Table(Tally),
    pairs: Table(
      Exactly({
        sums: Sums,
        turns: Sums,
        ...counts('gained', 'lost'),
        second: Exactly(counts('won', 'turns')),
        examples: Exactly({ gained: Examples, lost: Examples }),
      }),
    ),
    campaign: Exactly({
      whole: Count,
      games: Table(Exactly({ ...wins, ...counts('led', 'kept') }), NUMBERED),
      people: Table(Exactly({ titles: Sums, leads: Count }), NUMBERED),
      fair: Sums,
    }),
  }),
});
