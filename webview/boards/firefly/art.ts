// The pieces of Firefly, off the board.
import type { Container } from '@svgdotjs/svg.js';
import type { Box } from '../../../engine/cards/fit';
import type { Piece } from '../../../engine/effects/program';
import {
  type CardType,
  FREIGHT,
  isLegal,
  isNavDeck,
  MISBEHAVE,
  navDeckOf,
  SKILLS,
  ZONES,
} from '../../../engine/games/firefly/content';
import { PATROLS } from '../../../engine/games/firefly/flight/patrols';
import type { FireflyCard, FireflyScenario } from '../../../engine/games/firefly/state';
import type { GameArt } from '../art';
import { caption, drawPlate, drawToken } from '../grid/pieces';
import { GREY, groupAt, hueOf } from '../paint';
import { CARDS, CHEVRONS, CROSSHAIR, drawSign, PIN, signFor } from '../signs';
import { FIELD, starryField } from '../sky';
import { drawSector } from './chart';
import { PITCH } from './layout';
import { drawFreighter, drawGlobe, drawPatrol } from './pictures';
import { COIN, FLAG, FREIGHT_SIGNS, MAST, PERSON, SIGNS, SKILL_SIGNS, STAR, WARNING } from './signs';

/** Powers are drawn as cards, and have none of a card's own keys. */
type Printed = Piece & Partial<FireflyCard>;

const BANDS: Record<CardType, string> = {
  crew: '#0d6b62',
  leader: '#0b4a45',
  gear: '#8a4f0b',
  upgrade: '#4a5578',
  drive: '#4a5578',
  ship: '#343a52',
  job: '#2c6428',
  challenge: '#5b3f8f',
  bounty: '#6b3a1c',
  alert: '#1d3f8f',
};
const NAV_BANDS = { alliance: '#1d3f8f', border: '#7a5a12', rim: '#6d2a6b' };

function bandOf(card: Printed): string {
  if (card.type === 'job' && !isLegal(card)) return '#7a1626';
  if (card.type) return BANDS[card.type];
  const zone = ZONES.find((each) => navDeckOf(each) === card.deck);
  return zone ? NAV_BANDS[zone] : card.deck === MISBEHAVE ? '#9a3412' : '#343a52';
}

const EMBLEMS: Partial<Record<CardType, string[]>> = {
  crew: [PERSON],
  leader: [STAR, PERSON],
  drive: [CHEVRONS],
  challenge: [FLAG],
  bounty: [CROSSHAIR, PERSON],
  alert: [MAST],
};

type Figure = (parent: Container) => void;

const SKILL_COLOURS = { fight: '#ffb4a2', tech: '#b5e2ff', negotiate: '#c4f7c0' };

function sign(path: string, colour?: string): Figure {
  return (parent) => drawSign(parent, path, colour);
}

function siteOf({ sectors }: FireflyScenario, site: string | undefined): Figure[] {
  const sector = sectors.get(site ?? '');
  if (sector?.planet) return [(parent) => drawGlobe(groupAt(parent, [0, 0], 0.7), sector)];
  return site ? [sign(PIN)] : [];
}

/** What the card is, then what it gives or asks for, between the places that it names. */
function figuresOn(scenario: FireflyScenario, card: Printed): Figure[] {
  const { type, deck = '', verbs } = card;
  const tests = [card, ...Object.values(card.options ?? {}), ...(card.steps ?? [])].map(({ test }) => test?.skill);
  const freighter: Figure = (parent) => drawFreighter(groupAt(parent, [0, 0], 0.6, 90), GREY);
  const emblems = type ? (EMBLEMS[type] ?? []) : deck === MISBEHAVE ? [WARNING] : [];
  const figures = [
    ...(type === 'ship' || isNavDeck(deck) ? [freighter] : emblems.map((path) => sign(path))),
    ...PATROLS.filter((patrol) => [...verbs].some((verb) => verb.endsWith(`-${patrol}`))).map(
      (patrol): Figure =>
        (parent) =>
          drawPatrol(groupAt(parent, [0, 0], 0.62), patrol),
    ),
    ...FREIGHT.filter((kind) => card.load?.[kind]).map((kind) => sign(FREIGHT_SIGNS[kind])),
    ...SKILLS.filter((skill) => card.skills?.[skill] || tests.includes(skill)).map((skill) =>
      sign(SKILL_SIGNS[skill], SKILL_COLOURS[skill]),
    ),
    ...(card.misbehave ? [sign(WARNING)] : []),
  ];
  const does = signFor(card, SIGNS);
  if (figures.length === 0) figures.push(sign(card.pay ? COIN : does));
  else if (figures.length === 1 && Object.values(SIGNS).includes(does) && !emblems.includes(does))
    figures.push(sign(does));
  return [...siteOf(scenario, card.site), ...figures, ...siteOf(scenario, card['drop-off'])];
}

function illustrate(parent: Container, scenario: FireflyScenario, card: Printed, box: Box): void {
  const field = starryField(parent, card.id, box);
  const figures = figuresOn(scenario, card);
  const across = Math.max(FIELD.width, (FIELD.height * box.width) / box.height);
  const scale = Math.min(1, across / (34 * figures.length + 4));
  for (const [index, draw] of figures.entries())
    draw(groupAt(field, [34 * scale * (index - (figures.length - 1) / 2), 0], scale));
}

function figure(parent: Container, { sectors, contacts }: FireflyScenario, piece: Piece): number {
  const sector = piece.kind === 'sector' ? sectors.get(piece.id) : undefined;
  drawPlate(groupAt(parent, [0, 0], PITCH / 60));
  const group = groupAt(parent, [0, 0], sector ? 1 : PITCH / 64);
  if (sector) drawSector(group, sector);
  else if (piece.kind === 'token') drawToken(group, piece, SIGNS);
  else {
    const sign = piece.kind === 'contact' ? PERSON : piece.kind === 'story' ? FLAG : CARDS;
    drawSign(groupAt(group, [0, -6]), sign, hueOf(piece.id, contacts.get(piece.id)?.hue)[0]);
    caption(group, piece.name, [0, 19]);
  }
  return PITCH / 2;
}

export const fireflyArt: GameArt<FireflyScenario> = {
  pieces: ({ sectors, contacts, stories, setups }) => ({ sectors, contacts, stories, setups }),
  bandOf,
  illustrate,
  figure,
};
