format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: Four of three types is not enough, however many the pegs
    covers: [SS-WIN-1]
    steps:
      - set: { red.pegs: [b2, b4, b6, b8, b10, d2, d4, d6, d8, d10, h2, h4, h6, h8, j2, j4, j6], red.engineer: [i9] }
      - map: h10
      - expect: { red.pegs.size: 18, outcome: playing }
      - set: { turn: red }
      - map: j8
      - expect: { outcome: won, winners: [red], reason: every-type }

  - name: With a fifth type, every type means all five
    covers: [SS-WIN-1]
    with:
      rules: { survey-size: 1 }
      resource-types: { exotic: {} }
      resources: { monolith: { type: exotic, count: 0 } }
      board: { spots: { f6: monolith } }
    steps:
      - set: { red.pegs: [b2, d2, h2], red.engineer: [f5] }
      - map: f4
      - expect: { red.surveyed-types: 4, outcome: playing }
      - set: { turn: red }
      - map: f6
      - expect: { outcome: won, reason: every-type }

  - name: Six of one type and five of another plays on, and the sixth wins though the opponent has it too
    covers: [SS-WIN-2, SS-MAP-7]
    steps:
      - set:
          { turn: blue, blue.pegs: [b2, b4, b6, b8, b10, d2, d4, d6, d8, d10], red.pegs: [f10], blue.dreadnaught: [f9] }
      - map: f8
      - expect: { blue.solid: 6, blue.liquid: 5, outcome: playing }
      - set: { turn: blue }
      - map: f10
      - expect: { outcome: won, winners: [blue], reason: two-types }

  - name: The fourth deployed ship wins, and the starting three do not count
    covers: [SS-WIN-3]
    with: &free
      cards:
        deploy-fighter: { requires: null }
        deploy-dreadnaught: { requires: null }
        deploy-engineer: { requires: null }
        deploy-station: { requires: null }
    steps:
      - set: { red.hand: [deploy-fighter, deploy-fighter, deploy-engineer, deploy-engineer] }
      - play: deploy-fighter
      - play: deploy-fighter
      - play: deploy-engineer
      - expect: { red.deployed: 3, outcome: playing }
      - play: deploy-engineer
      - expect: { outcome: won, winners: [red], reason: four-ships }

  - name: One more of each ship wins, and the third is the Dreadnaught
    covers: [SS-WIN-4, SS-RULING-1]
    with: *free
    steps:
      - set: { red.hand: [deploy-fighter, deploy-dreadnaught, deploy-engineer] }
      - play: deploy-fighter
      - play: deploy-engineer
      - expect: { outcome: playing }
      - play: deploy-dreadnaught
      - expect: { outcome: won, winners: [red], reason: mixed-fleet }

  - name: A Station does not stand for the Dreadnaught
    covers: [SS-WIN-4, SS-RULING-1]
    with: *free
    steps:
      - set: { red.hand: [deploy-fighter, deploy-station, deploy-engineer] }
      - play: deploy-fighter
      - play: deploy-engineer
      - play: deploy-station
      - choose: f6
      - expect: { outcome: playing }

  - name: The Dreadnaught needs both the others, and the opponent's do not count
    covers: [SS-WIN-4]
    with: *free
    steps:
      - set: { red.hand: [deploy-fighter, deploy-dreadnaught], blue.hand: [deploy-dreadnaught, deploy-engineer] }
      - play: deploy-fighter
      - play: deploy-dreadnaught
      - end-turn
      - play: deploy-dreadnaught
      - play: deploy-engineer
      - expect: { outcome: playing }

  - name: The first player wins with both Station cards, once the second is placed
    covers: [SS-WIN-5]
    with: *free
    steps:
      - set: { red.hand: [deploy-station, deploy-station] }
      - play: deploy-station
      - choose: a1
      - play: deploy-station
      - expect: { outcome: playing }
      - choose: a2
      - expect: { outcome: won, winners: [red], reason: two-stations }

  - name: A Station from a card is a ship, and the free one is not
    covers: [SS-RULING-9, SS-WIN-3]
    with: { <<: *free, rules: { free-stations: 1 } }
    steps:
      - choose: f6
      - set: { turn: blue, blue.hand: [deploy-fighter, deploy-fighter, deploy-fighter, deploy-station] }
      - play: deploy-fighter
      - play: deploy-fighter
      - play: deploy-fighter
      - expect: { blue.deployed: 3, outcome: playing }
      - play: deploy-station
      - choose: a1
      - expect: { outcome: won, winners: [blue], reason: four-ships }

  - name: Under the other reading no Station is a ship
    covers: [SS-RULING-9]
    with: { <<: *free, rules: { stations-are-ships: false } }
    steps:
      - set: { red.deployed.fighter: 3, red.hand: [deploy-station] }
      - play: deploy-station
      - choose: a1
      - expect: { red.deployed: 3, outcome: playing }

  - name: A winning card stops the game in the middle of a move
    covers: [SS-RULING-10]
    with: *free
    steps:
      - set: { red.deployed.fighter: 3, red.hand: [deploy-engineer, deploy-station], red.fighter: [e5] }
      - step: e6
      - play: deploy-engineer
      - expect: { outcome: won, winners: [red] }
      - refuse: { step: e7 }
      - refuse: { play: deploy-station }
      - refuse: end-turn

  - name: Under the other reading a victory waits for the end of the turn
    covers: [SS-RULING-10]
    with: { <<: *free, goals: { four-ships: { when: turn-end } } }
    steps:
      - set: { red.deployed.fighter: 3, red.hand: [deploy-engineer] }
      - play: deploy-engineer
      - expect: { outcome: playing }
      - end-turn
      - expect: { outcome: won, winners: [red] }

  - name: The twenty-ninth quiet turn plays on, and the thirtieth counts though a ship moved
    covers: [SS-RULING-12]
    steps:
      - set: { red.pegs: [b2], quiet-turns: 28 }
      - end-turn
      - expect: { quiet-turns: 29, outcome: playing }
      - step: { piece: fighter, to: f11 }
      - end-turn
      - expect: { outcome: won, winners: [red], reason: most-pegs }

  - name: Level pegs draw
    covers: [SS-RULING-12]
    steps:
      - set: { red.pegs: [b2], blue.pegs: [j10], quiet-turns: 29 }
      - end-turn
      - expect: { outcome: drawn, winners: [], reason: equal-pegs }

  - name: Any new peg starts the count again, and its own turn is not counted
    covers: [SS-RULING-12]
    steps:
      - set: { blue.pegs: [d4], red.fighter: [d4], quiet-turns: 29 }
      - map: d4
      - end-turn
      - expect: { quiet-turns: 0, outcome: playing }
      - end-turn
      - expect: { quiet-turns: 1 }

  - name: Without the ruling a stalled game goes on, until it is abandoned
    covers: [SS-RULING-12]
    with: { goals: { most-pegs: null, equal-pegs: null }, rules: { turn-limit: 2 } }
    steps:
      - set: { red.pegs: [b2], quiet-turns: 29 }
      - end-turn
      - expect: { stalled: true, outcome: playing }
      - end-turn
      - expect: { outcome: abandoned, reason: turn-limit }
