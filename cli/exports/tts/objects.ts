// Decks, cards, bags and tokens as Tabletop Simulator saves them. None has a script.
import { textOn } from '../../../engine/cards/face';
import { type Format, POKER } from '../../../engine/cards/layout';
import { printable } from '../../../engine/cards/wrap';
import { clamp, type Mapping, range } from '../../../engine/core/data';
import { hashOf } from '../../../engine/core/random';
import type { EffectScenario } from '../../../engine/effects/vocabulary';
import type { Lot } from '../lots';
import type { Figure, Sheet } from './pictures';
import type { Pile } from './piles';

/** In the table's units, in which a poker card is about 2.2 by 3.1. */
const SPACING = { x: 3.2, z: 4.2 };
const IN_A_ROW = 8;
/** Roughly the mm across a token at scale 1, beside a poker card. */
const TOKEN_SIDE = 106;
/** Every copy repeats its words, and a tooltip has room for no more. */
const MOST_LETTERS = { name: 200, text: 2000 };
const BBCODE = /\[(\/?(?:[bcisu]|su[bp]|url)|-|[\da-f]{2}|[\da-f]{6}|[\da-f]{8})\]/gi;

/** Where a pile lies. */
export interface Spot {
  posX: number;
  posZ: number;
}

/** In rows about the middle, read as a page is by whoever sits at the near edge. */
export function spotOf(index: number, piles: number): Spot {
  const centred = (at: number, of: number, apart: number): number =>
    Math.round((at - (of - 1) / 2) * apart * 100) / 100;
  return {
    posX: centred(index % IN_A_ROW, Math.min(piles, IN_A_ROW), SPACING.x),
    posZ: centred(Math.floor(index / IN_A_ROW), Math.ceil(piles / IN_A_ROW), -SPACING.z),
  };
}

/** A tooltip reads BBCode and has no escape for it, but takes a tag with a space in it for text. */
function tooltip(text: string, most: number): string {
  const shown = text.length > most ? `${printable(text.slice(0, most))}…` : printable(text);
  return shown.replace(BBCODE, '[ $1 ]').replace(/\[(?=url=)/gi, '[ ');
}

function transform(spot: Spot, scale: number, rotZ: number): Mapping {
  const size = Math.round(scale * 1000) / 1000;
  return { ...spot, posY: 1.5, rotX: 0, rotY: 180, rotZ, scaleX: size, scaleY: 1, scaleZ: size };
}

/** A number below `limit` that is not yet `taken`. It follows from `name`, so it is the same in every export. */
function claim(taken: Set<number>, limit: number, name: string): number {
  let number = (hashOf(0, name) >>> 0) % limit;
  while (taken.has(number)) number = (number + 1) % limit;
  taken.add(number);
  return number;
}

export class Objects {
  private readonly guids: Set<number> = new Set();
  private readonly keys: Set<number> = new Set();

  constructor(
    private readonly scenario: EffectScenario,
    private readonly folder: string,
  ) {}

  private object(type: string, id: string, name: string, text: string = ''): Mapping {
    return {
      GUID: claim(this.guids, 16 ** 6, id)
        .toString(16)
        .padStart(6, '0'),
      Name: type,
      Nickname: tooltip(name, MOST_LETTERS.name),
      Description: tooltip(text, MOST_LETTERS.text),
      ColorDiffuse: { r: 1, g: 1, b: 1 },
      Locked: false,
      Grid: true,
      Snap: true,
      Autoraise: true,
      Sticky: true,
      Tooltip: true,
    };
  }

  private copies(type: string, { key, piece, copies }: Lot, more: Mapping): Mapping[] {
    const text = textOn(this.scenario, piece);
    return range(copies).map((copy) => ({
      ...this.object(type, `${key}/${piece.id}/${copy}`, piece.name, text),
      ...more,
    }));
  }

  /** Face down. Tabletop Simulator has no deck of one, so that is a lone card. */
  deck({ id, name }: Pile, format: Format, sheets: Sheet[], spot: Spot): Mapping {
    const lying = {
      Transform: transform(spot, format.height / POKER.height, 180),
      HideWhenFaceDown: true,
      SidewaysCard: false,
    };
    const all: Mapping = {};
    const cards = sheets.flatMap(({ face, back, columns, rows, lots }) => {
      // Counting from 1 would give an expansion's sheets the keys of the base game's, on the same table.
      const key = 1 + claim(this.keys, 99_999, face);
      const sheet = {
        FaceURL: this.folder + face,
        BackURL: this.folder + back,
        NumWidth: columns,
        NumHeight: rows,
        // Otherwise the last slot is what others see of a card in a hand.
        BackIsHidden: true,
        UniqueBack: false,
        Type: 0,
      };
      all[key] = sheet;
      return lots.flatMap((lot, slot) =>
        this.copies('Card', lot, { ...lying, Hands: true, CardID: 100 * key + slot, CustomDeck: { [key]: sheet } }),
      );
    });
    if (cards.length === 1) return cards[0] as Mapping;
    return {
      ...this.object('DeckCustom', id, name),
      ...lying,
      Hands: false,
      DeckIDs: cards.map(({ CardID }) => CardID as number),
      CustomDeck: all,
      ContainedObjects: cards,
    };
  }

  bag({ id, name, isEndless }: Pile, figures: Figure[], spot: Spot): Mapping {
    const tokens = figures.flatMap(({ file, side, lot }) =>
      this.copies('Custom_Token', lot, {
        Transform: transform(spot, clamp(side / TOKEN_SIDE, 0.1, 5), 0),
        Hands: false,
        CustomImage: {
          ImageURL: this.folder + file,
          ImageSecondaryURL: '',
          ImageScalar: 1,
          WidthScale: 0,
          CustomToken: { Thickness: 0.1, MergeDistancePixels: 10, StandUp: false, Stackable: false },
        },
      }),
    );
    return {
      ...this.object(isEndless ? 'Infinite_Bag' : 'Bag', id, name),
      Transform: transform(spot, 1, 0),
      ColorDiffuse: { r: 0.24, g: 0.27, b: 0.44 },
      Hands: false,
      ContainedObjects: tokens,
    };
  }
}
