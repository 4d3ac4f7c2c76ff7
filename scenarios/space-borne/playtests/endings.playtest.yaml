format: 1
scenario: ./plain.scenario.yaml
x-one-card: &one-card { pirate-track: [1] }
x-last-crystal: &last-crystal { delivered: [blue, green, yellow], red.carrying: [red], red.at: secret-satellite }
playtests:
  - name: Everyone wins the moment the fourth crystal is delivered, and not the third
    covers: [SB-END-1]
    steps:
      - set: { delivered: [green, yellow], red.carrying: [red, blue], red.at: secret-satellite }
      - deliver
      - expect: { outcome: playing }
      - deliver
      - expect: { outcome: won, reason: crystals, winners: [red, blue], pirates: {} }
      - refuse: end-turn

  - name: Everyone loses at stage 5, and not at stage 4
    covers: [SB-END-2]
    with: { rules: { pirate-track: [0] } }
    steps:
      - set: { stage: 3, red.recons: 1, decks.coordinates: [black-hole, black-hole, green] }
      - end-turn
      - expect: { stage: 4, outcome: playing }
      - set: { blue.recons: 1 }
      - end-turn
      - expect: { stage: 5, outcome: lost, reason: black-hole, winners: [] }

  - name: Everyone loses when a draw finds the coordinate deck empty, and not on its last card
    covers: [SB-END-3, SB-RULING-12]
    steps:
      - set: { red.recons: 1, decks.coordinates: [green], discards.coordinates: [red, red] }
      - end-turn
      - end-turn
      - expect: { outcome: playing, decks.coordinates: [] }
      - set: { red.recons: 1 }
      - end-turn
      - expect: { outcome: lost, reason: deck }

  - name: Everyone loses when a pirate is due and there is none, and not on placing the last
    covers: [SB-END-4]
    with: { rules: *one-card }
    steps:
      - set: { supply.pirates: 1 }
      - end-turn
      - expect: { outcome: playing, supply.pirates: 0 }
      - end-turn
      - expect: { outcome: lost, reason: pirates }

  - name: An empty pirate supply loses nothing when a patrol or a new base takes the pirate's place
    covers: [SB-END-4]
    with: { rules: *one-card }
    steps:
      - set: { patrols: [414], pirates.420: 3, supply.pirates: 0 }
      - end-turn
      - end-turn
      - expect: { outcome: playing, bases: [420], supply.pirates: 3 }

  - name: Everyone loses when a fifth base is due, and not on the fourth
    covers: [SB-END-4]
    with: { rules: *one-card }
    steps:
      - set: { bases: [201, 202, 203], pirates: { 414: 3, 420: 3 } }
      - end-turn
      - expect: { outcome: playing, supply.bases: 0 }
      - end-turn
      - expect: { outcome: lost, reason: bases }

  - name: Everyone loses when the last player's last pilot is lost
    covers: [SB-END-5]
    steps:
      - set: { red.pilots: 1, blue.pilots: 1, red.shields: 0, blue.shields: 0, pirates: { 401: 1, 407: 1 } }
      - end-turn
      - expect: { red.pilots: 0, outcome: playing }
      - end-turn
      - expect: { outcome: lost, reason: pilots }

  - name: Most flags makes the General, ahead of pilots
    covers: [SB-END-6]
    with: { variant: semi-coop }
    steps:
      - set: *last-crystal
      - set: { flags.green.blue: 1, blue.pilots: 1 }
      - deliver
      - expect: { general: blue }

  - name: A tie on flags goes to most pilots, ahead of shields
    covers: [SB-END-6]
    with: { variant: semi-coop }
    steps:
      - set: *last-crystal
      - set: { red.pilots: 2, blue.shields: 0 }
      - deliver
      - expect: { general: blue }

  - name: A tie on flags and pilots goes to most shields, ahead of weapons
    covers: [SB-END-6]
    with: { variant: semi-coop }
    steps:
      - set: *last-crystal
      - set: { red.shields: 3, blue.weapons: 0 }
      - deliver
      - expect: { general: blue }

  - name: A tie on flags, pilots and shields goes to most weapons
    covers: [SB-END-6]
    with: { variant: semi-coop }
    steps:
      - set: *last-crystal
      - set: { red.weapons: 3 }
      - deliver
      - expect: { general: blue }

  - name: A tie on everything goes to a vote among the tied
    covers: [SB-END-6]
    with:
      variant: semi-coop
      players: [{ color: red, pilot: elvira }, { color: blue, pilot: ryder }, { color: green, pilot: jack }]
    steps:
      - set: *last-crystal
      - set: { green.weapons: 3 }
      - deliver
      - expect: { question: vote, general: none }
      - refuse: { choose: green }
      - choose: blue
      - expect: { general: blue, outcome: won }

  - name: A game is abandoned after 200 turns, which is no loss
    covers: [SB-RULING-21]
    steps:
      - set: { turn-number: 199 }
      - end-turn
      - expect: { outcome: playing, turn-number: 200 }
      - end-turn
      - expect: { outcome: abandoned, winners: [] }

  - name: The turn-limit setting says when a game is abandoned
    covers: [SB-RULING-21]
    with: { rules: { turn-limit: 2 } }
    steps:
      - end-turn
      - expect: { outcome: playing }
      - end-turn
      - expect: { outcome: abandoned }
