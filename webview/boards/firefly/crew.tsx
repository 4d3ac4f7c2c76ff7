// A ship's crew, with what each brings and carries, and the free moves that arrange them.
import type { VNode } from 'preact';
import { distinct } from '../../../engine/core/data';
import { titled } from '../../../engine/core/words';
import { spaced } from '../../../engine/effects/english';
import { SKILLS } from '../../../engine/games/firefly/content';
import { crewLimit, isLeader, isWanted, memberName, spareGear } from '../../../engine/games/firefly/ship/crew';
import { pointsOf } from '../../../engine/games/firefly/ship/skills';
import { cardOf, type Member, NONE, nameOf, shipOf } from '../../../engine/games/firefly/state';
import { CardName } from './cards';
import { Points } from './icon';
import { isOpen, type OfPlayer, offered } from './offers';

const POSTINGS: Record<string, string> = { leave: 'Leave aboard', bring: 'Bring along', dismiss: 'Dismiss' };

function Gear(props: OfPlayer & { member: Member }): VNode | null {
  const { store, play, player, member } = props;
  const { table } = play;
  if (!offered(play, player, 'equip', 'unequip').some(isOpen)) return null;
  const hand = (gear: string): boolean =>
    store.make(
      gear === NONE
        ? { by: player, name: 'unequip', arg: member.id }
        : { by: player, name: 'equip', arg: { crew: member.id, gear } },
    );
  return (
    <select
      aria-label={`${memberName(table, member)}'s gear`}
      value={member.gear}
      onChange={({ currentTarget }) => hand(currentTarget.value)}
    >
      <option value={NONE}>No gear</option>
      {distinct(shipOf(table, player).gear).map((gear) => (
        <option key={gear} value={gear}>
          {nameOf(table, gear)}
        </option>
      ))}
    </select>
  );
}

function Skills({ play, id }: OfPlayer & { id: string }): VNode {
  const { skills = {} } = cardOf(play.table, id);
  return (
    <>{SKILLS.map((skill) => (skills[skill] ? <Points key={skill} skill={skill} points={skills[skill]} /> : null))}</>
  );
}

function Berth(props: OfPlayer & { member: Member }): VNode {
  const { store, play, player, member } = props;
  const { table } = play;
  const { professions = [], keywords = [], moral, lawman } = cardOf(table, member.card);
  const traits = [
    isLeader(table, member) && 'leader',
    ...professions,
    ...keywords,
    moral && 'moral',
    lawman && 'lawman',
  ];
  const tokens = [member.disgruntled && 'Disgruntled', isWanted(table, member) && 'Wanted', member.aboard && 'Aboard'];
  const moves = offered(play, player, ...Object.keys(POSTINGS)).filter(({ move }) => move.arg === member.id);
  return (
    <li data-member={member.id}>
      <div class="row">
        <CardName game={props} id={member.card}>
          {memberName(table, member)}
        </CardName>
        <Skills {...props} id={member.card} />
        <span class="quiet">{traits.flatMap((trait) => (trait ? spaced(trait) : [])).join(', ')}</span>
        {tokens.map(
          (token) =>
            token && (
              <span key={token} class={`chip ${token.toLowerCase()}`}>
                {token}
              </span>
            ),
        )}
        {member.gear !== NONE && (
          <span class="row">
            with <CardName game={props} id={member.gear} /> <Skills {...props} id={member.gear} />
          </span>
        )}
      </div>
      {props.state.drafts?.[player] === 'crew' && (
        <div class="row">
          <Gear {...props} />
          {moves.filter(isOpen).map((option) => (
            <button
              key={option.move.name}
              type="button"
              aria-label={option.label()}
              onClick={() => store.make(option.move)}
            >
              {POSTINGS[option.move.name]}
            </button>
          ))}
        </div>
      )}
    </li>
  );
}

export function Crew(props: OfPlayer): VNode {
  const { play, player } = props;
  const { table } = play;
  const ship = shipOf(table, player);
  const limit = crewLimit(table, player);
  return (
    <div class="crew">
      <div class="row spread">
        <h3>
          Crew {ship.crew.length}
          {limit < Infinity && ` of ${limit}`}
        </h3>
        <span class="row totals">
          {SKILLS.map((skill) => (
            <span key={skill}>
              {titled(skill)} <Points skill={skill} points={pointsOf(table, player, skill)} />
            </span>
          ))}
        </span>
      </div>
      <ul>
        {ship.crew.map((member) => (
          <Berth key={member.id} {...props} member={member} />
        ))}
      </ul>
      {spareGear(ship).length > 0 && (
        <p class="row">
          <span class="quiet">Spare gear:</span>
          {spareGear(ship).map((gear, index) => (
            <CardName key={`${gear} ${index}`} game={props} id={gear} />
          ))}
        </p>
      )}
    </div>
  );
}
