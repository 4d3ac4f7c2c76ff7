# A table of one.
format: 1
scenario: { game: firefly, players: 1, rules: { starting-jobs: 0 } }
playtests:
  - name: One player sets up with no roll, and takes every turn
    covers: [FF-RULING-8]
    steps:
      - choose: cato-venn
      - choose: magpie
      - choose: tallow
      - make-work
      - buy
      - end-turn
      - expect: { question: buy, turn-number: 1 }
      - done
      - expect: { turn: red, round: 2, actions: 2 }

  - name: Chance makes the neighbour's choices
    covers: [FF-RULING-8]
    with: { given: { red.crew: [cato-venn], red.ship: magpie, red.at: tallow } }
    steps:
      - set: { decks.border-nav: [reavers-on-the-hunt] }
      - burn: dust-road
      - expect: { question: fly, cutters: [sorrel] }
