// The form in which one ship proposes a trade to another.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { distinct, repeated } from '../../../engine/core/data';
import { titled } from '../../../engine/core/words';
import type { Lot, Meeting } from '../../../engine/games/smugglers/meeting';
import { goodNamed, keptBy } from '../../../engine/games/smugglers/ship';
import { type SmugglersTable, shipOf } from '../../../engine/games/smugglers/state';
import type { Props } from '../../state/play';

interface Side {
  table: SmugglersTable;
  player: string;
  lot: Lot;
  change(lot: Lot): void;
}

function LotForm({ table, player, lot, change }: Side): VNode {
  const { credits, cargo } = shipOf(table, player);
  // The form is not sent while a field is out of range, and the browser says why.
  const field = (name: string, value: number, most: number, set: (value: number) => void): VNode => (
    <label key={name} class="row spread">
      {name}
      <input
        type="number"
        min={0}
        max={most}
        defaultValue={value}
        onChange={({ currentTarget }) => currentTarget.validity.valid && set(Number(currentTarget.value))}
      />
    </label>
  );
  const fields = (key: 'goods' | 'equipment', held: string[], nameOf: (id: string) => string): VNode[] =>
    distinct(held).map((id) => {
      const copies = (list: string[] = []): number => list.filter((each) => each === id).length;
      const rest = (lot[key] ?? []).filter((each) => each !== id);
      return field(nameOf(id), copies(lot[key]), copies(held), (count) =>
        change({ ...lot, [key]: [...rest, ...repeated(id, count)] }),
      );
    });
  return (
    <fieldset>
      <legend>{titled(player)} gives</legend>
      {field('Credits', lot.credits ?? 0, credits, (amount) => change({ ...lot, credits: amount }))}
      {fields('goods', cargo, (id) => goodNamed(table, id).name)}
      {fields('equipment', keptBy(table, player, 'equipment'), (id) => table.scenario.program.card(id).name)}
    </fieldset>
  );
}

export function Barter({ store, play: { table }, meeting }: Props<SmugglersTable> & { meeting: Meeting }): VNode {
  const [give, setGive] = useState<Lot>({});
  const [take, setTake] = useState<Lot>({});
  const propose = (event: Event): void => {
    event.preventDefault();
    store.make({ by: meeting.player, name: 'propose', arg: { give: { ...give }, take: { ...take } } });
  };
  return (
    <form class="barter" onSubmit={propose}>
      <LotForm table={table} player={meeting.player} lot={give} change={setGive} />
      <LotForm table={table} player={meeting.other} lot={take} change={setTake} />
      <button type="submit">Propose the trade</button>
    </form>
  );
}
