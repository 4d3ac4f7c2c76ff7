// A player's jobs and captives: how far each has got, where it goes next, and why it cannot be worked now.
import type { VNode } from 'preact';
import { capitalised, joined } from '../../../engine/core/words';
import { describeTerms, siteName } from '../../../engine/games/firefly/cards/faces';
import { isAtSite } from '../../../engine/games/firefly/flight/map';
import { describeLoad } from '../../../engine/games/firefly/ship/hold';
import { dollars, type FireflyTable, NONE, nameOf, shipOf } from '../../../engine/games/firefly/state';
import { rewardFor } from '../../../engine/games/firefly/work/hunting';
import { CardName } from './cards';
import { type Errand, errandsOf } from './errands';
import { jobIn, type OfPlayer, offered } from './offers';

function stageOf(table: FireflyTable, player: string, { card, active }: Errand): string {
  const { attempt } = table.state.now;
  if (table.state.turn === player && attempt?.card === card.id && attempt.misbehave > 0)
    return `Misbehave ${attempt.passed} of ${attempt.misbehave}`;
  if (card.type === 'bounty') return 'Captured';
  if (!active) return 'In hand';
  return active.loaded ? 'Loaded' : 'Started';
}

function Job(props: OfPlayer & { errand: Errand }): VNode {
  const { play, player, errand } = props;
  const { table } = play;
  const { letter, card, active, stops } = errand;
  const captives = shipOf(table, player).captives.filter(({ bounty }) => bounty === card.id);
  const load = card.load ? describeLoad(card.load) : joined(captives.map(({ crew }) => nameOf(table, crew)));
  const way = stops.map(({ task, site }) => `${task} at ${siteName(site, table.scenario)}`).join(', ');
  const pay = card.type === 'bounty' ? rewardFor(table, player, card.id) * captives.length : card.pay;
  // Anywhere else the reason is only the place, which the line above it gives.
  const reasons = offered(play, player, 'work', 'opportunity', 'turn-in').filter(
    (option) =>
      (jobIn(option) ?? option.move.arg) === card.id &&
      stops.some(
        ({ site, isNext, task }) =>
          (option.move.name === 'opportunity' ? task === 'opportunity' : isNext) && isAtSite(table, player, site),
      ),
  );
  return (
    <li data-errand={card.id}>
      <div class="row">
        <span class="pip">{letter}</span>
        <CardName game={props} id={card.id} />
        {active && active.challenge !== NONE && (
          <span>
            with <CardName game={props} id={active.challenge} />
          </span>
        )}
        <span class="grow quiet">{pay ? dollars(pay) : ''}</span>
        <span class="chip">{stageOf(table, player, errand)}</span>
      </div>
      <p class="quiet">
        {capitalised([load, way || "raid a rival's ship"].filter(Boolean).join(': '))}.{' '}
        {describeTerms({ needs: card.needs, misbehave: active?.loaded ? 0 : card.misbehave }, table.scenario)}
      </p>
      {reasons.map(
        (option) =>
          option.refusal && (
            <p key={JSON.stringify(option.move)} class="why">
              {option.refusal.why}
            </p>
          ),
      )}
    </li>
  );
}

export function Jobs(props: OfPlayer): VNode | null {
  const errands = errandsOf(props.play.table, props.player);
  if (errands.length === 0) return null;
  return (
    <div class="jobs">
      <h3>Jobs</h3>
      <ul>
        {errands.map((errand) => (
          <Job key={errand.card.id} {...props} errand={errand} />
        ))}
      </ul>
    </div>
  );
}
