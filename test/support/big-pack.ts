// A pack of any size, whose cards vary as a designer's do and whose texts say what their effects do.
import { stream } from '../../engine/core/random';

const NUMBERS = ['', 'one', 'two', 'three', 'four', 'five', 'six'];
const FIRST = ['Amber', 'Broken', 'Cold', 'Distant', 'Eager', 'Faint', 'Gilded', 'Hollow', 'Iron', 'Jagged', 'Last'];
const SECOND = ['Anchor', 'Beacon', 'Convoy', 'Drift', 'Engine', 'Flare', 'Gambit', 'Harbour', 'Signal', 'Wake'];

export function packOf(size: number): string {
  const random = stream(1, 'pack');
  const upTo = (most) => 1 + Math.floor(random() * most);
  const any = (items) => items[upTo(items.length) - 1];
  const some = (amount, noun) => `${random() < 0.2 ? NUMBERS[amount] : amount} ${noun}${amount === 1 ? '' : 's'}`;
  const sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}.`;

  // Each gives its words and its step.
  const deeds = [
    (n) => [`repair ${some(n, 'shield')}`, `repair: ${n}`],
    (n) => [`reload ${some(n, 'weapon')}`, `reload: ${n}`],
    (n) => [`gain ${some(n, 'action')}`, `gain-actions: ${n}`],
    (n) => [`take ${n} damage`, `damage: ${n}`],
    (_, seconds = 1 + upTo(58)) => [`gain ${seconds} seconds of fuel`, `gain-fuel: ${seconds}`],
    (n) => [`draw ${some(n, 'bonus card')}`, `draw: { deck: bonus, amount: ${n} }`],
    (n) => [`discard ${some(n, 'coordinate card')}`, `discard: { deck: coordinates, amount: ${n} }`],
    (n) => [`remove ${some(n, 'pirate')} from your tile`, `remove-pirates: ${n}`],
  ];
  const conditions = [
    (kind = any(['planet', 'moon', 'satellite'])) => [`you are on a ${kind}`, `{ at: ${kind} }`],
    (n = 1 + upTo(3)) => [`you have fewer than ${n} shields`, `{ fact: you.shields, below: ${n} }`],
    () => ['you have no weapons', '{ fact: you.weapons, is: 0 }'],
  ];
  const forms = [
    ([a, x], [b, y]) => [sentence(`${a} and ${b}`), `- ${x}`, `- ${y}`],
    ([a, x], [b, y], [c, z]) => [`${sentence(`${a}, then ${b}`)} ${sentence(c)}`, `- ${x}`, `- ${y}`, `- ${z}`],
    ([a, x], [b, y]) => [sentence(`${a} or ${b}`), `- choose: [[{ ${x} }], [{ ${y} }]]`],
    ([a, x], [b, y]) => [`${sentence(a)} You may ${b}.`, `- ${x}`, `- may: [{ ${y} }]`],
    ([a, x], [b, y], _, [when, test] = any(conditions)()) => [
      `If ${when}, ${a}. Otherwise, ${b}.`,
      `- if: ${test}`,
      `  then: [{ ${x} }]`,
      `  else: [{ ${y} }]`,
    ],
    ([a, x], _, __, n = upTo(6)) => [
      `${sentence(a)} Each player reloads ${some(n, 'weapon')}.`,
      `- ${x}`,
      `- reload: { amount: ${n}, who: each-player }`,
    ],
  ];

  const cards = new Map();
  while (cards.size < size) {
    const left = [...deeds];
    const [text, ...steps] = any(forms)(...[0, 1, 2].map(() => left.splice(upTo(left.length) - 1, 1)[0](upTo(6))));
    const name = `${any(FIRST)} ${any(SECOND)}`;
    const lines = [
      `${name.toLowerCase().replace(' ', '-')}-${cards.size}:`,
      `  name: ${name}`,
      `  deck: ${any(['bonus', 'events'])}`,
      ...(random() < 0.3 ? ['  count: 2'] : []),
      `  text: ${text}`,
      '  effect:',
      ...steps.map((step) => `    ${step}`),
    ];
    if (!cards.has(text)) cards.set(text, lines.map((line) => `  ${line}\n`).join(''));
  }
  return `game: space-borne\nname: A large pack\ncards:\n${[...cards.values()].join('')}`;
}
