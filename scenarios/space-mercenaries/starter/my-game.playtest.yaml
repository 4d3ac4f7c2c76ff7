# Tests for the expansion. Run them with `orrery test .`
format: 1
scenario: ./my-game.scenario.yaml
playtests:
  - name: The Scatter Gun hits a ship that is off its line
    steps:
      - { buy: scatter-gun, by: red }
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - set: { asteroids: [], purple.at: b2, red.dice: [2], purple.dice: [1] }
      - { program: { slots: [{ scatter-gun: north }] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 4 }

  - name: The Solar Flare gives energy for the next turn
    steps:
      - set: { phase: program, asteroids: [], red.at: c2, red.dice: [1, 1], purple.dice: [1, 1] }
      - { program: { slots: [north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: c3, red.energy-bonus: 1 }
