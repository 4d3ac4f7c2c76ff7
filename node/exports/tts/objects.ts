// Decks, cards, bags and tokens as Tabletop Simulator saves them. None has a script.
import { textOn } from '../../../engine/cards/face';
import { POKER } from '../../../engine/cards/layout';
import { printable } from '../../../engine/cards/wrap';
import { type Mapping, range } from '../../../engine/core/data';
import { hashOf } from '../../../engine/core/random';
import type { EffectScenario } from '../../../engine/effects/vocabulary';
import { isTile } from './cutouts';
import type { Sheet, Sides } from './pictures';
import type { Bag, Deck, Figure } from './piles';
import { type Spot, scaleOf, transform } from './table';

/** Every copy repeats its words, and a tooltip has room for no more. */
const MOST_LETTERS = { name: 200, text: 2000 };
const BBCODE = /\[(\/?(?:[bcisu]|su[bp]|url)|-|[\da-f]{2}|[\da-f]{6}|[\da-f]{8})\]/gi;

type Copied = Pick<Figure, 'id' | 'name' | 'text' | 'copies'>;

/** A tooltip reads BBCode and has no escape for it, but takes a tag with a space in it for text. */
function tooltip(text: string, most: number): string {
  const shown = text.length > most ? `${printable(text.slice(0, most))}…` : printable(text);
  return shown.replace(BBCODE, '[ $1 ]').replace(/\[(?=url=)/gi, '[ ');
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

  private copies(type: string, { id, name, text, copies }: Copied, more: Mapping): Mapping[] {
    return range(copies).map((copy) => ({ ...this.object(type, `${id}/${copy}`, name, text), ...more }));
  }

  /** Face down. Tabletop Simulator has no deck of one, so that is a lone card. */
  deck({ id, name, format }: Deck, sheets: Sheet[], spot: Spot): Mapping {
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
      return lots.flatMap(({ key: kind, piece, copies }, slot) => {
        const card = { id: `${kind}/${piece.id}`, name: piece.name, text: textOn(this.scenario, piece), copies };
        return this.copies('Card', card, {
          ...lying,
          Hands: true,
          CardID: 100 * key + slot,
          CustomDeck: { [key]: sheet },
        });
      });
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

  /** Every copy. One with a back lies face down. */
  figures(figure: Figure, { face, back }: Sides, spot: Spot): Mapping[] {
    const thin = { Thickness: 0.1, Stackable: false };
    const [type, cut]: [string, Mapping] = isTile(figure.face)
      ? ['Custom_Tile', { CustomTile: { ...thin, Type: 0, Stretch: true } }]
      : ['Custom_Token', { CustomToken: { ...thin, MergeDistancePixels: 5, StandUp: false } }];
    return this.copies(type, figure, {
      Transform: transform(spot, scaleOf(figure.face), back ? 180 : 0),
      HideWhenFaceDown: back !== undefined,
      Hands: false,
      CustomImage: {
        ImageURL: this.folder + face,
        ImageSecondaryURL: back ? this.folder + back : '',
        ImageScalar: 1,
        WidthScale: 0,
        ...cut,
      },
    });
  }

  bag({ id, name }: Bag, contents: Mapping[], spot: Spot): Mapping {
    return {
      ...this.object('Bag', id, name),
      Transform: transform(spot, 1, 0),
      ColorDiffuse: { r: 0.24, g: 0.27, b: 0.44 },
      Hands: false,
      ContainedObjects: contents,
    };
  }
}
