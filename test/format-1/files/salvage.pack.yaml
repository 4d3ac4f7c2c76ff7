format: 1
game: space-borne
name: Salvage
cards:
  spare-plating:
    name: Spare Plating
    deck: bonus
    count: 3
    text: Repair 2 shields.
    flavor: Dented, but whole.
    effect: [{ repair: 2 }] # drafted from the text (1ozwn4o)
  ammo-crate:
    name: Ammo Crate
    deck: bonus
    count: 2
    text: Reload 2 weapons.
    flavor: =Best before the war
    effect: [{ reload: 2 }] # drafted from the text (1ay12dx)
  café-stop:
    name: Café Stop
    deck: bonus
    text: "Draw 1 bonus card.\nRefuel."
    effect: [{ draw: { deck: bonus, amount: 1 } }, refuel] # drafted from the text (xoz185)
  generous-mechanic:
    deck: bonus
    text: Repair 2 shields.
    effect: [{ repair: 3 }]
    waiver: ok-1bfk1bm
