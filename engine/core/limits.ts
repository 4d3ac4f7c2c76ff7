/** Files come from strangers, so everything that they can make large has a bound. */
export const LIMITS = {
  fileBytes: 5 * 1024 * 1024,
  nesting: 64,
  nodes: 1_000_000,
  /** In all the files of one table, which are in memory together: the largest file, and the bundled packs beside it. */
  nodesInTable: 1_100_000,
  /** Words, marks and comments that the `yaml` library may hold at once. Each takes up to half a kilobyte there. */
  tokens: 500_000,
  cards: 50_000,
  rings: 12,
  packDepth: 32,
  effectSteps: 10_000,
  /** Things looked at by one query or setting, with those inside it; and by a whole move. */
  looks: 200_000,
  looksAMove: 5_000_000,
  flickSeconds: 20,
  number: 1_000_000,
  problems: 100,
} as const;
