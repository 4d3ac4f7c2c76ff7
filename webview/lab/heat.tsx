import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { perGame } from '../../engine/lab/figures';
import type { Heat } from '../../engine/lab/report';
import { Chart } from './chart';
import { areNamed } from './figures';
import { Section } from './parts';

const HOTTEST = 4;
/** A map this many times as wide as it is high needs both columns to have room for its names. */
const WIDE = 1.7;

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
  const span = (axis: 'x' | 'y'): number => {
    const all = places.map((place) => place[axis]);
    return Math.max(...all) - Math.min(...all) + 1;
  };
  const wide = areNamed(places) && span('x') > WIDE * span('y');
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
