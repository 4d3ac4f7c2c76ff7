format: 1
scenario: ./plain.scenario.yaml
x-jack: &jack { players: [{ color: red, pilot: jack }, { color: blue, pilot: ryder }] }
x-josian: &josian
  mode: intermediate
  players: [{ color: red, pilot: josian }, { color: blue, pilot: ryder }]
playtests:
  - name: Jack removes three pirates with one weapon, and then gets no fifth action
    covers: [SB-PILOT-1]
    with: *jack
    steps:
      - set: { pirates: { 401: 3, 301: 1 } }
      - use: broadside
      - expect: { pirates: { 301: 1 }, red.weapons: 3, red.actions: 3 }
      - { refuse: { use: fifth-action }, because: SB-PILOT-1 }
      - set: { pirates.401: 2 }
      - { refuse: { use: broadside }, because: SB-PILOT-1 }

  - name: Jack's broadside needs a weapon, an action and at least one pirate on his tile
    covers: [SB-PILOT-1]
    with: *jack
    steps:
      - set: { pirates: { 301: 3 } }
      - refuse: { use: broadside }
      - set: { pirates.401: 1, red.weapons: 0 }
      - refuse: { use: broadside }
      - set: { red.weapons: 1, red.actions: 0 }
      - refuse: { use: broadside }
      - set: { red.actions: 1 }
      - use: broadside
      - expect: { pirates: { 301: 3 }, red.weapons: 0, red.actions: 0 }

  - name: Jack takes a fifth action, and then has neither a sixth nor a broadside until his next turn
    covers: [SB-PILOT-1]
    with: *jack
    steps:
      - repair
      - repair
      - repair
      - repair
      - refuse: repair
      - use: fifth-action
      - expect: { red.actions: 1 }
      - refuse: { use: fifth-action }
      - set: { pirates.401: 3 }
      - refuse: { use: broadside }
      - attack: 1
      - end-turn
      - refuse: { use: fifth-action }
      - refuse: { use: fifth-action, by: red }
      - end-turn
      - use: broadside
      - expect: { pirates.401: 0 }

  - name: Ryder finds a crystal with four cards but not three, and others still need five
    covers: [SB-PILOT-2]
    steps:
      - set: { red.hand: [red, red, red, red], blue.hand: [blue, blue, blue, green] }
      - refuse: find-crystal
      - end-turn
      - refuse: find-crystal
      - set: { blue.hand: [blue, blue, blue, blue] }
      - find-crystal
      - expect: { blue.carrying: [blue], blue.hand: [] }

  - name: Ryder keeps a fifth card
    covers: [SB-PILOT-2]
    steps:
      - set: { turn: blue, blue.hand: [blue, blue, blue, blue, blue] }
      - find-crystal
      - expect: { blue.hand: [blue] }

  - name: Elvira spends an action to give a card of any colour on any tile that she shares
    covers: [SB-PILOT-3]
    steps:
      - set: { red.at: 203, blue.at: 204, red.hand: [green, yellow] }
      - refuse: { give: { card: green, to: blue } }
      - set: { blue.at: 203 }
      - give: { card: green, to: blue }
      - expect: { red.hand: [yellow], blue.hand: [green], red.actions: 3 }

  - name: Elvira's gift works one way only
    covers: [SB-PILOT-3]
    steps:
      - set: { turn: blue, red.at: blue-planet, blue.hand: [green] }
      - refuse: { give: { card: green, to: red } }
      - set: { turn: red, red.hand: [yellow] }
      - give: { card: yellow, to: blue }
      - expect: { blue.hand: [green, yellow] }

  - name: Josian opens his reserve for nothing, and others pay an action
    covers: [SB-PILOT-4]
    with: *josian
    steps:
      - set: { red.fuel: 5, red.actions: 1, blue.fuel: 5 }
      - flick: { to: 403 }
      - open-reserve
      - expect: { red.actions: 0, red.reserve-open: true }
      - end-turn
      - flick: { to: 405 }
      - open-reserve
      - expect: { blue.actions: 2 }

  - name: Josian opens his reserve for nothing on the battle board too
    covers: [SB-PILOT-4]
    with: *josian
    steps:
      - set: { red.fuel: 10 }
      - flick: { to: 701 }
      - flick: { to: short }
      - open-reserve
      - expect: { red.actions: 3, timer: 30 }

  - name: Once a turn Josian spends an action to refuel another ship on his tile
    covers: [SB-PILOT-4]
    with: *josian
    steps:
      - set: { red.at: 203, red.fuel: 20, blue.at: 204, blue.fuel: 0, blue.reserve: 0 }
      - refuse: { use: josian }
      - set: { blue.at: 203, red.actions: 0 }
      - refuse: { use: josian }
      - set: { red.actions: 4 }
      - use: josian
      - expect: { blue.fuel: 60, blue.reserve: 30, red.fuel: 20, red.actions: 3 }
      - set: { blue.fuel: 10 }
      - { refuse: { use: josian }, because: SB-PILOT-4 }
      - end-turn
      - end-turn
      - use: josian
      - expect: { blue.fuel: 60 }
