// The answers to a question: cards as cards, a card's options with the reason for each that is closed, and the rest.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sum } from '../../../engine/core/data';
import type { Option } from '../../../engine/core/moves';
import { topStep } from '../../../engine/core/run';
import {
  type Options,
  optionsAt,
  type Testing,
  testAt,
  whyNotOption,
} from '../../../engine/games/firefly/cards/branches';
import {
  describeBand,
  describeBranch,
  describeOption,
  optionName,
  testName,
} from '../../../engine/games/firefly/cards/faces';
import type { Test } from '../../../engine/games/firefly/content';
import { memberName, memberOf } from '../../../engine/games/firefly/ship/crew';
import { bonusesFor } from '../../../engine/games/firefly/ship/skills';
import { type FireflyTable, shipOf } from '../../../engine/games/firefly/state';
import { MoveButton } from '../../panels/move-button';
import { CLICK } from '../touch';
import { CardName, DrawnCard } from './cards';
import { Points } from './icon';
import { type OfPlayer, offered } from './offers';

/** With more sectors than this to choose from, they are in a list. */
const MOST_BUTTONS = 6;

/** What the crew adds to the die, and what each total brings. */
function Stakes({ table, player, test }: { table: FireflyTable; player: string; test: Test }): VNode {
  const added = sum(bonusesFor(table, player, test.skill, test.kosherized).map(({ points }) => points));
  return (
    <span class="stakes">
      <span>
        Test of {testName(test)}: a die + <Points skill={test.skill} points={added} />
      </span>
      {test.results.map((result) => (
        <span key={result.from} class="band">
          <b>{describeBand(test, result)}</b> {describeBranch(result, table.scenario) || 'Nothing.'}
        </span>
      ))}
    </span>
  );
}

function Ways({ store, play: { table, decision }, player, answers }: OfPlayer & { answers: Option[] }): VNode {
  const { scenario } = table;
  return (
    <ul class="ways" aria-label="Options">
      {Object.entries(optionsAt(table, topStep(table) as Options)).map(([id, way]) => {
        const answer = answers.find(({ move }) => move.arg === id);
        const { test, outcome, ...beforeTest } = way;
        const wording = describeOption(id, way, scenario);
        const heading = wording.slice(0, wording.indexOf(': ', optionName(id, way).length));
        const why = answer ? undefined : whyNotOption(table, player, way);
        const refuse = (): void => store.set({ notice: { ok: false, text: why ?? '', rule: decision?.rule } });
        return (
          <li key={id}>
            <button
              type="button"
              class={answer ? '' : 'closed'}
              onClick={() => (answer ? store.make(answer.move) : refuse())}
            >
              <span>
                <b>{heading}</b> {describeBranch(test ? beforeTest : way, scenario)}
              </span>
              {test && <Stakes {...{ table, player, test }} />}
              {test && outcome && describeBranch({ outcome }, scenario)}
              {why && <span class="why">Closed. {why}</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function SectorList({ store, answers }: OfPlayer & { answers: Option[] }): VNode {
  const [chosen, setChosen] = useState('');
  const sorted = answers.toSorted((a, b) => a.label().localeCompare(b.label()));
  const { move } = sorted.find((each) => each.move.arg === chosen) ?? (sorted[0] as Option);
  return (
    <div class="row">
      <span class="quiet">{CLICK} a green sector, or:</span>
      <select
        aria-label="Sector"
        value={String(move.arg)}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      >
        {sorted.map((each) => (
          <option key={String(each.move.arg)} value={String(each.move.arg)}>
            {each.label()}
          </option>
        ))}
      </select>
      <button type="button" onClick={() => store.make(move)}>
        OK
      </button>
    </div>
  );
}

export function Question(props: OfPlayer): VNode | null {
  const { store, play, player } = props;
  const { table, decision } = play;
  const answers = offered(play, player, 'choose');
  if (decision?.about === 'card' && !play.sees(player)) {
    return (
      <button type="button" class="primary" onClick={() => store.set({ eyes: player })}>
        Show the cards to choose from
      </button>
    );
  }
  if (answers.length === 0) return null;
  if (topStep(table)?.kind === 'options') return <Ways {...props} answers={answers} />;
  if (decision?.about === 'place' && answers.length > MOST_BUTTONS) return <SectorList {...props} answers={answers} />;
  const cardIn = ({ move: { arg } }: Option): string | undefined =>
    decision?.about === 'member' ? memberOf(shipOf(table, player), String(arg))?.card : String(arg);
  if ((decision?.about === 'card' || decision?.about === 'member') && answers.every(cardIn)) {
    return (
      <ul class="spread-out" aria-label="Cards to choose from">
        {answers.map((option) => (
          <DrawnCard
            key={String(option.move.arg)}
            game={props}
            id={cardIn(option) ?? ''}
            option={option}
            note={option.label()}
          />
        ))}
      </ul>
    );
  }
  return (
    <>
      {topStep(table)?.kind === 'test' && (
        <Stakes table={table} player={player} test={testAt(table, topStep(table) as Testing)} />
      )}
      <div class="row">
        {answers.map((option) => (
          <button key={String(option.move.arg)} type="button" class="primary" onClick={() => store.make(option.move)}>
            {option.label()}
          </button>
        ))}
      </div>
    </>
  );
}

export function Cuts(props: OfPlayer): VNode {
  const { store, play, player } = props;
  return (
    <ul class="cuts" aria-label="Cuts">
      {offered(play, player, 'withhold').map((option) => {
        const member = memberOf(shipOf(play.table, player), String(option.move.arg));
        return (
          <li key={member?.id} class="row spread">
            {member && (
              <span>
                <CardName game={props} id={member.card}>
                  {memberName(play.table, member)}
                </CardName>
                {member.disgruntled && ' is disgruntled already'}
              </span>
            )}
            <MoveButton store={store} option={option}>
              {option.label()}
            </MoveButton>
          </li>
        );
      })}
    </ul>
  );
}
