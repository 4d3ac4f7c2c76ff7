// What any text may say of its own piece: its name, and how it is played or kept.
import type { Key } from '../../content/origins';
import { own } from '../../core/data';
import type { Context } from '../context';
import { isAmong, means } from '../words/words';
import type { Claim } from './claim';
import type { Piece } from './claims';

export class Self implements Claim {
  readonly role = 'detail';
  readonly name = 'self';
  readonly need = 'may';
  readonly by: string[] = [];
  readonly path: Key[] = [];
  private harmless: string | undefined;

  constructor(
    private readonly context: Context,
    private readonly id: string,
    readonly home: Piece,
    private readonly claims: Claim[],
  ) {}

  english(): string {
    return '';
  }

  /** Reading a name costs as much as reading a text, and few texts have a word that needs this excuse. */
  get also(): string {
    const { context, id, home: piece, claims } = this;
    this.harmless ??= [
      ...[piece.name ?? '', id, ...id.split('-')]
        .flatMap((name) => context.lex(name))
        .filter(
          (word) =>
            !means(word, 'VERB') && !isAmong(word, context.units) && !own(context.vocabulary.settings, word.text),
        )
        .map(({ senses }) => `=${senses[0]}`),
      piece.deck && (piece.lasts ?? piece.abilities) ? 'in-play keep for-good stay' : '',
      piece.deck ? '' : 'sticker tile hazard',
      'kind' in piece ? `tile:${piece.kind} count` : '',
      piece.deck || piece.abilities?.some(({ when }) => when === 'activated') ? 'turn any-time use activate' : '',
      claims.some(({ role, name }) => role === 'cost' && name === 'actions') ? '' : 'no-action free',
    ].join(' ');
    return this.harmless;
  }
}
