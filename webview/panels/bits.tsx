// Small things that several panels show.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { baseName } from '../../engine/content/files';
import type { Span } from '../../engine/core/source';
import { titled } from '../../engine/core/words';
import type { Piece } from '../../engine/effects/program';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import { piecesOf } from '../drawing/piece';
import type { Store } from '../state/store';
import { useTester } from '../tester';

/** A message in which `backticks` mark code. It is only ever text. */
export function Prose({ text }: { text: string }): VNode {
  return <>{text.split('`').map((part, index) => (index % 2 === 1 ? <code key={part}>{part}</code> : part))}</>;
}

export function RuleLink({ store, rule }: { store: Store; rule?: string }): VNode | null {
  if (!rule) return null;
  return (
    <button type="button" class="link rule" title="Read the rule" onClick={() => store.set({ dialog: { rule } })}>
      {rule}
    </button>
  );
}

/** The piece that is written there, or else one of that name. */
export function pieceAt(
  scenario: EffectScenario,
  { file, start }: Span,
  name?: unknown,
): { key: string; piece: Piece } | undefined {
  const all = Object.entries(piecesOf(scenario)).flatMap(([key, pieces]) =>
    [...pieces.values()].map((piece) => ({ key, piece })),
  );
  const isThere = (at: Span | undefined): boolean => at?.start === start && at.file === file;
  return all.find(({ piece }) => isThere(piece.source())) ?? all.find(({ piece }) => piece.name === name);
}

function PieceLink({ store, source, name }: { store: Store; source: Span; name: ComponentChildren }): VNode {
  const scenario = store.state.timeline?.scenario as EffectScenario;
  const written = useMemo(() => pieceAt(scenario, source, name)?.piece.source(), [scenario, source.file, source.start]);
  if (!written) return <span class="unlinked">{name}</span>;
  return (
    <button type="button" class="link" onClick={() => store.reveal(written)}>
      {name}
    </button>
  );
}

export function SourceLink({
  store,
  source,
  children,
}: {
  store: Store;
  source?: Span;
  children?: ComponentChildren;
}): VNode | null {
  const tester = useTester();
  if (!source) return null;
  if (tester) return children ? <PieceLink store={store} source={source} name={children} /> : null;
  const place = `${baseName(source.file)}:${source.line}`;
  return (
    <button type="button" class="link source" title={`Show ${place}`} onClick={() => store.reveal(source)}>
      {children ?? place}
    </button>
  );
}

/** A player's colour and initial, so that colour is never the only sign. */
export function Pip({ player }: { player: string }): VNode {
  return (
    <span class={`pip colour-${player}`} aria-hidden="true">
      {titled(player).charAt(0)}
    </span>
  );
}

const ICONS = {
  'turn-back': 'M8 4 3 8l5 4M13 4 8 8l5 4',
  undo: 'M6 3 3 6l3 3M3 6h6a3.5 3.5 0 0 1 0 7H6',
  redo: 'm10 3 3 3-3 3M13 6H7a3.5 3.5 0 0 0 0 7h3',
  'turn-on': 'm3 4 5 4-5 4M8 4l5 4-5 4',
  branch: 'M5 2v12M5 10c0-3 6-1 6-5V2',
  rename: 'm3 13 1-3 7-7 2 2-7 7z',
  remove: 'M3 4h10M6 4V2h4v2M4.5 4l.5 10h6l.5-10',
  close: 'm4 4 8 8M12 4l-8 8',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  fit: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4',
  top: 'M3 2h10M8 14V5M4 9l4-4 4 4',
};

export function IconButton({
  icon,
  label,
  disabled,
  onClick,
}: {
  icon: keyof typeof ICONS;
  label: string;
  disabled?: boolean;
  onClick(): void;
}): VNode {
  // Not `disabled`, which would drop the keyboard's focus at the end of the timeline.
  return (
    <button
      type="button"
      class="icon"
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
