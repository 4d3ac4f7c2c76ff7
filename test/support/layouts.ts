// One scenario in the many ways that people write it.
import fc from 'fast-check';

const PINS = [
  [401, 'red-planet'],
  [424, 'red-moon'],
  [201, 'comet'],
  [305, 'space-storm'],
  [103, 'open-space'],
];

const pin = fc.record({ quoteKey: fc.boolean(), remark: fc.boolean(), above: fc.constantFrom('', 'blank', 'comment') });

const choices = fc.record({
  pins: fc.array(pin, { maxLength: PINS.length }),
  form: fc.constantFrom('block', 'flow', 'flow-lines', 'all-flow', 'alias', 'merge'),
  indent: fc.constantFrom(' ', '  ', '    '),
  quote: fc.constantFrom('', "'", '"'),
  padding: fc.constantFrom('', ' '),
  aligned: fc.boolean(),
  eol: fc.constantFrom('\n', '\r\n'),
  start: fc.constantFrom('', '\uFEFF', '---\n', '# Überschrift 🪐\n\n'),
  galaxyLast: fc.boolean(),
  end: fc.constantFrom('', '\n', '\n\n# the end\n', '\n...\n'),
});

function galaxyLines({ pins, form, indent, quote, padding, aligned }) {
  const entries = pins.map(({ quoteKey }, at) => {
    const [place, tile] = PINS[at];
    return `${quoteKey ? `"${place}"` : place}: ${quote}${tile}${quote}`;
  });
  const flow = `{${padding}${entries.join(', ')}${padding}}`;
  const lines = (comma) =>
    pins.flatMap(({ remark, above }, at) => [
      ...{ '': [], blank: [''], comment: [`${indent}${indent}# above ${at}`] }[above],
      indent +
        indent +
        (remark ? `${(entries[at] + comma).padEnd(aligned ? 26 : 0)} # pin ${at}` : entries[at] + comma),
    ]);
  if (form === 'all-flow') return [`galaxy: {${padding}rings: 5, tiles: ${flow}${padding}} # all of it`];
  if (form === 'flow') return ['galaxy:', `${indent}tiles: ${flow} # the pins`];
  if (form === 'alias') return [`x-pins: &pins ${flow}`, 'galaxy:', `${indent}tiles: *pins # shared`];
  if (form === 'merge') return [`x-pins: &pins ${flow}`, 'galaxy:', `${indent}tiles:`, `${indent}${indent}<<: *pins`];
  if (pins.length === 0) return [];
  if (form === 'block') return ['galaxy: # the map', `${indent}tiles:`, ...lines('')];
  return ['galaxy:', `${indent}tiles: {`, ...lines(','), `${indent}}`];
}

/** `before` and `after` are the text round the galaxy, which no gesture on the tiles may touch. */
export const layouts = choices.map((choice) => {
  const { start, end, eol, galaxyLast } = choice;
  const head = ["game:    'space-borne'   # ours", 'name: "A: #1"', '', 'players: [ {color: red},{color: blue} ]'];
  const rest = ['notes: |', '  401: not a pin', '  # not a comment', 'mode:   Rookie\t# after a tab'];
  const galaxy = galaxyLines(choice);
  const before =
    start + [...head, ...(galaxyLast ? rest : []), ...galaxy.filter((line) => line.startsWith('x-'))].join('\n');
  const middle = galaxy.flatMap((line) => (line.startsWith('x-') ? [] : `\n${line}`)).join('');
  const after = (galaxyLast ? '' : `\n${rest.join('\n')}`) + end;
  const ended = (text) => text.replaceAll('\n', eol);
  return { ...choice, before: ended(before), after: ended(after), text: ended(before + middle + after) };
});
