// A frozen list of promises: one line a name, with the words that must stay true of it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

export function readList(text) {
  const lines = text.split(/\r?\n/).filter(Boolean);
  return new Map(lines.map((line) => line.split(/:(?: |$)/)).map(([name, words]) => [name, words.match(/\S+/g) ?? []]));
}

/** These restrict a user, so one may be loosened or dropped, and none added. */
const isRestriction = (word) => /^(min|max|needs)=/.test(word);

function wasAsStrict(word, frozen) {
  const [kind, value] = word.split('=');
  const bound = Number(frozen.find((each) => each.startsWith(`${kind}=`))?.split('=')[1]);
  return kind === 'needs' ? frozen.includes(word) : kind === 'min' ? bound >= Number(value) : bound <= Number(value);
}

/** Each promise that today's list does not keep. */
export function broken(frozen, today) {
  return [...frozen].flatMap(([name, words]) => {
    const now = today.get(name);
    if (!now) return [`${name} is gone`];
    return [
      ...words.filter((word) => !isRestriction(word) && !now.includes(word)).map((word) => `${name} has lost ${word}`),
      ...now
        .filter((word) => isRestriction(word) && !wasAsStrict(word, words))
        .map((word) => `${name} now has ${word}`),
    ];
  });
}

/** With FREEZE=1, a list that breaks no promise takes the frozen one's place. */
export function brokenSinceFrozen(name, today) {
  const [path, freezing] = [`test/format-1/surface/${name}.txt`, process.env.FREEZE === '1'];
  const found = broken(readList(freezing && !existsSync(path) ? '' : readFileSync(path, 'utf8')), today);
  if (freezing && found.length === 0) {
    const lines = [...today].map(([each, words]) => `${[`${each}:`, ...words].join(' ')}\n`);
    writeFileSync(path, lines.sort().join(''));
  }
  return found;
}
