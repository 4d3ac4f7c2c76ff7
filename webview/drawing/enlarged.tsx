// Shows a piece at a size to read while a control is pointed at, is tapped or has the keyboard's focus.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { POKER } from '../../engine/cards/layout';
import { clamp } from '../../engine/core/data';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import { windowOf } from '../windows';
import { Picture } from './picture';

/** In pixels. At this width the least size of type is 11 px. */
const WIDTH = 284;
const HEIGHT = (WIDTH * POKER.height) / POKER.width;
const GAP = 8;

type Handlers = Record<
  'onPointerEnter' | 'onMouseLeave' | 'onFocus' | 'onBlur' | 'onPointerDown' | 'onClickCapture',
  (event: Event) => void
>;

/** Above the control if there is room, and otherwise beside or below it, so that the control stays in sight. */
function placeBy(control: Element): { left: string; top: string } {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const { innerWidth, innerHeight } = windowOf(control);
  const above = top - HEIGHT - GAP;
  const beside = left > WIDTH + GAP ? left - WIDTH - GAP : right + GAP;
  const isHemmedIn = beside + WIDTH + GAP > innerWidth;
  return {
    left: `${clamp(above >= 0 ? (left + right - WIDTH) / 2 : beside, 0, innerWidth - WIDTH - GAP)}px`,
    top: `${above >= 0 ? above : clamp(isHemmedIn ? bottom + GAP : top, 0, Math.max(0, innerHeight - HEIGHT - GAP))}px`,
  };
}

export function useEnlarged(
  scenario: EffectScenario,
  kind: string,
  id: string,
): { handlers: Handlers; enlarged?: VNode } {
  const [by, setBy] = useState<Element>();
  const hide = (): void => setBy(undefined);
  useEffect(() => {
    if (!by) return undefined;
    const dismiss = ({ key }: KeyboardEvent): void => void (key === 'Escape' && hide());
    const window = windowOf(by);
    const listening = new window.AbortController();
    window.addEventListener('keydown', dismiss, { signal: listening.signal });
    // The control scrolls away from under it.
    for (const type of ['wheel', 'touchmove'])
      window.addEventListener(type, hide, { signal: listening.signal, passive: true });
    return () => listening.abort();
  }, [by]);
  const show = ({ currentTarget }: Event): void => setBy(currentTarget as Element);
  // Focus also comes back from a dialog that the mouse opened, with the pointer long gone.
  const onFocus = (event: Event): void => void ((event.target as Element).matches(':focus-visible') && show(event));
  // A finger cannot point without pressing, so its first tap reads and its second acts.
  const tap = useRef<'first' | 'second'>(undefined);
  const isTouched = useRef(false);
  function onPointerEnter(event: Event): void {
    isTouched.current = (event as PointerEvent).pointerType === 'touch';
    if (!isTouched.current) show(event);
  }
  function onMouseLeave(event: Event): void {
    if (!((event as MouseEvent).relatedTarget as Element | null)?.closest('.enlarged')) hide();
  }
  function onPointerDown(): void {
    tap.current = isTouched.current ? (by ? 'second' : 'first') : undefined;
  }
  // On a phone it covers other controls, which a tap that is meant to put it away must not press.
  function onTouchEnd(event: TouchEvent): void {
    const { clientX = -1, clientY = -1 } = event.changedTouches[0] ?? {};
    event.preventDefault();
    hide();
    const under = by?.ownerDocument.elementsFromPoint(clientX, clientY);
    if (by && under?.includes(by)) (by as HTMLElement).click();
  }
  function onClickCapture(event: Event): void {
    if (tap.current === 'first') {
      event.stopImmediatePropagation();
      show(event);
    } else if (tap.current) hide();
    tap.current = undefined;
  }
  return {
    handlers: { onPointerEnter, onFocus, onMouseLeave, onBlur: hide, onPointerDown, onClickCapture },
    enlarged: by && (
      <div
        class={`enlarged ${isTouched.current ? 'touched' : ''}`}
        onTouchEnd={onTouchEnd}
        style={{ ...placeBy(by), width: `${WIDTH}px` }}
      >
        <Picture scenario={scenario} kind={kind} id={id} />
      </div>
    ),
  };
}
