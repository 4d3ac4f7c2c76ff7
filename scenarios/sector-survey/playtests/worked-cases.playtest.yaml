format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: "Worked case 1: a Fighter steps round three enemies, and between two"
    covers: [SS-MOVE-2, SS-MOVE-3, SS-MOVE-4]
    steps:
      - set: { red.fighter: [e5], blue.engineer: [e4], blue.fighter: [f5], blue.dreadnaught: [f6] }
      - { refuse: { step: e4 }, because: SS-MOVE-3 }
      - { refuse: { step: f5 }, because: SS-MOVE-3 }
      - { refuse: { step: f6 }, because: SS-MOVE-3 }
      - step: e6
      - expect: { red.fighter: [e6], steps-taken: 1 }
      - set: { turn: red, red.fighter: [e5] }
      - step: d6
      - expect: { red.fighter: [d6], steps-taken: 1 }
      - set: { turn: red, red.fighter: [e5] }
      - step: d5
      - expect: { red.fighter: [d5], steps-taken: 1 }
      - set: { turn: red, red.fighter: [e5] }
      - step: d4
      - expect: { red.fighter: [d4], steps-taken: 1 }
      - set: { turn: red, red.fighter: [e5] }
      - step: f4
      - expect: { red.fighter: [f4], steps-taken: 1 }
      - set: { turn: red, red.fighter: [e5] }
      - move: e3
      - expect: { red.fighter: [e3], steps-taken: 2 }

  - name: "Worked case 2: a mapping path bends round two enemies"
    covers: [SS-MAP-2, SS-MAP-3]
    steps:
      - set: { red.engineer: [b5], blue.fighter: [c5], blue.dreadnaught: [c4] }
      - { refuse: { map: d4 }, because: SS-MAP-2 }
      - set: { red.engineer.map: 3 }
      - map: d4
      - expect: { red.pegs: [d4], red.engineer: [b5] }

  - name: "Worked case 3: Fighter +1 Map requires two Energy and two Liquid, and spends none"
    covers: [SS-TECH-3, SS-TECH-4, SS-TECH-6]
    steps:
      - set: { red.pegs: [j2, d4, d2], red.hand: [fighter-map] }
      - { refuse: { play: fighter-map }, because: SS-TECH-3 }
      - set: { red.pegs: [j2, j4, d4, d2] }
      - play: fighter-map
      - expect: { red.fighter.map: 1, blue.fighter.map: 0, red.pegs: [j2, j4, d4, d2] }

  - name: "Worked case 4: a Fighter maps on its way, and then covers a resource"
    covers: [SS-MOVE-7, SS-MAP-4, SS-MAP-9]
    steps:
      - set: { red.fighter: [c1], blue.engineer: [d5] }
      - step: { piece: fighter, to: d2 }
      - map: d2
      - step: d3
      - step: d4
      - expect: { red.fighter: [d4], red.pegs: [d2], red.hand.size: 1 }
      - end-turn
      - { refuse: { map: d4 }, because: SS-MAP-4 }

  - name: "Worked case 5: a Dreadnaught enters and maps what the opponent has mapped"
    covers: [SS-MOVE-5, SS-MAP-7, SS-MAP-10]
    steps:
      - set: { blue.pegs: [f2] }
      - step: { piece: dreadnaught, to: f1 }
      - map: f2
      - expect: { red.pegs: [f2], blue.pegs: [f2], red.hand: [], steps-left: 1 }

  - name: "Worked case 6: one Station evicts a Fighter, and the second wins"
    covers: [SS-STATION-4, SS-WIN-5]
    with: { rules: { free-stations: 1 } }
    steps:
      - choose: f6
      - set:
          turn: blue
          blue.pegs: [b2, b4, b6, h2, h4, h6, j2, j4, j6, j8]
          blue.hand: [deploy-station, deploy-station]
          red.fighter: [e5]
      - play: deploy-station
      - choose: e5
      - expect: { red.fighter: [waiting], blue.station: [f6, e5], outcome: playing }
      - play: deploy-station
      - choose: a1
      - expect: { outcome: won, winners: [blue], reason: two-stations }

  - name: "Worked case 7: the fourth Energy wins at once"
    covers: [SS-WIN-1, SS-RULING-10]
    steps:
      - set:
          red.pegs: [b2, b4, b6, b8, d2, d4, d6, d8, h2, h4, h6, h8, h10, j2, j4, j6]
          red.fighter: [j8]
      - expect: { red.solid: 4, red.liquid: 4, red.gas: 5, red.energy: 3, outcome: playing }
      - map: j8
      - expect: { outcome: won, winners: [red], reason: every-type, red.hand: [] }

  - name: "Worked case 8: the thirtieth quiet turn gives the game to most pegs"
    covers: [SS-RULING-11, SS-RULING-12]
    steps:
      - set:
          red.pegs: [b2, b4, d2, d4, h2, h4, j2]
          blue.pegs: [b8, b10, d8, d10, h8, h10, j8, j10, f10]
          quiet-turns: 29
      - end-turn
      - expect: { outcome: won, winners: [blue], reason: most-pegs }
