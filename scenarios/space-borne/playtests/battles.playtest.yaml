format: 1
scenario: ./plain.scenario.yaml
# Red meets a base at 201 and has nothing to fall back on once the main tank is dry.
x-cornered: &cornered { bases: [201], red.reserve: 0, red.magic-crystals: 0 }
x-mother-ship: &mother-ship { tiles: { 201: mother-ship } }
x-three: &three [{ color: red, pilot: elvira }, { color: blue, pilot: ryder }, { color: green, pilot: jack }]
playtests:
  - name: A battle takes no action and no weapon, and the flight goes on with the fuel that is left
    covers: [SB-BATTLE-1]
    steps:
      - set: { bases: [201] }
      - flick: { to: 201, seconds: 5 }
      - flick: { to: short, seconds: 10 }
      - flick: { to: target, seconds: 10 }
      - expect: { red.actions: 3, red.weapons: 4, red.fuel: 35, turn: red }
      - flick: { to: 203 }
      - expect: { red.at: 203, red.actions: 3 }

  - name: A battle burns the reserve when that is the running tank
    covers: [SB-BATTLE-1]
    steps:
      - set: { bases: [201], red.weapons: 0 }
      - flick: { to: 403, seconds: 60 }
      - open-reserve
      - flick: { to: 201, seconds: 5 }
      - flick: { to: target, seconds: 10 }
      - expect: { bases: [], red.reserve: 15 }

  - name: The target is by the bases in play, with one for three or more
    covers: [SB-BATTLE-2, SB-RULING-14]
    steps:
      - set: { bases: [201, 203, 205, 207] }
      - flick: { to: 201 }
      - expect: { target: base-3 }
      - flick: { to: target }
      - flick: { to: 203 }
      - expect: { target: base-3 }
      - flick: { to: target }
      - flick: { to: 205 }
      - expect: { target: base-2 }
      - flick: { to: target }
      - flick: { to: 207 }
      - expect: { target: base-1 }

  - name: The mother ship is not counted as a base
    covers: [SB-BATTLE-2]
    with: { galaxy: { tiles: { 207: mother-ship } } }
    steps:
      - set: { bases: [201] }
      - flick: { to: 201 }
      - expect: { target: base-1 }

  - name: A first-flick hit earns 2 bonus cards, and the base returns to the supply
    covers: [SB-BATTLE-3]
    steps:
      - set: { bases: [201] }
      - flick: { to: 201 }
      - expect: { supply.bases: 3 }
      - flick: { to: target }
      - expect: { red.bonus.size: 2, bases: [], supply.bases: 4, pirates: {} }

  - name: A second-flick hit earns 1 bonus card
    covers: [SB-BATTLE-3]
    steps:
      - set: { bases: [201] }
      - flick: { to: 201 }
      - flick: { to: short }
      - flick: { to: target }
      - expect: { red.bonus.size: 1, bases: [] }

  - name: A third-flick hit earns no bonus card
    covers: [SB-BATTLE-3]
    steps:
      - set: { bases: [201] }
      - flick: { to: 201 }
      - flick: { to: short }
      - flick: { to: short }
      - flick: { to: target }
      - expect: { red.bonus: [], bases: [] }

  - name: Beating a base on a planet lets the player plant 2 flags there at no cost
    covers: [SB-BATTLE-4]
    with: { variant: semi-coop }
    steps:
      - set: { bases: [413] }
      - flick: { to: green-planet }
      - flick: { to: target }
      - choose: yes
      - expect: { flags.green.red: 2, red.actions: 3 }
      - raise-flag
      - expect: { flags.green.red: 3 }

  - name: Beating a base on a satellite plants no flags
    covers: [SB-BATTLE-4]
    with: { variant: semi-coop }
    steps:
      - set: { bases: [311] }
      - flick: { to: green-satellite }
      - flick: { to: target }
      - expect: { question: turn, flags.green.red: 0, red.flags: 1 }

  - name: A lost battle is 5 damage, which a ship with 5 shields escapes
    covers: [SB-BATTLE-5, SB-RULING-23]
    with: { rules: { shields: 5 } }
    steps:
      - set: *cornered
      - flick: { to: 201 }
      - flick: { to: short, seconds: 60 }
      - decline
      - expect: { red.shields: 0, red.pilots: 3, red.at: 201, bases: [201], turn: red, question: turn }

  - name: A lost battle loses a ship with 4 shields
    covers: [SB-BATTLE-5]
    steps:
      - set: *cornered
      - flick: { to: 201 }
      - flick: { to: short, seconds: 60 }
      - decline
      - expect: { red.pilots: 2, red.at: 401, bases: [201], turn: blue }

  - name: A high battle-damage gives the reading in which a lost battle destroys the ship
    covers: [SB-RULING-23]
    with: { rules: { shields: 8, battle-damage: 99 } }
    steps:
      - set: *cornered
      - flick: { to: 201, seconds: 60 }
      - decline
      - expect: { red.pilots: 2 }

  - name: The mother ship uses the two-base target, earns no cards and stays to fight again
    covers: [SB-BATTLE-6, SB-RULING-14]
    with: { galaxy: *mother-ship }
    steps:
      - flick: { to: 101 }
      - expect: { enemy: mother-ship, target: base-2 }
      - flick: { to: target }
      - expect: { question: turn, red.bonus: [], red.flags: 0, red.flying: true }
      - set: { red.at: 401, bases: [203, 205, 207] }
      - flick: { to: 101 }
      - expect: { enemy: mother-ship, target: base-2 }

  - name: Touching the token and resting on its tile is one battle
    covers: [SB-RULING-14]
    with: { galaxy: *mother-ship, rules: { ship-radius: 10, hazard-radius: 32, restitution: 0.6 } }
    steps:
      - flick: { to: 201 }
      - expect: { red.at: 201, enemy: mother-ship }
      - flick: { to: target }
      - expect: { question: turn, enemy: none }

  - name: A base built under a ship starts no battle, in that turn or the ship's next
    covers: [SB-RULING-14]
    with: { rules: { pirate-track: [1] } }
    steps:
      - set: { pirates.407: 3, decks.pirates: [blue-planet, green-moon] }
      - end-turn
      - expect: { bases: [407], turn: blue, question: turn }
      - flick: { to: 204 }
      - expect: { question: turn }

  - name: Arriving by warp starts a battle
    covers: [SB-RULING-14]
    with: { galaxy: { tiles: { 201: space-warp } } }
    steps:
      - set: { bases: [401] }
      - flick: { to: 201 }
      - choose: yes
      - expect: { red.at: 401, enemy: base }

  - name: A helper who wins saves the ship, which has no fuel, and gets 2 bonus cards and 2 flags
    covers: [SB-BATTLE-7, SB-RULING-19]
    with: { variant: semi-coop, rules: { pirate-track: [0] } }
    steps:
      - set: { bases: [201], red.magic-crystals: 0 }
      - flick: { to: 201, seconds: 60 }
      - decline
      - expect: { question: reinforce, deciding: [blue], red.shields: 4 }
      - choose: yes
      - expect: { deciding: [blue], target: base-1, timer: 60 }
      - flick: { to: target, seconds: 7 }
      - choose: yes
      - expect: { bases: [], blue.bonus.size: 2, flags.red.blue: 2, blue.fuel: 53, blue.at: 407 }
      - expect: { turn: red, red.actions: 4, red.at: 201, red.shields: 4, red.pilots: 3, red.fuel: 0, red.reserve: 0 }

  - name: A helper forfeits one turn, which has no pirate phase
    covers: [SB-BATTLE-7, SB-RULING-19]
    with: { rules: { pirate-track: [1] } }
    steps:
      - set: *cornered
      - flick: { to: 201, seconds: 60 }
      - choose: yes
      - flick: { to: target }
      - expect: { turn: red, red.actions: 4, pirates: { 414: 1 } }
      - end-turn
      - expect: { turn: blue }

  - name: Reinforcement is offered in turn order, not by distance
    covers: [SB-RULING-19]
    with: { players: *three, given: { green.hand: [], green.bonus: [], green.at: 202 } }
    steps:
      - set: *cornered
      - flick: { to: 201, seconds: 60 }
      - expect: { question: reinforce, deciding: [blue] }
      - decline
      - expect: { question: reinforce, deciding: [green], red.pilots: 3 }
      - decline
      - expect: { red.pilots: 2, turn: blue }

  - name: If the one helper fails too, both take 5 damage and the turn is still forfeit
    covers: [SB-BATTLE-7, SB-RULING-19]
    with: { players: *three, rules: { shields: 6 }, given: { green.hand: [], green.bonus: [] } }
    steps:
      - set: *cornered
      - set: { blue.reserve: 0, blue.magic-crystals: 0 }
      - flick: { to: 201, seconds: 60 }
      - choose: yes
      - flick: { to: short, seconds: 60 }
      - expect: { question: turn, red.shields: 1, blue.shields: 1, green.shields: 6, blue.fuel: 0, bases: [201] }
      - end-turn
      - expect: { turn: green }

  - name: A battle with the mother ship can be taken up too, and the token stays
    covers: [SB-BATTLE-6, SB-BATTLE-7]
    with: { galaxy: *mother-ship }
    steps:
      - set: { red.reserve: 0, red.magic-crystals: 0 }
      - flick: { to: 201, seconds: 60 }
      - choose: yes
      - expect: { deciding: [blue], target: base-2 }
      - flick: { to: target }
      - expect: { red.pilots: 3, red.at: 201, turn: red }
      - set: { red.at: 401, red.fuel: 60 }
      - flick: { to: 101 }
      - expect: { enemy: mother-ship }

  - name: A Pro helper with a dry main tank gets no reserve in the battle
    covers: [SB-BOARD-4, SB-RULING-23]
    with: { mode: pro }
    steps:
      - set: { bases: [201], blue.fuel: 0 }
      - flick: { to: 201, seconds: 60 }
      - expect: { red.pilots: 2 }
