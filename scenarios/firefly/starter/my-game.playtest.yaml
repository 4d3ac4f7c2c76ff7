# Tests for the expansion. Run them with `orrery test .`
format: 1
scenario: ./my-game.scenario.yaml
playtests:
  - name: Joss taps the tanker, and earns by it
    steps:
      - set: { decks.border-nav: [drifting-tanker], dice: [3] }
      - burn: homestead
      - choose: tap-it
      - expect: { roll-total: 6, red.fuel: 7, red.money: 3600 }

  - name: The Scrap Run pays a bonus for a mechanic, who takes a cut
    steps:
      - work: scrap-run
      - mosey: homestead
      - end-turn
      - end-turn
      - work: scrap-run
      - pay-cuts
      - expect: { red.money: 4400, red.solid: [teague] }

  - name: The claim is surveyed, then filed
    steps:
      - set: { dice: [5] }
      - work-goal
      - set: { turn: red, red.at: highmark }
      - refuse: work-goal
      - set: { red.money: 5000 }
      - work-goal
      - expect: { winners: [red] }
