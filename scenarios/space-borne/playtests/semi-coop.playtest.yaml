format: 1
scenario: ./plain.scenario.yaml
x-two: &two { variant: semi-coop }
x-three: &three
  variant: semi-coop
  players: [{ color: red, pilot: elvira }, { color: blue, pilot: ryder }, { color: green, pilot: josian }]
  given: { green.hand: [], green.bonus: [] }
playtests:
  - name: Each player starts with one flag, on the home planet
    covers: [SB-SEMI-1]
    with: *two
    steps:
      - expect: { flags.red.red: 1, flags.blue.blue: 1, red.flags: 1, blue.flags: 1, red.spare-flags: 9 }

  - name: Control takes strictly the most flags, and its marker is a spare flag that does not score
    covers: [SB-SEMI-2]
    with: *two
    steps:
      - set: { red.at: blue-planet }
      - raise-flag
      - expect: { blue.controller: none, blue.spare-flags: 9 }
      - end-turn
      - end-turn
      - raise-flag
      - expect: { blue.controller: red, blue.flags: 1, blue.spare-flags: 8, red.flags: 3, red.spare-flags: 7 }

  - name: A controlled player's bonus cards are the controller's alone to play
    covers: [SB-SEMI-2]
    with: *three
    steps:
      - set: { red.shields: 1, blue.shields: 1, blue.bonus: [spare-plating, drop-tank] }
      - refuse: { play: spare-plating }
      - set: { flags.blue.red: 2 }
      - play: spare-plating
      - expect: { red.shields: 3, blue.shields: 1, blue.bonus: [drop-tank] }
      - end-turn
      - { refuse: { play: drop-tank }, because: SB-SEMI-2 }
      - set: { green.at: blue-planet }
      - { refuse: { give: { card: drop-tank, to: green } }, because: SB-SEMI-2 }
      - end-turn
      - refuse: { play: drop-tank }

  - name: A controlled player's magic crystal is the controller's alone to spend
    covers: [SB-SEMI-2]
    with: *two
    steps:
      - set: { flags.blue.red: 2, red.magic-crystals: 0, turn: blue, blue.at: 401 }
      - flick: { to: 701 }
      - refuse: { use: magic-crystal }
      - set: { turn: red }
      - flick: { to: 701 }
      - use: magic-crystal
      - expect: { target: none, blue.magic-crystals: 0, red.magic-crystals: 0 }

  - name: The owner ends control by drawing level
    covers: [SB-SEMI-3]
    with: *two
    steps:
      - set: { flags.blue.red: 2, turn: blue, blue.bonus: [spare-plating], blue.shields: 1 }
      - refuse: { play: spare-plating }
      - raise-flag
      - expect: { blue.controller: none, blue.spare-flags: 8, blue.usable-magic-crystals: 1 }
      - play: spare-plating
      - expect: { blue.shields: 3 }

  - name: A tie between two visitors ends control too
    covers: [SB-SEMI-3]
    with: *three
    steps:
      - set: { flags.blue.green: 3, flags.blue.red: 2, red.at: blue-planet }
      - expect: { blue.controller: green }
      - raise-flag
      - expect: { blue.controller: none }

  - name: Finishing a turn three flags ahead rules a planet, and only the ruler may then add flags
    covers: [SB-SEMI-4]
    with: *three
    steps:
      - set: { flags.blue.red: 3, red.at: blue-planet, green.at: blue-planet }
      - raise-flag
      - expect: { ruler.blue: none }
      - end-turn
      - expect: { ruler.blue: red }
      - { refuse: raise-flag, because: SB-SEMI-4 }
      - end-turn
      - { refuse: raise-flag, because: SB-SEMI-4 }
      - end-turn
      - raise-flag
      - expect: { flags.blue.red: 5 }

  - name: The lead must be three over everyone, and not just over the owner
    covers: [SB-SEMI-4]
    with: *three
    steps:
      - set: { flags.blue.red: 4, flags.blue.green: 2 }
      - end-turn
      - expect: { ruler.blue: none }
      - raise-flag

  - name: A lead rules nothing at home, nor at the end of another player's turn
    covers: [SB-SEMI-4]
    with: *two
    steps:
      - set: { turn: blue, flags.blue.blue: 5, flags.red.red: 1 }
      - end-turn
      - expect: { ruler.blue: none }
      - set: { flags.red.blue: 4 }
      - end-turn
      - expect: { ruler.red: none }
      - end-turn
      - expect: { ruler.red: blue }

  - name: A ruled planet takes no free flags from a rescuer either
    covers: [SB-SEMI-4]
    with: *three
    steps:
      - set: { ruler.red: green, flags.red.green: 4, red.magic-crystals: 0, green.magic-crystals: 0, red.reserve: 0 }
      - flick: { to: 701 }
      - stop
      - choose: yes
      - flick: { to: target }
      - expect: { flags.red.blue: 0, turn: blue, question: turn }

  - name: Last game's General has two flags at home, the usual one included, and one on every other planet
    covers: [SB-LEGACY-3, SB-RULING-25]
    with: { variant: semi-coop, legacy: { general: blue } }
    steps:
      - expect: { flags.blue.blue: 2, flags.red.blue: 1, flags.green.blue: 1, flags.yellow.blue: 1 }
      - expect: { blue.flags: 5, red.flags: 1, red.controller: none }

  - name: Flags on every planet score
    covers: [SB-RULING-25]
    with: *two
    steps:
      - set: { flags.red.red: 3, flags.green.blue: 2, flags.yellow.blue: 1 }
      - set: { delivered: [blue, green, yellow], red.carrying: [red], red.at: secret-satellite }
      - deliver
      - expect: { red.flags: 3, blue.flags: 4, general: blue }

  - name: An empty supply has no flag to raise
    covers: [SB-RULING-25]
    with: *two
    steps:
      - set: { flags.green.red: 9 }
      - { refuse: raise-flag, because: SB-RULING-25 }
      - set: { flags.green.red: 8 }
      - raise-flag
      - expect: { red.flags: 10, red.spare-flags: 0 }

  - name: A dead heat for General is a question to the table
    covers: [SB-RULING-25]
    with: *three
    steps:
      - set: { flags.green.green: 0, delivered: [blue, green, yellow], red.carrying: [red], red.at: secret-satellite }
      - deliver
      - expect: { outcome: won, question: vote }
      - refuse: { choose: green }
      - choose: blue
      - expect: { general: blue }

  - name: Semi-coop pays no flags for recons or pirates
    with: *two
    steps:
      - set: { flags.red.red: 3, pirates.401: 3 }
      - attack: 3
      - flick: { to: 405 }
      - flick: { to: 409 }
      - expect: { red.recons: 2, red.flags: 3 }
