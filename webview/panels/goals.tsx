// The ways in which this game can end.
import type { VNode } from 'preact';
import { isBasePack } from '../../engine/content/files';
import type { Goal } from '../../engine/effects/program';
import type { Props } from '../state/play';
import { SourceLink } from './bits';

const OUTCOMES = { won: 'Win', lost: 'Lose', drawn: 'Draw', abandoned: 'Abandon' };

/** Only shown for a scenario with goals of its own, since a player knows the usual ones. */
export function Goals({ store, play }: Props): VNode | null {
  const { goals } = play.table.scenario.program;
  const special = goals.filter(({ source }) => !isBasePack(source()?.file));
  const usual = goals.filter((goal) => !special.includes(goal));
  const line = ({ id, outcome, text, name, source }: Goal): VNode => (
    <p key={id}>
      <SourceLink store={store} source={source()}>
        {OUTCOMES[outcome]}
      </SourceLink>{' '}
      {text ?? name}
    </p>
  );
  if (special.length === 0) return null;
  return (
    <section class="goals" aria-label="Goals">
      {special.map(line)}
      <details>
        <summary class="quiet">The usual endings</summary>
        {usual.map(line)}
      </details>
    </section>
  );
}
