format: 1
scenario: ./plain.scenario.yaml
# Elvira bends the rules of trading, so in these tests she only receives.
x-traders: &traders [{ color: red, pilot: ryder }, { color: blue, pilot: elvira }]
playtests:
  - name: Refuelling is an action that fills the main tank and restores the reserve
    covers: [SB-ACT-1, SB-RULING-22]
    steps:
      - set: { red.fuel: 7, red.reserve: 0 }
      - refuel
      - expect: { red.fuel: 60, red.reserve: 30, red.actions: 3 }

  - name: A Rookie refuels on any planet, satellite or moon, but not in space
    covers: [SB-ACT-1, SB-RULING-2]
    steps:
      - set: { red.at: 201, red.fuel: 7 }
      - { refuse: refuel, because: SB-ACT-1 }
      - set: { red.at: green-planet }
      - refuel
      - set: { red.at: green-satellite, red.fuel: 7 }
      - refuel
      - set: { red.at: green-moon, red.fuel: 7 }
      - refuel
      - expect: { red.fuel: 60 }

  - name: In Intermediate a ship refuels on a planet or a satellite, but not a moon
    covers: [SB-ACT-1, SB-RULING-2]
    with: { mode: intermediate }
    steps:
      - set: { red.at: red-moon, red.fuel: 7 }
      - { refuse: refuel, because: SB-ACT-1 }
      - set: { red.at: green-planet }
      - refuel
      - set: { red.at: green-satellite, red.fuel: 7 }
      - refuel
      - expect: { red.fuel: 60 }

  - name: A Pro refuels only on the home planet
    covers: [SB-ACT-1, SB-RULING-2]
    with: { mode: pro }
    steps:
      - set: { red.at: blue-planet, red.fuel: 7 }
      - { refuse: refuel, because: SB-ACT-1 }
      - set: { red.at: red-satellite }
      - { refuse: refuel, because: SB-ACT-1 }
      - set: { red.at: red-moon }
      - { refuse: refuel, because: SB-ACT-1 }
      - set: { red.at: red-planet }
      - refuel
      - expect: { red.fuel: 60 }

  - name: The refuel-at setting gives the chart's planet or moon
    covers: [SB-RULING-2]
    with: { mode: intermediate, rules: { refuel-at: [planet, moon] } }
    steps:
      - set: { red.at: red-satellite, red.fuel: 7 }
      - { refuse: refuel, because: SB-ACT-1 }
      - set: { red.at: red-moon }
      - refuel
      - expect: { red.fuel: 60 }

  - name: A repair gives 2 shields on a planet, a satellite or a moon, and none in space
    covers: [SB-ACT-2]
    steps:
      - set: { red.at: 201, red.shields: 0 }
      - { refuse: repair, because: SB-ACT-2 }
      - set: { red.at: green-planet }
      - repair
      - expect: { red.shields: 2, red.actions: 3 }
      - set: { red.at: green-satellite, red.shields: 0 }
      - repair
      - set: { red.at: green-moon }
      - repair
      - expect: { red.shields: 4, red.actions: 1 }

  - name: A reload gives 2 weapons on a planet or a satellite, and none on a moon or in space
    covers: [SB-ACT-3]
    steps:
      - set: { red.at: 201, red.weapons: 0 }
      - { refuse: reload, because: SB-ACT-3 }
      - set: { red.at: red-moon }
      - { refuse: reload, because: SB-ACT-3 }
      - set: { red.at: green-planet }
      - reload
      - expect: { red.weapons: 2, red.actions: 3 }
      - set: { red.at: green-satellite }
      - reload
      - expect: { red.weapons: 4, red.actions: 2 }

  - name: Repairs and reloads stop at 4
    covers: [SB-ACT-2, SB-ACT-3, SB-RULING-24]
    steps:
      - set: { red.shields: 3, red.weapons: 3 }
      - repair
      - reload
      - expect: { red.shields: 4, red.weapons: 4 }

  - name: Upgrades and stickers raise the maximum shields and weapons
    covers: [SB-RULING-24]
    with:
      players: [{ color: red, pilot: elvira, stickers: [thick-hull, spare-cannon] }, { color: blue, pilot: ryder }]
    steps:
      - set: { red.flags: 3 }
      - use: upgrade-shields
      - set: { red.shields: 5, red.weapons: 4 }
      - repair
      - reload
      - expect: { red.shields: 6, red.weapons: 5 }

  - name: A ship on a planet's tile that has not landed can use nothing there
    covers: [SB-ACT-1, SB-ACT-2, SB-ACT-3, SB-ACT-8]
    with: { rules: { ship-radius: 10, planet-radius: 30 } }
    steps:
      - set: { red.shields: 1, red.weapons: 1, red.hand: [blue, blue, blue, blue, blue] }
      - flick: { to: blue-planet, offset: [42, 0] }
      - stop
      - { refuse: refuel, because: SB-ACT-1 }
      - { refuse: repair, because: SB-ACT-2 }
      - { refuse: reload, because: SB-ACT-3 }
      - { refuse: find-crystal, because: SB-ACT-8 }

  - name: A Pro pays an action to head back the way the ship came, for one flick
    covers: [SB-ACT-4, SB-RULING-7, SB-RULING-16]
    with: { mode: pro }
    steps:
      - flick: { to: 101 }
      - { refuse: { flick: { to: 301 } }, because: SB-RULING-16 }
      - reverse-course
      - flick: { to: 301 }
      - expect: { red.at: 301, red.actions: 2, red.flying: true }
      - { refuse: { flick: { to: 101 } }, because: SB-RULING-16 }

  - name: A Pro may turn 119 degrees but not 121, to either side
    covers: [SB-RULING-16]
    with: { mode: pro }
    steps:
      - flick: { to: 201 }
      - { refuse: { flick: { velocity: [857, -515] } }, because: SB-RULING-16 }
      - { refuse: { flick: { velocity: [-857, -515] } }, because: SB-RULING-16 }
      - flick: { velocity: [875, -485] }

  - name: A new flight may head any way
    covers: [SB-RULING-16]
    with: { mode: pro }
    steps:
      - flick: { to: blue-planet }
      - flick: { to: red-planet }
      - expect: { red.at: 401, red.actions: 2 }

  - name: Below Pro a ship turns back freely and there is no Reverse course
    covers: [SB-ACT-4, SB-RULING-16]
    with: { mode: intermediate }
    steps:
      - flick: { to: 101 }
      - { refuse: reverse-course, because: SB-ACT-4 }
      - flick: { to: 301 }
      - expect: { red.at: 301, red.actions: 3 }

  - name: One attack removes several pirates for a weapon each, and they return to the supply
    covers: [SB-ACT-5]
    steps:
      - set: { pirates.401: 3 }
      - attack: 2
      - expect: { pirates.401: 1, red.weapons: 2, red.actions: 3, supply.pirates: 39 }

  - name: An attack is limited by the weapons aboard and the pirates on the ship's own tile
    covers: [SB-ACT-5]
    steps:
      - set: { pirates.301: 3 }
      - { refuse: { attack: 1 }, because: SB-ACT-5 }
      - set: { pirates.401: 2 }
      - { refuse: { attack: 3 }, because: SB-ACT-5 }
      - set: { red.weapons: 1 }
      - { refuse: { attack: 2 }, because: SB-ACT-5 }
      - attack: 1
      - { refuse: { attack: 1 }, because: SB-ACT-5 }

  - name: A flag is raised on the planet where the ship has landed, once a turn
    covers: [SB-ACT-6]
    with: { variant: semi-coop }
    steps:
      - set: { red.at: green-moon }
      - { refuse: raise-flag, because: SB-ACT-6 }
      - set: { red.at: green-planet }
      - raise-flag
      - expect: { flags.green.red: 1, red.actions: 3 }
      - set: { red.at: yellow-planet }
      - { refuse: raise-flag, because: SB-ACT-6 }
      - end-turn
      - end-turn
      - raise-flag
      - expect: { flags.yellow.red: 1 }

  - name: No flag is raised in coop
    covers: [SB-ACT-6]
    steps:
      - { refuse: raise-flag, because: SB-ACT-6 }

  - name: Intel of the planet's colour changes hands, and each card after the first costs the giver a shield
    covers: [SB-ACT-7]
    with: { players: *traders }
    steps:
      - set: { red.at: green-planet, blue.at: green-planet, red.hand: [green, green, green, green, red] }
      - { refuse: { give: { card: red, to: blue } }, because: SB-ACT-7 }
      - give: { card: green, to: blue }
      - expect: { blue.hand: [green], red.shields: 4, red.actions: 3 }
      - give: { card: green, to: blue }
      - give: { card: green, to: blue }
      - expect: { red.hand: [green, red], red.shields: 2, blue.shields: 4, red.actions: 1 }
      - end-turn
      - end-turn
      - give: { card: green, to: blue }
      - expect: { red.shields: 2 }

  - name: Intel is traded only on a planet that both ships share
    covers: [SB-ACT-7]
    with: { players: *traders }
    steps:
      - set: { red.hand: [red] }
      - { refuse: { give: { card: red, to: blue } }, because: SB-ACT-7 }
      - set: { red.at: red-moon, blue.at: red-moon }
      - { refuse: { give: { card: red, to: blue } }, because: SB-ACT-7 }
      - set: { red.at: red-satellite, blue.at: red-satellite }
      - { refuse: { give: { card: red, to: blue } }, because: SB-ACT-7 }

  - name: Five cards of a planet's colour find its crystal, and four do not
    covers: [SB-ACT-8]
    steps:
      - set: { red.at: green-planet, red.hand: [green, green, green, green, red] }
      - { refuse: find-crystal, because: SB-ACT-8 }
      - set: { red.hand: [green, green, green, green, green, green, red] }
      - find-crystal
      - expect: { red.carrying: [green], red.hand: [green, red], discards.coordinates.size: 5, red.actions: 3 }

  - name: A crystal is found only on its own planet
    covers: [SB-ACT-8]
    steps:
      - set: { red.hand: [green, green, green, green, green] }
      - { refuse: find-crystal, because: SB-ACT-8 }
      - set: { red.at: green-moon }
      - { refuse: find-crystal, because: SB-ACT-8 }
      - set: { red.at: green-satellite }
      - { refuse: find-crystal, because: SB-ACT-8 }

  - name: A crystal that is carried or delivered cannot be found again
    covers: [SB-RULING-26]
    steps:
      - set: { red.hand: [red, red, red, red, red], blue.carrying: [red] }
      - { refuse: find-crystal, because: SB-RULING-26 }
      - set: { delivered: [red] }
      - { refuse: find-crystal, because: SB-RULING-26 }

  - name: A ship may carry several crystals
    covers: [SB-RULING-26]
    steps:
      - set: { red.hand: [red, red, red, red, red], red.carrying: [blue] }
      - find-crystal
      - expect: { red.carrying: [blue, red] }

  - name: A crystal is delivered for an action while touching the Secret Satellite
    covers: [SB-ACT-9]
    with: { rules: { ship-radius: 10, satellite-radius: 18 } }
    steps:
      - set: { red.carrying: [red], red.at: red-satellite }
      - { refuse: deliver, because: SB-ACT-9 }
      - flick: { to: secret-satellite, offset: [29, 0] }
      - { refuse: deliver, because: SB-ACT-9 }
      - flick: { to: secret-satellite, offset: [27, 0] }
      - expect: { delivered: [] }
      - deliver
      - expect: { delivered: [red], red.carrying: [], red.actions: 2 }
      - { refuse: deliver, because: SB-ACT-9 }

  - name: With auto-deliver docking delivers with no action
    covers: [SB-ACT-9]
    with: { rules: { auto-deliver: true } }
    steps:
      - set: { red.carrying: [red, blue] }
      - flick: { to: blue-satellite }
      - expect: { delivered: [] }
      - flick: { to: secret-satellite }
      - expect: { delivered: [red, blue], red.carrying: [], red.actions: 2 }

  - name: The Secret Satellite is a landing that offers delivery only
    covers: [SB-RULING-24]
    with: { players: *traders }
    steps:
      - set: { red.shields: 1, red.weapons: 1, red.bonus: [spare-plating], blue.at: secret-satellite }
      - flick: { to: secret-satellite }
      - expect: { red.landed: true, red.flying: false }
      - refuse: refuel
      - refuse: repair
      - refuse: reload
      - refuse: { give: { card: spare-plating, to: blue } }

  - name: An action puts a patrol on any tile, however far away
    covers: [SB-ACT-10]
    steps:
      - set: { pirates.green-planet: 2 }
      - patrol: green-planet
      - patrol: 520
      - expect: { patrols: [413, 520], supply.patrols: 14, red.actions: 2, pirates.413: 2 }

  - name: A tile holds one patrol
    covers: [SB-RULING-19]
    steps:
      - patrol: 201
      - { refuse: { patrol: 201 }, because: SB-RULING-19 }

  - name: Bonus cards are traded on a shared body, and the turn's second costs both a shield
    covers: [SB-ACT-11]
    with: { players: *traders }
    steps:
      - set: { red.at: green-moon, blue.at: green-moon, red.bonus: [spare-plating, spare-plating] }
      - give: { card: spare-plating, to: blue }
      - expect: { blue.bonus: [spare-plating], red.shields: 4, blue.shields: 4, red.actions: 3 }
      - set: { red.at: green-satellite, blue.at: green-satellite }
      - give: { card: spare-plating, to: blue }
      - expect: { red.bonus: [], blue.bonus.size: 2, red.shields: 3, blue.shields: 3, red.actions: 2 }

  - name: Bonus cards are not traded between different bodies or in space
    covers: [SB-ACT-11]
    with: { players: *traders }
    steps:
      - set: { red.bonus: [spare-plating], blue.at: red-moon }
      - refuse: { give: { card: spare-plating, to: blue } }
      - set: { red.at: 201, blue.at: 201 }
      - { refuse: { give: { card: spare-plating, to: blue } }, because: SB-ACT-11 }

  - name: The first intel card and the first bonus card of a turn are both free of shields
    covers: [SB-ACT-7, SB-ACT-11]
    with: { players: *traders }
    steps:
      - set: { blue.at: red-planet, red.hand: [red], red.bonus: [spare-plating] }
      - give: { card: red, to: blue }
      - give: { card: spare-plating, to: blue }
      - expect: { red.shields: 4, blue.shields: 4 }

  - name: A Pro may turn exactly 120 degrees, from one line of tiles to another
    covers: [SB-RULING-16]
    with: { mode: pro }
    steps:
      - flick: { to: 201 }
      - flick: { to: 403 }
      - flick: { to: 203 }
      - flick: { to: 201 }
      - flick: { to: 403 }
      - flick: { to: 401 }
      - expect: { red.at: 401, red.actions: 3 }
