format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: Each player starts with one ship of each kind waiting, from a shared supply
    covers: [SS-SETUP-2, SS-SETUP-4]
    steps:
      - expect: { red.fighter: [waiting], red.dreadnaught: [waiting], red.engineer: [waiting], red.station: [] }
      - expect: { blue.fighter: [waiting], blue.dreadnaught: [waiting], blue.engineer: [waiting], blue.station: [] }
      - expect: { supply.fighter: 3, supply.dreadnaught: 3, supply.engineer: 3, supply.station: 3 }

  - name: The pieces have their printed Move and Map
    covers: [SS-MOVE-1, SS-STATION-1, SS-STATION-2]
    steps:
      - expect: { red.fighter.move: 3, red.dreadnaught.move: 2, red.engineer.move: 1, red.station.move: 0 }
      - expect: { red.fighter.map: 0, red.dreadnaught.map: 1, red.engineer.map: 2, red.station.map: 1 }

  - name: Every resource starts face down, and all 24 Technology cards in the deck
    covers: [SS-SETUP-6, SS-SETUP-7]
    steps:
      - expect: { revealed: [], red.pegs: [], blue.pegs: [], red.hand: [], blue.hand: [], decks.technology.size: 24 }

  - name: Opening hands come off the deck
    covers: [SS-SETUP-7]
    with: { rules: { starting-cards: 2 } }
    steps:
      - expect: { red.hand.size: 2, blue.hand.size: 2, decks.technology.size: 20 }

  - name: A twelfth piece has a base, and a thirteenth has none
    covers: [SS-SETUP-3]
    with: { pieces: { fighter: { supply: 20 } }, cards: { deploy-fighter: { requires: null } } }
    steps:
      - set: { red.fighter: [a1, a2, a3, a4, a5, a6, a7, a8, a9], red.hand: [deploy-fighter, deploy-fighter] }
      - play: deploy-fighter
      - { refuse: { play: deploy-fighter }, because: SS-SETUP-3 }

  - name: A player who is out of pegs cannot map
    covers: [SS-SETUP-3]
    with: { rules: { pegs: 2 } }
    steps:
      - set: { red.pegs: [b2], red.engineer: [e3] }
      - map: d2
      - set: { turn: red }
      - { refuse: { map: d4 }, because: SS-SETUP-3 }

  - name: Blue may go first, and then has the south side
    covers: [SS-SETUP-8, SS-RULING-14]
    with: { rules: { first-player: blue } }
    steps:
      - expect: { turn: blue, first: blue, turn-number: 1 }
      - { refuse: { step: { piece: fighter, to: f11 } }, because: SS-MOVE-5 }
      - step: { piece: fighter, to: f1 }
      - end-turn
      - step: { piece: fighter, to: f11 }
      - expect: { blue.fighter: [f1], red.fighter: [f11] }

  - name: The second player places a free Station before turn 1, even on the opponent's doorstep
    covers: [SS-SETUP-9]
    with: { rules: { free-stations: 1 } }
    steps:
      - expect: { question: free-station, deciding: [blue], turn-number: 0 }
      - refuse: { step: { piece: fighter, to: f1 } }
      - choose: f1
      - expect: { blue.station: [f1], red.station: [], supply.station: 2, question: turn, turn: red, turn-number: 1 }

  - name: The free Station is Red's when Blue goes first
    covers: [SS-SETUP-9]
    with: { rules: { free-stations: 1, first-player: blue } }
    steps:
      - choose: d4
      - expect: { red.station: [d4], blue.station: [], turn: blue, red.pegs: [], revealed: [] }

  - name: The free Station can be turned down, and is not offered again
    covers: [SS-SETUP-9]
    with: { rules: { free-stations: 1 } }
    steps:
      - decline
      - end-turn
      - expect: { blue.station: [], supply.station: 3, question: turn, turn: blue, free-stations: 0 }

  - name: Two free Stations need two squares
    covers: [SS-SETUP-9, SS-STATION-3]
    with: { rules: { free-stations: 2 } }
    steps:
      - choose: c3
      - refuse: { choose: c3 }
      - choose: i9
      - expect: { blue.station: [c3, i9], question: turn, outcome: playing }
