// The game's rules, for a tester who has no manual.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { distinct, isMapping, type Json, listOf, own } from '../../engine/core/data';
import { written } from '../../engine/core/script';
import { Prose } from '../panels/bits';
import { rulesIn } from '../rules';
import type { DeskProps } from './header';

/** The rules give the usual numbers, so those that this content sets come first. */
function settingsOf({ desk, play }: DeskProps): string[] {
  const { shown } = desk.handout;
  const names = [...listOf<Json>(shown.packs), shown].flatMap((layer) =>
    isMapping(layer) && isMapping(layer.rules) ? Object.keys(layer.rules) : [],
  );
  const { program, vocabulary } = play.table.scenario;
  return distinct(names).map(
    (name) =>
      `\`${name}\` is ${written(own(program.rules, name) as Json)}. ${own(vocabulary.settings, name)?.description ?? ''}`,
  );
}

export function Rules(props: DeskProps): VNode {
  const [sought, setSought] = useState('');
  const { manual } = props.view;
  const sections = useMemo(
    () => [
      { title: 'Set by this version', rules: settingsOf(props) },
      ...manual.split(/^##+ /m).map((part) => ({ title: part.split('\n', 1)[0], rules: [...rulesIn(part).values()] })),
    ],
    [manual],
  );
  const word = sought.trim().toLowerCase();
  const found = sections
    .map(({ title, rules }) => ({
      title,
      rules: rules.filter((rule) => `${title} ${rule}`.toLowerCase().includes(word)),
    }))
    .filter(({ rules }) => rules.length > 0);
  return (
    <>
      <input
        type="text"
        class="wide"
        aria-label="Find a rule"
        placeholder="Find a rule"
        onInput={({ currentTarget }) => setSought(currentTarget.value)}
      />
      {found.map(({ title, rules }) => (
        <details key={title} open={word !== ''}>
          <summary>{title}</summary>
          <ul class="points">
            {rules.map((rule) => (
              <li key={rule}>
                <Prose text={rule} />
              </li>
            ))}
          </ul>
        </details>
      ))}
      {found.length === 0 && <p class="quiet">No rule has those words.</p>}
    </>
  );
}
