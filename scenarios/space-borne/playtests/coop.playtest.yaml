format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: The second recon of a turn earns a flag
    covers: [SB-COOP-1]
    steps:
      - expect: { red.flags: 0 }
      - flick: { to: 405 }
      - expect: { red.flags: 0 }
      - flick: { to: 409 }
      - expect: { red.flags: 1, blue.flags: 0 }
      - flick: { to: 405 }
      - expect: { red.flags: 1 }

  - name: Recons and pirates from different turns do not add up to a flag
    covers: [SB-COOP-1]
    steps:
      - set: { pirates: { 401: 2, 407: 1 } }
      - attack: 2
      - flick: { to: 405 }
      - flick: { to: blue-planet }
      - end-turn
      - end-turn
      - attack: 1
      - flick: { to: 411 }
      - expect: { red.recons: 1, red.flags: 0 }

  - name: The third pirate destroyed in a turn earns a flag, and the fourth nothing more
    covers: [SB-COOP-1]
    steps:
      - set: { pirates: { 401: 2, 407: 2 } }
      - attack: 2
      - expect: { red.flags: 0 }
      - flick: { to: blue-planet }
      - attack: 1
      - expect: { red.flags: 1 }
      - attack: 1
      - expect: { red.flags: 1 }

  - name: A base pays two flags in all, in space or on a planet
    covers: [SB-COOP-1, SB-RULING-18]
    steps:
      - set: { bases: [403, blue-planet] }
      - flick: { to: 403 }
      - flick: { to: target }
      - expect: { red.flags: 2 }
      - flick: { to: blue-planet }
      - flick: { to: target }
      - expect: { red.flags: 4, question: turn }

  - name: A helper who beats a base earns two flags in all
    covers: [SB-RULING-18]
    steps:
      - set: { bases: [403], red.magic-crystals: 0, red.reserve: 0 }
      - flick: { to: 403 }
      - stop
      - choose: yes
      - flick: { to: target }
      - expect: { bases: [], blue.flags: 2, red.flags: 0 }

  - name: A rescuer earns the flag that semi-coop would plant
    covers: [SB-RULING-18]
    steps:
      - set: { red.magic-crystals: 0, red.reserve: 0 }
      - flick: { to: 701 }
      - stop
      - choose: yes
      - flick: { to: target }
      - expect: { blue.flags: 1, flags.red.blue: 0 }

  - name: Last game's General earns the five opening flags
    covers: [SB-LEGACY-3, SB-RULING-18]
    with: { legacy: { general: blue } }
    steps:
      - expect: { blue.flags: 5, red.flags: 0, flags.blue.blue: 0 }

  - name: Each delivery earns two flags
    covers: [SB-COOP-1]
    steps:
      - set: { red.at: secret-satellite, red.carrying: [red, green] }
      - deliver
      - expect: { red.flags: 2 }
      - deliver
      - expect: { red.flags: 4 }

  - name: Three flags buy a lasting shield, at most twice
    covers: [SB-COOP-2]
    steps:
      - set: { red.flags: 2 }
      - { refuse: { use: upgrade-shields }, because: SB-COOP-2 }
      - set: { red.flags: 9 }
      - use: upgrade-shields
      - expect: { red.flags: 6, red.shields: 5, red.actions: 4 }
      - use: upgrade-shields
      - end-turn
      - set: { blue.flags: 3 }
      - use: upgrade-shields
      - expect: { blue.shields: 5 }
      - end-turn
      - { refuse: { use: upgrade-shields }, because: SB-COOP-2 }
      - set: { red.shields: 5 }
      - repair
      - expect: { red.shields: 6, red.flags: 3 }

  - name: Three flags buy a lasting weapon, at most twice, whatever else was bought
    covers: [SB-COOP-2]
    steps:
      - set: { red.flags: 2 }
      - refuse: { use: upgrade-weapons }
      - set: { red.flags: 9 }
      - use: upgrade-shields
      - use: upgrade-weapons
      - use: upgrade-weapons
      - expect: { red.flags: 0, red.weapons: 6 }
      - set: { red.flags: 3, red.weapons: 5 }
      - { refuse: { use: upgrade-weapons }, because: SB-COOP-2 }
      - reload
      - expect: { red.weapons: 6 }

  - name: Three flags buy a simulation a turn, at most twice
    covers: [SB-COOP-2]
    steps:
      - set: { red.flags: 9 }
      - use: upgrade-simulations
      - simulate: { to: 405 }
      - refuse: { simulate: { to: 405 } }
      - use: upgrade-simulations
      - expect: { red.flags: 3 }
      - { refuse: { use: upgrade-simulations }, because: SB-COOP-2 }
      - end-turn
      - end-turn
      - simulate: { to: 405 }
      - simulate: { to: 405 }
      - refuse: { simulate: { to: 405 } }

  - name: Upgrades outlast the ship that bought them
    covers: [SB-COOP-2]
    with: { galaxy: { tiles: { 201: large-asteroids } } }
    steps:
      - set: { red.flags: 6 }
      - use: upgrade-shields
      - use: upgrade-weapons
      - set: { red.shields: 0, red.weapons: 0 }
      - flick: { to: 201 }
      - end-turn
      - expect: { red.pilots: 2, red.shields: 5, red.weapons: 5 }

  - name: A tie for General goes to the earliest delivery, ahead of pilots
    covers: [SB-COOP-3]
    steps:
      - set: { turn: blue, delivered: [green, yellow], red.carrying: [red], blue.carrying: [blue], blue.pilots: 1 }
      - set: { red.at: secret-satellite, blue.at: secret-satellite }
      - deliver
      - end-turn
      - deliver
      - expect: { red.flags: 2, blue.flags: 2, general: blue }

  - name: More flags beat an earlier delivery
    covers: [SB-COOP-3]
    steps:
      - set: { turn: blue, delivered: [green, yellow], red.carrying: [red], blue.carrying: [blue], red.flags: 1 }
      - set: { red.at: secret-satellite, blue.at: secret-satellite }
      - deliver
      - end-turn
      - deliver
      - expect: { general: red }

  - name: A player who has delivered wins a tie with one who has not
    covers: [SB-COOP-3]
    steps:
      - set: { delivered: [blue, green, yellow], red.carrying: [red], red.at: secret-satellite }
      - set: { red.pilots: 1, blue.flags: 2 }
      - deliver
      - expect: { general: red }

  - name: A lost game has no General
    covers: [SB-RULING-18]
    steps:
      - set: { blue.flags: 3, red.recons: 1, decks.coordinates: [] }
      - end-turn
      - expect: { outcome: lost, general: none, question: none }

  - name: With general-after-loss a lost game has a General
    covers: [SB-RULING-18]
    with: { rules: { general-after-loss: true } }
    steps:
      - set: { blue.flags: 3, red.recons: 1, decks.coordinates: [] }
      - end-turn
      - expect: { outcome: lost, general: blue }

  - name: Only unspent flags score
    covers: [SB-RULING-25]
    steps:
      - set: { red.flags: 3, blue.flags: 3, delivered: [blue, green, yellow], red.carrying: [red] }
      - set: { red.at: secret-satellite }
      - use: upgrade-weapons
      - deliver
      - expect: { red.flags: 2, general: blue }

  - name: An empty supply gives no flags, and spent ones return to it
    covers: [SB-RULING-25]
    steps:
      - set: { red.flags: 9, red.at: secret-satellite, red.carrying: [red, green] }
      - deliver
      - expect: { red.flags: 10, red.spare-flags: 0 }
      - use: upgrade-shields
      - expect: { red.spare-flags: 3 }
      - deliver
      - expect: { red.flags: 9 }

  - name: Players start with no simulations
    covers: [SB-RULING-17]
    steps:
      - { refuse: { simulate: { to: 405 } }, because: SB-RULING-17 }

  - name: A simulation burns time, steadies the next flick and changes nothing else
    covers: [SB-RULING-17]
    with: { rules: { simulations: 4 }, galaxy: { tiles: { 201: large-asteroids } } }
    steps:
      - simulate: { to: 405 }
      - simulate: { to: 201 }
      - simulate: { to: 402 }
      - simulate: { to: 701, seconds: 3 }
      - expect: { red.fuel: 42, red.at: 401, red.landed: true, red.actions: 4, steadied: true }
      - expect: { red.recons: 0, red.shields: 4, red.strikes: 0, target: none }
      - flick: { to: 403 }
      - expect: { steadied: false }

  - name: A simulation on the battle board neither hits nor counts as the first flick
    covers: [SB-RULING-17]
    with: { rules: { simulations: 1 } }
    steps:
      - flick: { to: 701 }
      - simulate: { to: target }
      - expect: { target: near, timer: 50 }
      - flick: { to: target }
      - expect: { target: none, red.bonus.size: 1 }
