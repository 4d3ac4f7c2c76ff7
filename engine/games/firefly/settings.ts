// Every number in a rule, and the switches that the expansions throw. The values are in scenarios/firefly.
import { Flag, type Static, type TSchema, Whole } from '../../core/schema';
import { opening, shared } from '../../effects/settings';
import { MOST } from './schemas';

type WholeSchema = ReturnType<typeof Whole>;

const few = (description: string, least: number = 0): WholeSchema => Whole(description, least, MOST);
const bonus = (description: string): WholeSchema => Whole(description, -MOST, MOST);
const extraPay = (kind: string): WholeSchema => Whole(`Added to the pay of a ${kind} job.`, -100_000, 100_000);

export const settings = {
  'starting-money': opening(Whole('Dollars at the start.')),
  'starting-fuel': opening(few('Fuel at the start.')),
  'starting-parts': opening(few('Parts at the start.')),
  'starting-jobs': opening(Whole('Jobs that each player draws from each contact at the start.', 0, 5)),
  'starting-discards': opening(shared(few('Cards that each supply deck discards at the start.'))),
  'crowded-table': opening(shared(few('With this many players, reshuffle cards start in their discards.', 1))),
  'long-nav-deck': opening(
    shared(Whole('A Nav deck of this many cards starts with its reshuffle card shuffled in.', 1)),
  ),
  'turn-limit': shared(Whole('A game that nobody has won is abandoned after this many turns.', 1, 10_000)),
  actions: Whole('Different actions in a turn.', 0, 4),

  'die-sides': shared(Whole('The sides of the die. The highest is the Firefly face.', 2, 100)),
  'bonus-roll-limit': shared(Whole('The most bonus rolls that one Firefly face can chain.', 0, 20)),
  'bribe-price': Whole('Dollars for each point in a test with bribes.', 1),
  'fight-bonus': bonus('Added to points of fight.'),
  'tech-bonus': bonus('Added to points of tech.'),
  'negotiate-bonus': bonus('Added to points of negotiate.'),

  'burn-fuel': few('Fuel for a full burn.'),
  'range-bonus': bonus("Added to the drive's range."),
  'hold-bonus': bonus("Added to the spaces in the ship's hold."),
  'stash-bonus': bonus("Added to the spaces in the ship's stash."),
  'crew-bonus': bonus("Added to the ship's crew limit."),

  fine: Whole('Dollars for each warrant at an Alliance Contact.'),
  'wanted-risk': few('At an Alliance Contact, each wanted crew is seized on this roll or less.'),
  'reaver-fight': few('The total of fight that keeps Reavers from killing crew.'),
  'reaver-kills': few('The crew that Reavers kill.'),
  'medic-roll': few('A medic saves a victim on this roll or more.', 1),

  'cards-considered': few('Cards that one Buy or Deal considers.'),
  'cards-taken': few('The most of those that it takes.'),
  'fuel-price': Whole('Dollars for a fuel.'),
  'part-price': Whole('Dollars for a part.'),
  'shore-leave-price': Whole('Dollars for each crew on shore leave.'),
  'hand-limit': few('The most jobs in hand.'),
  'active-job-limit': few('The most active jobs.'),
  'make-work-pay': Whole('Dollars for make-work.'),
  'shipping-bonus': extraPay('Shipping'),
  'smuggling-bonus': extraPay('Smuggling'),
  'transport-bonus': extraPay('Transport'),
  'crime-bonus': extraPay('Crime'),
  'salvage-bonus': extraPay('Salvage Op'),
  'piracy-bonus': extraPay('Piracy'),
  'misbehave-bonus': bonus('Added to the Misbehave cards of a job that has any. A goal is no job.'),

  'boarding-target': few('The total that boards a ship.'),
  'face-up-bounties': shared(few('Bounties that lie face up.')),
  havens: opening(shared(Flag('Each player claims a haven.'))),
  'start-at-haven': opening(shared(Flag('With havens, each ship starts at its own.'))),

  alerts: shared(Flag('The Alert deck is in use.')),
  'botch-without-crew': Flag('An attempt botches once all crew are dead or back aboard.'),

  gifts: Flag('Money can be given anywhere, at any time.'),
  'late-reshuffle': shared(Flag('A reshuffle card that is discarded unresolved reshuffles its deck after the action.')),
  'mosey-into-cutter': Flag("A mosey may enter a Cutter's sector."),
  'cutter-trail': shared(few('Reaver alert tokens that a moving Cutter leaves behind.')),
  'cruiser-trail': shared(few('Alliance alert tokens that the moving Cruiser leaves behind.')),
  scanner: Flag("A Fly may resolve adjacent sectors' alert tokens."),
  corvette: opening(shared(Flag('The Corvette is in play.'))),
} satisfies Record<string, TSchema>;

export type Settings = { [Name in keyof typeof settings]: Static<(typeof settings)[Name]> };

/** The setting that a designer would change to alter each rule. The log links to where it is written. */
export const ruleSettings: Record<string, keyof Settings> = {
  'FF-SET-1': 'crowded-table',
  'FF-SET-6': 'starting-money',
  'FF-SET-7': 'starting-jobs',
  'FF-SET-8': 'starting-discards',
  'FF-TURN-1': 'actions',
  'FF-TEST-2': 'bonus-roll-limit',
  'FF-TEST-4': 'bribe-price',
  'FF-FLY-2': 'burn-fuel',
  'FF-NPC-3': 'fine',
  'FF-BUY-1': 'cards-considered',
  'FF-BUY-2': 'cards-taken',
  'FF-BUY-3': 'fuel-price',
  'FF-BUY-4': 'shore-leave-price',
  'FF-CREW-8': 'medic-roll',
  'FF-DEAL-1': 'cards-taken',
  'FF-DEAL-2': 'hand-limit',
  'FF-WORK-13': 'make-work-pay',
  'FF-PBH-1': 'boarding-target',
  'FF-PBH-8': 'face-up-bounties',
  'FF-PBH-21': 'havens',
  'FF-CAP-1': 'alerts',
  'FF-CAP-4': 'botch-without-crew',
  'FF-BLU-5': 'gifts',
  'FF-BLU-6': 'late-reshuffle',
  'FF-BLU-10': 'mosey-into-cutter',
  'FF-BLU-11': 'cutter-trail',
  'FF-KAL-4': 'long-nav-deck',
  'FF-KAL-5': 'corvette',
  'FF-RULING-4': 'wanted-risk',
  'FF-RULING-5': 'reaver-fight',
};
