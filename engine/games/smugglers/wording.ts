// The words in which the game's cards speak. Each verb holds its own.
import { sharedMomentSayings } from '../../effects/shared';
import type { NameSaying, Wording } from '../../effects/wording';

/** A setting that is added to something: "Lasers +1", "raise your Lasers by 1". */
const bonus = (unit: string, reads: string, also: string = ''): NameSaying => ({
  reads,
  by: [`${unit} #`, `${unit} more|less|raise|lower`],
  unit,
  also: `gain lose bonus ${also}`,
});

const price = (reads: string, by: string[], also: string): NameSaying => ({
  reads,
  by: [...by, `price ${by[0]?.split(' ')[0]}`],
  unit: 'credit',
  also: `pay price each ${also}`,
});

const part = (unit: string, reads: string): NameSaying => ({ by: [unit], unit, reads });

export const wording: Wording = {
  place: 'sector',
  verbs: {
    repair: 'mend, fix, patch, patch up, restore',
    suffer: 'take, deal, sustain, receive, inflict, cause, do, get',
    warp: 'jump, teleport, blink, travel',
    fight: 'battle, engage, face, attack, take on, raid',
    win: 'defeat, beat, victory, victor, victorious',
    flee: 'escape, run away, get away',
    land: 'dock, touch down, encounter, visit',
    arrive: 'stop, end up, enter',
    buy: 'purchase, bought',
    sell: 'sale, sold',
  },
  words: {
    tile: 'sector, square, space',
    credit: 'cr, money',
    goods: 'cargo',
    illegal: 'contraband',
    combat: '',
    'black-hole': 'black hole',
  },
  moments: {
    ...sharedMomentSayings,
    arrive: { reads: 'you stop in a sector', by: ['arrive', 'end move'], also: 'tile' },
    wormhole: { reads: 'you enter a wormhole', by: ['wormhole'], also: 'arrive use' },
    slingshot: { reads: 'you slingshot', by: ['slingshot'], also: 'make use black-hole' },
    land: { reads: 'you land', by: ['land'], also: 'planet' },
    planet: { reads: 'you have landed', by: ['land|planet'], also: 'planet' },
    customs: { reads: 'you face Customs', by: ['customs'], also: 'fight roll check', cancelled: 'give' },
    'customs-failed': { reads: 'you fail at Customs', by: ['fail customs'], also: 'roll check' },
    buy: { reads: 'you buy goods', about: ['event.good', 'goods', '*'], by: ['buy'], unit: 'unit', also: 'goods' },
    sell: {
      reads: 'you sell goods',
      about: ['event.good', 'goods', '*'],
      by: ['sell'],
      unit: 'unit',
      also: 'goods make',
    },
    upgrade: { reads: 'you buy an upgrade', by: ['upgrade'], also: 'buy' },
    'place-bounty': { reads: 'you place a Bounty', by: ['put bounty'] },
    deliver: { reads: 'you deliver a run', by: ['deliver|delivery'], also: 'run make' },
    attack: { reads: 'you attack a player', by: ['attack'], also: 'one-player other-player' },
    combat: { reads: 'you begin a combat', by: ['combat'], also: 'setup arrive' },
    flee: { reads: 'you flee', by: ['flee'], also: 'combat' },
    'combat-won': { reads: 'you win a combat', by: ['win combat|fight'] },
    'combat-lost': { reads: 'you lose a combat', by: ['lose combat|fight'] },
    damage: { reads: 'you take damage', by: ['damage'], also: 'suffer any each' },
    lost: { reads: 'your ship is lost', would: 'your ship would be lost', by: ['lost|destroy'], also: 'become' },
    stranded: { reads: 'you are stranded', would: 'you would be stranded', by: ['stranded'], also: 'become' },
  },
  settings: {
    'movement-bonus': bonus('movement', 'movement'),
    'engines-bonus': bonus('engine', 'Engines', 'combat'),
    'shields-bonus': bonus('shield', 'Shields', 'combat'),
    'lasers-bonus': bonus('laser', 'Lasers', 'combat'),
    'pods-bonus': bonus('pod', 'Pods'),
    'customs-bonus': bonus('customs', 'Customs rolls', 'roll die'),
    'availability-bonus': bonus('availability', 'Availability rolls', 'roll die'),
    'buy-markup': price('the price of goods that you buy', ['buy more|less', 'goods pay more|less'], 'goods unit buy'),
    'sale-bonus': price('the price of goods that you sell', ['sell more|less|bonus'], 'goods unit'),
    'upgrade-markup': price('the price of upgrades', ['upgrade more|less'], 'point buy'),
    'max-hull': { reads: 'maximum Hull', by: ['maximum hull'], unit: 'hull' },
    'equipment-limit': { by: ['equipment limit|hold|keep'], unit: 'equipment', also: 'at-most maximum' },
    'nebula-stops': { reads: 'you are stopped by a nebula', by: ['nebula arrive|end'], also: 'movement move' },
    'bribes-anywhere': {
      reads: 'you can bribe at any planet',
      by: ['bribe any|each|anywhere'],
      also: 'planet customs',
    },
    'run-turns': { reads: 'turns for a run', by: ['run turn'], unit: 'turn', also: 'make gain' },
  },
  facts: {
    credits: { unit: 'credit' },
    bounty: { unit: 'bounty', also: 'head', reads: 'Bounty' },
    lightspeed: part('lightspeed', 'Lightspeed'),
    engines: part('engine', 'Engines'),
    shields: part('shield', 'Shields'),
    lasers: part('laser', 'Lasers'),
    pods: part('pod', 'Pods'),
    hull: part('hull', 'Hull'),
    movement: { unit: 'movement' },
    'cargo.size': { by: ['goods'], unit: 'goods', also: 'hold aboard', reads: 'goods' },
    'equipment.size': { by: ['equipment'], unit: 'equipment', also: 'hold', reads: 'Equipment' },
    'friends.size': { by: ['friend'], unit: 'friend', reads: 'Friends' },
    victorious: { by: ['win'], also: 'combat', reads: 'you have won' },
    richest: { by: ['richest', 'most credit'], reads: 'you are the richest' },
  },
  arrival: { here: 'arrive', anywhere: ['land'] },
  finePrint: [],
};
