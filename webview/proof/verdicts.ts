import type { ProofEntry } from '../../engine/cards/sheet';
import type { Verdict } from '../../engine/text/proof';

/** What a piece can be filtered by: its verdict, and whether it overflows. */
export type Finding = Verdict | 'overflow';

/** Those that need attention first. Each has a sign and a word, so that colour is never the only difference. */
export const FINDINGS: Record<Finding, { sign: string; label: string; meaning: string }> = {
  mismatch: { sign: '≠', label: 'Mismatch', meaning: 'The text and the effect disagree.' },
  overflow: { sign: '…', label: 'Overflows', meaning: 'Something does not fit, and is cut off.' },
  unverified: { sign: '?', label: 'Unverified', meaning: 'Some of the text could not be read. Compare it yourself.' },
  'no-text': { sign: '!', label: 'No text', meaning: 'It has an effect, and no text to say so.' },
  'by-hand': { sign: '¶', label: 'By hand', meaning: 'It has text and no effect, so the players resolve it.' },
  waived: { sign: '~', label: 'Waived', meaning: 'A waiver holds until this piece changes.' },
  agrees: { sign: '✓', label: 'Agrees', meaning: 'The text says what the effect does.' },
  printed: {
    sign: '=',
    label: 'From data',
    meaning: 'All that it says is worded from its data, so it cannot be wrong.',
  },
  blank: { sign: '–', label: 'Blank', meaning: 'It has no text and no effect.' },
};

export function findingsOf({ verdict, overflows }: ProofEntry): Finding[] {
  return overflows ? [verdict, 'overflow'] : [verdict];
}
