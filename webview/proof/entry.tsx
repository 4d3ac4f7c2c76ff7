// One piece on the proof sheet.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { excerptOf, type ProofEntry } from '../../engine/cards/sheet';
import { hasErrors, type Problem } from '../../engine/content/problem';
import { useEnlarged } from '../drawing/enlarged';
import { Picture } from '../drawing/picture';
import { Prose, SourceLink } from '../panels/bits';
import type { Props } from '../state/play';
import { Fixes } from './fixes';
import { FINDINGS, findingsOf } from './verdicts';
import { WriteText } from './write-text';

type EntryProps = Pick<Props, 'store' | 'state' | 'play'> & { entry: ProofEntry };

function Flaw({ store, state, entry, problem, onFix }: EntryProps & { problem: Problem; onFix(): void }): VNode {
  const { span, message, severity } = problem;
  const excerpt = excerptOf(entry, problem);
  return (
    <li class={`flaw ${severity}`}>
      <p>
        <Prose text={message} /> <SourceLink store={store} source={span} />
      </p>
      {excerpt && (
        <p class="excerpt">
          {excerpt[0]}
          <mark>{excerpt[1]}</mark>
          {excerpt[2]}
        </p>
      )}
      {/* With errors in the files, the sheet is older than their text. */}
      {problem.fixes && !hasErrors(state.problems) && (
        <Fixes store={store} state={state} problem={problem} onPress={onFix} />
      )}
    </li>
  );
}

export function Entry(props: EntryProps): VNode {
  const { store, play, entry } = props;
  const { key, id, name, text, english, problems } = entry;
  const { scenario } = play.table;
  const { handlers, enlarged } = useEnlarged(scenario, key, id);
  const heading = useRef<HTMLHeadingElement>(null);
  // A fix takes its button away, and the keyboard's focus must not go with it.
  const keepFocus = (): void => heading.current?.focus();
  return (
    <li class="proof" data-piece={`${key}.${id}`}>
      <button type="button" class="drawn" {...handlers}>
        <span class="unseen">Enlarge {name}</span>
        <Picture scenario={scenario} kind={key} id={id} />
      </button>
      {enlarged}
      <div class="proof-words">
        <h2 ref={heading} tabIndex={-1}>
          {name}
        </h2>
        <p class="row">
          {findingsOf(entry).map((finding) => (
            <span key={finding} class={`chip verdict ${finding}`} title={FINDINGS[finding].meaning}>
              <span aria-hidden="true">{FINDINGS[finding].sign}</span> {FINDINGS[finding].label}
            </span>
          ))}
          <SourceLink store={store} source={entry.source} />
        </p>
        <dl>
          <dt>Text</dt>
          <dd>{text || <span class="quiet">None</span>}</dd>
          <dt>Effect</dt>
          <dd class="english">{english || <span class="quiet">None</span>}</dd>
        </dl>
        <WriteText {...props} onPress={keepFocus} />
        <ul>
          {problems.map((problem, index) => (
            <Flaw key={`${index} ${problem.message}`} {...props} problem={problem} onFix={keepFocus} />
          ))}
        </ul>
      </div>
    </li>
  );
}
