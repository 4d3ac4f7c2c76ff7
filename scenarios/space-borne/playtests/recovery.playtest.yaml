format: 1
scenario: ./plain.scenario.yaml
x-cards: &cards
  tow-line: { deck: bonus, play: { during: recovery, whose: any }, effect: [win-mission] }
# Nothing but a rescue can save red once the main tank is dry.
x-helpless: &helpless { red.reserve: 0, red.magic-crystals: 0 }
playtests:
  - name: Leaving the edge after 3 tiles sets the near target, however hard the flick
    covers: [SB-RECOVER-1, SB-RULING-5]
    steps:
      - set: { red.at: 201 }
      - flick: { to: 901 }
      - expect: { question: mission, target: near }

  - name: Leaving the edge after 4 tiles sets the far target
    covers: [SB-RECOVER-1, SB-RULING-5]
    steps:
      - set: { red.at: 101 }
      - flick: { to: 601 }
      - expect: { question: mission, target: far, red.recons: 0 }

  - name: A ship falls when its centre passes the edge, and not while it only overhangs
    covers: [SB-RECOVER-1, SB-RULING-11]
    with: { rules: { tile-size: 90 } }
    steps:
      - flick: { to: 501, offset: [0, -44] }
      - expect: { target: none, red.at: 501 }
      - set: { red.at: 401 }
      - flick: { to: 501, offset: [0, -46] }
      - expect: { target: near }

  - name: After a recovery the flight goes on from where the ship left
    covers: [SB-RECOVER-2, SB-RULING-11]
    steps:
      - flick: { to: 609, seconds: 5 }
      - flick: { to: target, seconds: 5 }
      - expect: { red.at: 507, red.flying: true, red.fuel: 50, red.bonus: [spare-plating], red.recons: 0 }
      - flick: { to: 404 }
      - expect: { red.at: 404, red.actions: 3, turn: red }

  - name: A recovery on the second flick earns no bonus card
    covers: [SB-RECOVER-2]
    steps:
      - flick: { to: 601 }
      - flick: { to: short }
      - flick: { to: target }
      - expect: { target: none, red.at: 501, red.bonus: [] }

  - name: A fall is no strike
    covers: [SB-RULING-10]
    with: { mode: pro }
    steps:
      - flick: { to: 601 }
      - flick: { to: target }
      - expect: { red.strikes: 0, red.shields: 4 }

  - name: A ship that comes back on the Secret Satellite's tile has not landed
    covers: [SB-RULING-11]
    steps:
      - set: { red.at: 310, red.carrying: [red] }
      - flick: { to: 619 }
      - flick: { to: target }
      - expect: { red.at: 516, red.landed: false, red.flying: true }
      - refuse: deliver

  - name: A ship that comes back on a hazard and a base meets neither
    covers: [SB-RULING-11, SB-RULING-14]
    with: { galaxy: { tiles: { 201: large-asteroids } } }
    steps:
      - set: { stage: 2, bases: [201] }
      - flick: { to: 101 }
      - flick: { to: target }
      - expect: { red.at: 201, red.shields: 4, question: turn, red.flying: true }
      - flick: { to: 202 }
      - expect: { red.at: 202 }

  - name: A ship comes back clear of the mother ship token
    covers: [SB-RULING-11]
    notes: It is put down south of the token, so a flick at the centre runs into it from outside.
    with: { rules: { tile-size: 90, ship-radius: 5 }, galaxy: { tiles: { 201: mother-ship } } }
    steps:
      - set: { stage: 2 }
      - flick: { to: 301, offset: [23, 0] }
      - flick: { to: 101, offset: [23, 0] }
      - flick: { to: target }
      - expect: { red.at: 201, question: turn }
      - flick: { to: 201 }
      - expect: { red.at: 201, enemy: mother-ship }

  - name: Only the nearest ship is offered the rescue
    covers: [SB-RECOVER-3]
    with:
      players: [{ color: red, pilot: elvira }, { color: blue, pilot: ryder }, { color: green, pilot: jack }]
      given: { green.hand: [], green.bonus: [], green.at: 201, blue.at: 101 }
    steps:
      - set: *helpless
      - flick: { to: 601, seconds: 60 }
      - expect: { question: rescue, deciding: [green] }
      - decline
      - expect: { red.pilots: 2, turn: blue }

  - name: A rescue has a fresh 30 seconds, no tank and no magic crystal
    covers: [SB-RECOVER-3, SB-RULING-9]
    steps:
      - set: *helpless
      - flick: { to: 601, seconds: 60 }
      - choose: yes
      - expect: { deciding: [blue], target: near, timer: 30 }
      - refuse: { use: magic-crystal }
      - flick: { to: short, seconds: 29 }
      - expect: { question: mission }
      - flick: { to: short, seconds: 1 }
      - expect: { red.pilots: 2, turn: blue, blue.pilots: 3, blue.at: 407, blue.fuel: 60, blue.reserve: 30 }

  - name: A rescuer needs no fuel of their own
    covers: [SB-RULING-9]
    steps:
      - set: *helpless
      - set: { blue.fuel: 0, blue.reserve: 0 }
      - flick: { to: 601, seconds: 60 }
      - choose: yes
      - expect: { question: mission, timer: 30 }

  - name: A rescuer gets 2 bonus cards and may plant a flag, and both ships start at that spot
    covers: [SB-RECOVER-4]
    with: { variant: semi-coop }
    steps:
      - set: *helpless
      - flick: { to: 601, seconds: 60 }
      - choose: yes
      - flick: { to: target }
      - choose: yes
      - expect: { blue.bonus.size: 2, red.bonus: [], flags.red.blue: 1, turn: blue, blue.at: 501 }
      - end-turn
      - expect: { turn: red, red.at: 501, red.pilots: 3 }

  - name: A rescuer may leave the flag unplanted
    covers: [SB-RECOVER-4]
    with: { variant: semi-coop }
    steps:
      - set: *helpless
      - flick: { to: 601, seconds: 60 }
      - choose: yes
      - flick: { to: target }
      - decline
      - expect: { blue.bonus.size: 2, flags.red.blue: 0 }

  - name: Crossing the active black hole starts a 30-second recovery at the farthest target, on no tank
    covers: [SB-RECOVER-5, SB-RULING-9, SB-RULING-11]
    steps:
      - set: { stage: 1 }
      - flick: { to: 207, seconds: 5 }
      - expect: { target: black-hole, timer: 30 }
      - flick: { to: target, seconds: 12 }
      - expect: { red.at: 101, red.fuel: 55, red.reserve: 30, red.flying: true, red.recons: 0 }

  - name: Nobody can rescue a ship from the black hole, and its tanks cannot help
    covers: [SB-RECOVER-5]
    steps:
      - set: { stage: 1, red.magic-crystals: 0, blue.at: 101 }
      - flick: { to: 0, seconds: 60 }
      - flick: { to: short, seconds: 30 }
      - expect: { red.pilots: 2, turn: blue, question: turn }

  - name: Another player's saving card settles a black hole recovery after the time is up
    covers: [SB-RECOVER-5, SB-RECOVER-7]
    with: { cards: *cards }
    steps:
      - set: { stage: 1, red.magic-crystals: 0, blue.bonus: [tow-line] }
      - flick: { to: 0 }
      - flick: { to: short, seconds: 30 }
      - expect: { question: last-chance, deciding: [blue] }
      - play: tow-line
      - expect: { red.pilots: 3, red.at: 101, turn: red, blue.bonus: [] }

  - name: Hitting the black hole target on any flick earns 2 bonus cards and a spent magic crystal
    covers: [SB-RECOVER-6]
    steps:
      - set: { stage: 1, red.magic-crystals: 0 }
      - flick: { to: 0 }
      - flick: { to: short }
      - flick: { to: target }
      - expect: { red.bonus.size: 2, red.magic-crystals: 1 }

  - name: A first-flick hit on the black hole target earns 2 cards in all, and no second crystal
    covers: [SB-RECOVER-6]
    steps:
      - set: { stage: 1 }
      - flick: { to: 0 }
      - flick: { to: target }
      - expect: { red.bonus.size: 2, red.magic-crystals: 1 }

  - name: A Pro has no magic crystal to get back
    covers: [SB-RECOVER-6]
    with: { mode: pro }
    steps:
      - set: { stage: 1 }
      - flick: { to: 0 }
      - flick: { to: target }
      - expect: { red.bonus.size: 2, red.magic-crystals: 0 }

  - name: Escaping the black hole by magic crystal earns nothing
    covers: [SB-RECOVER-6, SB-RECOVER-7]
    with: { mode: intermediate }
    steps:
      - set: { stage: 1 }
      - flick: { to: 0 }
      - use: magic-crystal
      - expect: { target: none, red.bonus: [], red.magic-crystals: 0 }

  - name: A magic crystal settles a recovery after the time is up
    covers: [SB-RECOVER-7]
    with: { mode: intermediate }
    steps:
      - set: { red.reserve: 0 }
      - flick: { to: 601 }
      - flick: { to: short, seconds: 60 }
      - use: magic-crystal
      - expect: { red.pilots: 3, red.at: 501, turn: red }

  - name: A saving card is free, even when just earned and after two other bonus cards
    covers: [SB-RECOVER-7]
    with: { cards: *cards }
    steps:
      - set: { red.bonus: [spare-plating, spare-plating], red.shields: 0, decks.bonus: [tow-line] }
      - play: spare-plating
      - play: spare-plating
      - flick: { to: 506 }
      - flick: { to: 607 }
      - play: tow-line
      - expect: { target: none, red.at: 506, red.actions: 2 }

  - name: A saving card leaves the turn's free bonus card unused
    covers: [SB-RECOVER-7]
    with: { cards: *cards }
    steps:
      - set: { red.bonus: [tow-line, spare-plating], red.shields: 0 }
      - flick: { to: 601 }
      - play: tow-line
      - play: spare-plating
      - expect: { red.actions: 3, red.shields: 2 }

  - name: A saving card can be played in another player's turn while the timer runs
    covers: [SB-RECOVER-7]
    with: { cards: *cards }
    steps:
      - set: { blue.bonus: [tow-line] }
      - flick: { to: 601 }
      - { play: tow-line, by: blue }
      - expect: { target: none, red.at: 501, red.flying: true, blue.at: 407 }
