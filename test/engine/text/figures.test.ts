// The checker's two error rates. `FIGURES=1` prints them.
import { expect, test } from 'vitest';
import { loadScenario } from '../../../engine/content/gate';
import { proofOf } from '../../../engine/text/proof';
import { bundledPieces, mutants, paraphraseSets, problemsOfEach, verdictOf } from '../../support/card-text';
import { filesOf } from '../../support/files';

function tally(name, verdicts) {
  const counts = { agrees: 0, unverified: 0, mismatch: 0, invalid: 0 };
  for (const verdict of verdicts) counts[verdict]++;
  if (process.env.FIGURES) console.log(name, JSON.stringify(counts));
  return counts;
}

test('the text of every bundled piece is read to the last word, and agrees', () => {
  const pieces = bundledPieces();
  const verdicts = problemsOfEach(pieces).map(verdictOf);
  expect(pieces.filter(({ piece }, at) => !piece.text || verdicts[at] !== 'agrees').map(({ id }) => id)).toEqual([]);
  expect(tally('bundled', verdicts).agrees).toBeGreaterThan(100);
});

test('at least 95% of the changes to a bundled effect are a mismatch', () => {
  const all = mutants();
  const verdicts = problemsOfEach(all).map(verdictOf);
  for (const kind of new Set(all.map((each) => each.kind))) {
    expect(
      tally(
        kind,
        verdicts.filter((_, at) => all[at].kind === kind),
      ).mismatch,
    ).toBeGreaterThan(40);
  }
  // A change that the gate refuses never reaches the checker, and counts for neither side.
  const { mismatch, unverified, agrees } = tally('mutants', verdicts);
  expect(mismatch / (mismatch + unverified + agrees)).toBeGreaterThanOrEqual(0.95);
});

test.each(paraphraseSets())(
  'no true wording in $name is a mismatch, and at most 15% are unverified',
  ({ name, entries }) => {
    const verdicts = problemsOfEach(entries).map(verdictOf);
    const { unverified } = tally(name, verdicts);
    expect(entries.length).toBeGreaterThanOrEqual(150);
    expect(
      entries.filter((_, at) => ['mismatch', 'invalid'].includes(verdicts[at])).map(({ piece }) => piece.text),
    ).toEqual([]);
    expect(unverified / entries.length).toBeLessThanOrEqual(0.15);
  },
);

test('the English that Orrery writes from an effect is never a mismatch, and seldom unverified', () => {
  const pieces = [
    ...bundledPieces(),
    ...paraphraseSets().flatMap(({ entries }) => entries.filter(({ id }) => id === 'piece')),
  ];
  const distinct = [...new Map(pieces.map((each) => [JSON.stringify({ ...each.piece, text: '' }), each])).values()];
  const written = distinct.map(({ key, piece }) => {
    const pack = { game: 'space-borne', packs: ['orrery:leviathan-wake/leviathan-wake'], [key]: { piece } };
    const { assembled } = loadScenario(filesOf({ '/a.pack.yaml': pack }), '/a.pack.yaml');
    return { key, id: 'piece', piece: { ...piece, text: proofOf(assembled, key, 'piece').english } };
  });
  const verdicts = problemsOfEach(written).map(verdictOf);
  expect(
    written.filter(({ piece }, at) => !piece.text || verdicts[at] === 'mismatch').map(({ piece }) => piece.text),
  ).toEqual([]);
  expect(tally('written', verdicts).unverified / written.length).toBeLessThanOrEqual(0.05);
});
