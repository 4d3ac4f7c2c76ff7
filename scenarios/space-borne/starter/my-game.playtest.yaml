# Tests for the expansion. Run them with `orrery test .`
format: 1
scenario: ./my-game.scenario.yaml
playtests:
  - name: The Solar Sail trades a shield for an action
    steps:
      - flick: { to: solar-sail }
      - expect: { red.at: 201, red.shields: 3, red.actions: 4 }

  - name: The Lucky Wrench works best on a planet
    steps:
      - set: { red.shields: 0 }
      - play: lucky-wrench
      - expect: { red.shields: 3, red.bonus: [] }
