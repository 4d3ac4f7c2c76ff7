import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Heat } from '../../engine/lab/report';
import { Chart } from './chart';
import { areNamed, perGame } from './figures';
import { Section } from './parts';

const HOTTEST = 4;
/** In tiles: a wider map needs both columns to have room for its names. */
const WIDEST_IN_A_COLUMN = 9;

export function HeatMap({ heat: { places, layers } }: { heat: Heat }): VNode | null {
  const [chosen, choose] = useState<string>();
  const layer = layers.find(({ name }) => name === chosen) ?? layers[0];
  if (!layer || places.length === 0) return null;
  const hottest = places
    .map(({ label }, index) => ({ label, value: layer.values[index] ?? 0 }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, HOTTEST)
    .map(({ label, value }) => `${perGame(value)} at ${label}`);
  const eastings = places.map(({ x }) => x);
  const wide = areNamed(places) && Math.max(...eastings) - Math.min(...eastings) > WIDEST_IN_A_COLUMN;
  return (
    <Section title="Where things happen" wide={wide}>
      <div class="row layers" role="radiogroup" aria-label="Layer of the map">
        {layers.map(({ name }) => (
          <label key={name} class="switch">
            <input type="radio" name="layer" checked={name === layer.name} onChange={() => choose(name)} />
            {name}
          </label>
        ))}
      </div>
      <Chart
        label={`Heat map: ${layer.name}`}
        of={[places, layer]}
        draw={(plots, width) => plots.heatMap(places, layer.values, width)}
      />
      <p aria-live="polite">
        {hottest.length > 0 ? `Times a game. The most: ${hottest.join(', ')}.` : 'This never happened in these games.'}
      </p>
    </Section>
  );
}
