// The words in which Sector Survey's cards speak. Each verb holds its own.
import { sharedMomentSayings } from '../../effects/shared';
import type { Wording } from '../../effects/wording';

const ALL_PIECES = 'each piece have gain lose give plus';

export const wording: Wording = {
  place: 'square',
  verbs: {
    deploy: 'commission',
    map: 'chart, survey',
    scan: '',
    reveal: 'turn over, flip, uncover, expose',
    recall: 'send back|home, evict, withdraw',
    warp: 'jump, teleport, blink',
  },
  words: {
    tile: 'square, space',
    move: 'movement, speed',
    'deployment-zone': 'deployment zone, deployed zone',
  },
  moments: {
    ...sharedMomentSayings,
    step: {
      reads: 'you take a step',
      by: ['step', 'enter'],
      also: 'take tile piece here',
      about: ['event.piece', 'a step', 'a step with your *'],
    },
    warp: { reads: 'you warp', by: ['warp'] },
    map: {
      reads: 'you map a resource',
      by: ['map'],
      also: 'tile:resource',
      about: ['event.type', 'a resource', '*'],
    },
    scan: {
      reads: 'you scan a resource',
      by: ['scan'],
      also: 'make tile:resource tile:hidden-resource',
      about: ['event.type', 'a resource', '*'],
    },
    deploy: { reads: 'you deploy a piece', by: ['deploy'], also: 'piece', about: ['event.piece', 'piece', '*'] },
    recall: { reads: 'your ship is recalled', would: 'your ship would be recalled', by: ['recall'] },
  },
  settings: {
    'move-bonus': {
      reads: "ships' Move",
      by: ['move #|more|less', 'step more|less'],
      unit: 'move|step',
      also: `${ALL_PIECES} take`,
    },
    'map-bonus': { reads: "pieces' Map", by: ['map #|more|less'], unit: 'map', also: `${ALL_PIECES} range` },
    'pieces-per-turn': {
      reads: 'pieces each turn',
      by: ['piece more|less|#'],
      unit: 'piece',
      also: 'use activate each-turn',
    },
    'mappings-per-turn': {
      reads: 'mappings each turn',
      by: ['map time|tile:resource more|less|#'],
      unit: 'time|tile:resource',
      also: 'make each-turn',
    },
    'scan-cards': { reads: 'cards for a Scan', by: ['scan card'], unit: 'card', also: 'draw each deck:technology' },
    'revealed-cards': {
      reads: 'cards for mapping a revealed resource',
      by: ['tile:revealed-resource card'],
      unit: 'card',
      also: 'map draw each deck:technology',
    },
    discount: { by: ['discount'], also: 'card deck:technology each type' },
  },
  facts: {
    'hand.size': { by: ['hand', 'card'], unit: 'card', also: 'hold', reads: 'cards in hand' },
    'pegs.size': { by: ['peg', 'map tile:resource'], unit: 'peg|tile:resource', reads: 'pegs' },
    pegs: { by: ['peg|map'], reads: 'pegs' },
    lead: { by: ['lead|ahead|behind'], unit: 'peg', also: 'peg', reads: 'lead in pegs' },
    deployed: { by: ['deploy'], unit: 'ship|piece', reads: 'deployed ships' },
    active: { by: ['use'], also: 'piece', reads: 'piece in use' },
    'event.scan': { by: ['scan'], reads: 'it is a Scan' },
    'event.free': { by: ['free'], reads: 'it is the free Station' },
  },
  arrival: { here: 'step', anywhere: [] },
  finePrint: ['event.free'],
};
