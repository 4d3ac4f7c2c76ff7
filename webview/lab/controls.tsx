// What to run, and how far it has got.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { playedFile } from '../../engine/content/targets';
import { hasRivals, RANDOM, skillsOf, usualSkillOf } from '../../engine/lab/bots/bots';
import { filesOf, MOST_GAMES, MOST_SEED } from '../../engine/lab/request';
import type { Props } from '../state/play';
import { percent, whole } from './figures';
import { type Ask, BASELINES, type Baseline, targetOf } from './messages';
import { valuesFor, variablesOf } from './variables';

export function Controls({ store, state, play: { table } }: Props): VNode {
  const { preferences, lab, opened } = state;
  const ask = preferences.lab;
  const { scenario } = table;
  // A campaign's table is of its next game, which has a seed of its own.
  const { seed } = opened?.campaign?.games[0]?.scenario ?? scenario;
  const known = useMemo(() => variablesOf(scenario, opened?.assembled), [scenario, opened]);
  const change = (changes: Partial<Ask>): void => store.prefer({ lab: { ...store.state.preferences.lab, ...changes } });
  const pick = (vary: string): void => {
    const values = known.get(vary);
    change({
      vary,
      values: values ? valuesFor(filesOf(state), playedFile(state.path, opened), vary, values) : ask.values,
    });
  };
  const number = (key: 'games' | 'seed' | 'target', label: string, attributes: object): VNode => (
    <label class="field">
      {label}
      <input
        type="number"
        value={ask[key] ?? ''}
        onInput={({ currentTarget: { value } }) => change({ [key]: value === '' ? undefined : Number(value) })}
        {...attributes}
      />
    </label>
  );
  const run = (event: SubmitEvent): void => {
    event.preventDefault();
    store.ask({ type: 'simulate', ask });
    // The verdict is at the top.
    document.querySelector('.sheet-body')?.scrollTo(0, 0);
  };
  const save = (): void => {
    store.ask({ type: 'save-report' });
    // The host's answer takes its place.
    store.set({ notice: { ok: true, text: 'Saving the report...' } });
  };
  return (
    <form class="row controls" aria-label="What to run" onSubmit={run}>
      {number('games', 'Games', { min: 1, max: MOST_GAMES, required: true })}
      <label class="field">
        Bot
        <select
          value={ask.bot ?? usualSkillOf(scenario)}
          onChange={({ currentTarget }) => change({ bot: currentTarget.value })}
        >
          {skillsOf(scenario).map((skill) => (
            <option key={skill}>{skill}</option>
          ))}
          {hasRivals(scenario) && (
            <option value={`${usualSkillOf(scenario)},${RANDOM}`}>{usualSkillOf(scenario)} against random</option>
          )}
        </select>
      </label>
      {number('seed', 'Seed', { min: 0, max: MOST_SEED, placeholder: String(seed) })}
      <label class="field">
        Compare with
        <select
          value={ask.against}
          onChange={({ currentTarget }) => change({ against: currentTarget.value as Baseline })}
        >
          {Object.entries(BASELINES).map(([baseline, words]) => (
            <option key={baseline} value={baseline}>
              {words}
            </option>
          ))}
        </select>
      </label>
      <label class="field grow">
        Vary
        <input
          type="text"
          list="settings"
          placeholder="nothing, or a setting"
          spellcheck={false}
          value={ask.vary}
          onInput={({ currentTarget: { value } }) => pick(value)}
        />
      </label>
      <datalist id="settings">
        {[...known.keys()].map((path) => (
          <option key={path} value={path} />
        ))}
      </datalist>
      {ask.vary.trim() !== '' && (
        <>
          {!ask.vary.includes('=') && (
            <label class="field grow">
              Values
              <input
                type="text"
                placeholder="6, 7, 8"
                required
                value={ask.values}
                onInput={({ currentTarget }) => change({ values: currentTarget.value })}
              />
            </label>
          )}
          {number('target', 'Target %', { min: 0, max: 100, step: 'any', placeholder: 'none' })}
          {ask.target && ask.target === targetOf(ask) ? <span class="quiet">read as {percent(ask.target)}</span> : null}
        </>
      )}
      <div class="row launch">
        <button type="submit" class="primary run">
          {lab.progress ? 'Restart' : 'Run'}
        </button>
        <button
          type="button"
          aria-disabled={!lab.progress}
          onClick={() => lab.progress && store.ask({ type: 'cancel-run' })}
        >
          Cancel
        </button>
        <label class="switch" title="While this view is in sight, run again whenever the files change">
          <input
            type="checkbox"
            checked={ask.afterEdits === true}
            onChange={({ currentTarget }) => change({ afterEdits: currentTarget.checked })}
          />
          Run after each edit
        </label>
        {lab.progress && (
          <>
            <progress aria-label="Games played" value={lab.progress.games} max={lab.progress.of} />
            <span class="quiet">
              {whole(lab.progress.games)} of {whole(lab.progress.of)}
            </span>
          </>
        )}
        {lab.report && !lab.progress && (
          <button type="button" onClick={save}>
            Save report
          </button>
        )}
      </div>
    </form>
  );
}
