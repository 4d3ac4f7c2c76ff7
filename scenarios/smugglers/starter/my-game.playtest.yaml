# Tests for the expansion. Run them with `orrery test .`
format: 1
scenario: ./my-game.scenario.yaml
playtests:
  - name: The Derelict pays whoever stops there
    steps:
      - set: { decks.destiny: [calm] }
      - draw
      - move: G-041
      - expect: { red.credits: 1100 }

  - name: The Afterburner trades credits for movement, once a turn
    steps:
      - set: { decks.destiny: [calm] }
      - draw
      - use: afterburner
      - expect: { movement: 5, red.credits: 700 }
      - refuse: { use: afterburner }
