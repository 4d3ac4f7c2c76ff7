# Tests for the expansion. Run them with `orrery test .`
format: 1
scenario: ./my-game.scenario.yaml
playtests:
  - name: A Fighter on a beacon maps the square beside it
    steps:
      - decline # Blue places no free Station
      - move: { piece: fighter, to: e3 }
      - map: f4
      - expect: { red.pegs: [f4] }

  - name: The Ion Drive needs one Gas
    steps:
      - choose: i9 # Blue's free Station
      - refuse: { play: ion-drive }
      - move: { piece: dreadnaught, to: d1 }
      - map: d2
      - play: ion-drive
      - expect: { red.dreadnaught.move: 4, steps-left: 3 }
