// The forms for what a ship does free of actions: repacking, dumping, trading and giving.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Json } from '../../../engine/core/data';
import type { Option } from '../../../engine/core/moves';
import { titled } from '../../../engine/core/words';
import { FREIGHT, type Freight, GOODS, type Load } from '../../../engine/games/firefly/content';
import { companyOf } from '../../../engine/games/firefly/flight/map';
import { handsOf, memberName } from '../../../engine/games/firefly/ship/crew';
import { type FireflyTable, nameOf, shipOf } from '../../../engine/games/firefly/state';
import type { Lot } from '../../../engine/games/firefly/trade/trading';
import { isOpen, type OfPlayer, offered } from './offers';

type Chore = OfPlayer & { option: Option };

function Amount({
  name,
  value,
  least = 0,
  most,
  set,
}: {
  name: string;
  value: number;
  least?: number;
  most: number;
  set(value: number): void;
}): VNode {
  return (
    <label class="row spread">
      <span>
        {name} <small class="quiet">of {most}</small>
      </span>
      <input
        type="number"
        min={least}
        max={most}
        value={value}
        onChange={({ currentTarget }) => set(Number(currentTarget.value))}
      />
    </label>
  );
}

function amounts(kinds: readonly Freight[], aboard: Load, load: Load, set: (load: Load) => void): VNode[] {
  return kinds
    .filter((kind) => aboard[kind])
    .map((kind) => (
      <Amount
        key={kind}
        name={titled(kind)}
        value={load[kind] ?? 0}
        most={aboard[kind] ?? 0}
        set={(value) => set({ ...load, [kind]: value })}
      />
    ));
}

/** It sends what was typed, for the rules to refuse if need be, and closes once its move is made. */
function Form({
  store,
  option,
  arg,
  verb,
  children,
}: Chore & { arg: object; verb: string; children: ComponentChildren }): VNode {
  const element = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    // This also scrolls a note that the table is in, which must stay put while somebody reads it.
    if (element.current?.ownerDocument.hasFocus()) element.current.scrollIntoView({ block: 'nearest' });
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    // The rules know what a ship has, but take it that an amount is a whole number.
    const odd = [...(element.current?.querySelectorAll('input') ?? [])].find(
      ({ validity }) => validity.rangeUnderflow || validity.stepMismatch || validity.badInput,
    );
    if (odd) {
      store.set({ notice: { ok: false, text: `Type a whole number, ${odd.min} or more.` } });
      odd.focus();
    } else if (store.make({ ...option.move, arg: arg as Json })) store.set({ drafts: undefined });
  };
  return (
    <form ref={element} class="chore" noValidate onSubmit={submit}>
      {children}
      <button type="submit" class="primary">
        {verb}
      </button>
    </form>
  );
}

function Stowage(props: Chore): VNode {
  const { freight, stash } = shipOf(props.play.table, props.player);
  const dumping = props.option.move.name === 'dump';
  const [load, setLoad] = useState<Load>(
    dumping ? {} : Object.fromEntries(Object.entries(stash).filter(([, tokens]) => tokens)),
  );
  return (
    <Form {...props} arg={load} verb={dumping ? 'Dump these' : 'Stash these'}>
      <fieldset>
        <legend>{dumping ? 'What goes' : 'What is in the stash'}</legend>
        {amounts(FREIGHT, freight, load, setLoad)}
      </fieldset>
    </Form>
  );
}

function Whom({ players, chosen, choose }: { players: string[]; chosen: string; choose(player: string): void }): VNode {
  return (
    <select aria-label="Other player" value={chosen} onChange={({ currentTarget }) => choose(currentTarget.value)}>
      {players.map((player) => (
        <option key={player} value={player}>
          {titled(player)}
        </option>
      ))}
    </select>
  );
}

function Gift(props: Chore): VNode {
  const { play, player } = props;
  const others = play.table.scenario.players.filter((other) => other !== player);
  const [to, setTo] = useState(others[0] ?? player);
  const [money, setMoney] = useState(100);
  return (
    <Form {...props} arg={{ to, money }} verb={`Give it to ${titled(to)}`}>
      <fieldset>
        <legend>A gift</legend>
        <Whom players={others} chosen={to} choose={setTo} />
        <Amount name="Dollars" value={money} least={1} most={shipOf(play.table, player).money} set={setMoney} />
      </fieldset>
    </Form>
  );
}

function LotForm({
  table,
  player,
  lot,
  set,
}: {
  table: FireflyTable;
  player: string;
  lot: Lot;
  set(lot: Lot): void;
}): VNode {
  const { money, freight, gear, upgrades } = shipOf(table, player);
  const boxes = (key: 'crew' | 'gear' | 'upgrades', cards: [id: string, name: string][]): VNode[] =>
    cards.map(([id, name], index) => {
      const chosen = lot[key] ?? [];
      // The second box for a card stands for its second copy.
      const copy = cards.slice(0, index).filter(([other]) => other === id).length;
      const checked = chosen.filter((each) => each === id).length > copy;
      const toggle = (): void =>
        set({ ...lot, [key]: checked ? chosen.toSpliced(chosen.indexOf(id), 1) : [...chosen, id] });
      return (
        <label key={`${id} ${copy}`}>
          <input type="checkbox" checked={checked} onChange={toggle} /> {name}
        </label>
      );
    });
  const named = (id: string): [string, string] => [id, nameOf(table, id)];
  return (
    <fieldset>
      <legend>{titled(player)} gives</legend>
      <Amount name="Dollars" value={lot.money ?? 0} most={money} set={(value) => set({ ...lot, money: value })} />
      {amounts(GOODS, freight, lot.goods ?? {}, (goods) => set({ ...lot, goods }))}
      {boxes(
        'crew',
        handsOf(table, player).map((member) => [member.id, memberName(table, member)]),
      )}
      {boxes('gear', gear.map(named))}
      {boxes('upgrades', upgrades.map(named))}
    </fieldset>
  );
}

function Trade(props: Chore): VNode {
  const { play, player } = props;
  const { table } = play;
  const company = companyOf(table, player);
  const [[to, take], setAsked] = useState<[string, Lot]>([company[0] ?? player, {}]);
  const [give, setGive] = useState<Lot>({});
  return (
    <Form {...props} arg={{ to, give, take }} verb="Propose the trade">
      {company.length > 1 && <Whom players={company} chosen={to} choose={(other) => setAsked([other, {}])} />}
      <LotForm table={table} player={player} lot={give} set={setGive} />
      <LotForm table={table} player={to} lot={take} set={(lot) => setAsked([to, lot])} />
    </Form>
  );
}

/** Arranging the crew has no form: its controls open in each member's row. */
const CHORES: Record<string, { name: string; moves: string[]; Fields?(props: Chore): VNode }> = {
  crew: { name: 'Arrange crew', moves: ['equip', 'unequip', 'leave', 'bring', 'dismiss'] },
  repack: { name: 'Repack', moves: ['repack'], Fields: Stowage },
  dump: { name: 'Dump', moves: ['dump'], Fields: Stowage },
  propose: { name: 'Trade', moves: ['propose'], Fields: Trade },
  give: { name: 'Give money', moves: ['give'], Fields: Gift },
};

export function Chores(props: OfPlayer): VNode {
  const { store, state, play, player } = props;
  const open = Object.entries(CHORES).flatMap(([id, chore]) => {
    const option = offered(play, player, ...chore.moves).find(isOpen);
    return option ? { ...chore, id, option, isChosen: state.drafts?.[player] === id } : [];
  });
  return (
    <div class="chores">
      <div class="row">
        {open.map(({ id, name, isChosen }) => (
          <button
            key={id}
            type="button"
            aria-pressed={isChosen}
            onClick={() => store.set({ drafts: isChosen ? undefined : { [player]: id } })}
          >
            {name}
          </button>
        ))}
      </div>
      {open.map(
        ({ id, Fields, option, isChosen }) =>
          isChosen && Fields && <Fields key={`${id} ${play.shownAt}`} {...props} option={option} />,
      )}
    </div>
  );
}
