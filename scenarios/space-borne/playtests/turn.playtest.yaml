format: 1
scenario: ./plain.scenario.yaml
x-cards: &cards
  field-repairs: { deck: events, effect: [{ repair: 1 }] }
  spare-shells: { deck: bonus, effect: [{ reload: 1 }] }
playtests:
  - name: A turn has four actions, which may all be the same
    covers: [SB-TURN-1]
    steps:
      - patrol: 201
      - patrol: 202
      - patrol: 203
      - patrol: 204
      - { refuse: { patrol: 205 }, because: SB-TURN-1 }
      - { refuse: { flick: { to: 201 } }, because: SB-TURN-1 }
      - expect: { turn: red, red.actions: 0 }

  - name: A player may stop early, and unused actions are not kept
    covers: [SB-TURN-1]
    steps:
      - patrol: 201
      - end-turn
      - expect: { turn: blue, blue.actions: 4 }
      - end-turn
      - expect: { turn: red, red.actions: 4 }

  - name: Only the player whose turn it is takes actions
    covers: [SB-TURN-1]
    steps:
      - set: { blue.actions: 4 }
      - { refuse: { patrol: 201 }, by: blue }
      - { refuse: end-turn, by: blue }

  - name: Pirate damage comes before the draws, so a ship lost to it draws nothing
    covers: [SB-TURN-2]
    steps:
      - set: { red.at: 201, pirates.201: 1, red.shields: 0, red.recons: 2 }
      - end-turn
      - expect: { red.pilots: 2, red.hand: [], decks.coordinates.size: 8 }

  - name: A Black Hole card is resolved before the next draw
    covers: [SB-TURN-2]
    steps:
      - set: { stage: 1, blue.at: 101, red.recons: 2, decks.coordinates: [black-hole, green] }
      - end-turn
      - expect: { stage: 2, target: black-hole, red.hand: [], decks.coordinates: [green] }
      - flick: { to: target }
      - choose: 201
      - expect: { red.hand: [green], turn: blue }

  - name: Discards come after the draws and before the pirate phase
    covers: [SB-TURN-2, SB-TURN-4]
    with: { rules: { pirate-track: [1] } }
    steps:
      - set: { red.hand: [red, red, red, red, red, red, red], red.recons: 1 }
      - end-turn
      - expect: { question: discard, red.hand.size: 8, pirates: {} }
      - choose: green
      - expect: { red.hand: [red, red, red, red, red, red, red], pirates: { 414: 1 }, turn: blue }

  - name: A pirate that arrives in the pirate phase does no damage that turn
    covers: [SB-TURN-2, SB-TURN-3]
    with: { rules: { pirate-track: [1] } }
    steps:
      - set: { decks.pirates: [red-planet] }
      - end-turn
      - expect: { pirates.401: 1, red.shields: 4 }

  - name: Finishing among one pirate or three costs 1 shield, and only the player whose turn it is
    covers: [SB-TURN-3]
    steps:
      - set: { pirates: { 401: 1, 407: 3 } }
      - end-turn
      - expect: { red.shields: 3, blue.shields: 4 }
      - end-turn
      - expect: { red.shields: 3, blue.shields: 3 }

  - name: Pirates that the ship has left behind or lies next to cost nothing
    covers: [SB-TURN-3]
    steps:
      - set: { pirates: { 401: 1, 201: 2, 304: 3 } }
      - flick: { to: 201 }
      - flick: { to: blue-satellite }
      - end-turn
      - expect: { red.shields: 4 }

  - name: Seven coordinate cards and three bonus cards can be kept together
    covers: [SB-TURN-4]
    steps:
      - set:
          red.hand: [red, red, red, red, blue, blue, blue]
          red.bonus: [spare-plating, spare-plating, spare-plating]
      - end-turn
      - expect: { turn: blue, red.hand.size: 7, red.bonus.size: 3 }

  - name: Event cards count towards the limit of seven
    covers: [SB-TURN-4]
    with: { cards: *cards }
    steps:
      - set: { red.hand: [red, red, red, red, blue, blue, blue, green, field-repairs] }
      - end-turn
      - choose: field-repairs
      - choose: blue
      - expect: { turn: blue, red.hand: [red, red, red, red, blue, blue, green] }

  - name: A fourth bonus card is discarded even when the hand is empty
    covers: [SB-TURN-4]
    with: { cards: *cards }
    steps:
      - set: { red.bonus: [spare-plating, spare-plating, spare-plating, spare-shells] }
      - end-turn
      - choose: spare-plating
      - expect: { turn: blue, red.bonus: [spare-plating, spare-plating, spare-shells] }

  - name: A player over the limit discards only at the end of their own turn
    covers: [SB-TURN-2, SB-TURN-4]
    steps:
      - set: { blue.hand: [red, red, red, red, red, red, red, red] }
      - end-turn
      - expect: { turn: blue, blue.hand.size: 8 }
      - end-turn
      - expect: { turn: red, blue.hand.size: 7 }
