// A whole number, with minus, plus and typing.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../panels/bits';

interface Stepping {
  /** What is counted, such as "copies of Red". */
  of: string;
  value: number;
  least: number;
  onStep(by: number): void;
  onType(value: number): void;
  onRefuse(why: string): void;
}

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

export function Stepper({ of, value, least, onStep, onType, onRefuse }: Stepping): VNode {
  // Typing is one gesture, which ends with Enter or on leaving the field.
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    const typed = draft?.trim();
    setDraft(undefined);
    if (!typed) return;
    if (/^\d{1,9}$/.test(typed) && Number(typed) >= least) onType(Number(typed));
    else onRefuse(`Type a whole number, ${least} or more.`);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = STEPS[event.key];
    if (event.key === 'Escape') setDraft(undefined);
    if (event.key === 'Enter' || by) commit();
    if (!by) return;
    event.preventDefault();
    onStep(by);
  };
  // Minus is never switched off: in a burst, the value on show may be behind the file's.
  return (
    <span class="stepper">
      <IconButton icon="minus" label={`Fewer ${of}`} onClick={() => onStep(-1)} />
      <input
        type="text"
        inputMode="numeric"
        aria-label={`Number of ${of}`}
        value={draft ?? String(value)}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onBlur={commit}
        onKeyDown={onKeyDown}
      />
      <IconButton icon="plus" label={`More ${of}`} onClick={() => onStep(1)} />
    </span>
  );
}
