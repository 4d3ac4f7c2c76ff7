format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: A hand has no limit
    covers: [SS-TECH-1]
    with: { rules: { scan-cards: 24 } }
    steps:
      - set: { red.fighter: [d4] }
      - map: d4
      - end-turn
      - end-turn
      - expect: { red.hand.size: 24, question: turn, turn: red }

  - name: Cards are played before, during and after a move, all on the same pegs
    covers: [SS-TECH-2, SS-TECH-4]
    steps:
      - set:
          red.pegs: [d2, d4, h2, h4, j2, j4]
          red.hand: [fighter-map, fighter-map, engineer-move, engineer-move]
          red.dreadnaught: [a5]
      - play: fighter-map
      - play: engineer-move
      - step: a6
      - play: fighter-map
      - step: a7
      - play: engineer-move
      - expect: { red.hand: [], red.pegs: [d2, d4, h2, h4, j2, j4], red.liquid: 2, turn: red }

  - name: More of one type does not make up for another, and the opponent's pegs do not count
    covers: [SS-TECH-3]
    steps:
      - set: { red.pegs: [d2, d4, d6, d8, j2], blue.pegs: [j4, j6], red.hand: [fighter-map] }
      - { refuse: { play: fighter-map }, because: SS-TECH-3 }
      - set: { red.pegs: [d2, d4, d6, d8, j2, j4] }
      - play: fighter-map

  - name: A card must be in hand
    steps:
      - set: { red.pegs: [d2, d4, j2, j4], blue.hand: [fighter-map] }
      - refuse: { play: fighter-map }

  - name: An Upgrade stays face up, and improves that player's ships of that kind alone
    covers: [SS-TECH-5, SS-TECH-6]
    steps:
      - set: { red.pegs: [d2, d4, j2, j4], red.hand: [fighter-map], red.fighter: [c7] }
      - play: fighter-map
      - end-turn
      - end-turn
      - expect: { red.in-play: [fighter-map], blue.in-play: [], discards.technology: [] }
      - expect: { red.fighter.map: 1, red.fighter.move: 3, red.dreadnaught.map: 1, blue.fighter.map: 0 }
      - map: b8
      - expect: { red.solid: 1 }

  - name: A ship that is deployed later has the Upgrade too
    covers: [SS-TECH-6]
    steps:
      - set:
          { red.pegs: [d2, d4, h2, h4, h6, h8, j2, j4], red.hand: [fighter-move, deploy-fighter], red.fighter: [a11] }
      - play: fighter-move
      - play: deploy-fighter
      - move: { piece: fighter, from: waiting, to: f4 }
      - expect: { red.fighter: [a11, f4] }

  - name: A Deployment adds one waiting ship, and leaves the game
    covers: [SS-TECH-7, SS-TECH-8]
    steps:
      - set: { red.pegs: [d2, d4, h2, h4, h6, h8, j2, j4], red.hand: [deploy-fighter], red.fighter: [e5] }
      - play: deploy-fighter
      - expect: { red.fighter: [e5, waiting], blue.fighter: [waiting], supply.fighter: 2, red.deployed.fighter: 1 }
      - expect: { red.hand: [], red.in-play: [], discards.technology: [deploy-fighter], decks.technology.size: 24 }

  - name: A card is played straight after it is drawn, on the peg that drew it
    covers: [SS-RULING-5]
    steps:
      - set: { red.pegs: [d2, d4, j2], red.fighter: [j4], decks.technology: [fighter-map] }
      - map: j4
      - play: fighter-map
      - expect: { red.fighter.map: 1 }

  - name: No card is played in the opponent's turn
    covers: [SS-RULING-5]
    steps:
      - set: { blue.pegs: [d2, d4, j2, j4], blue.hand: [fighter-map] }
      - { refuse: { play: fighter-map, by: blue }, because: SS-RULING-5 }
      - end-turn
      - play: fighter-map

  - name: Under the other reading a Station can evict a ship in the middle of its move
    covers: [SS-RULING-5]
    with: { rules: { cards-any-time: true } }
    steps:
      - set: { blue.pegs: [b2, b4, b6, h2, h4, h6, j2, j4, j6, j8], blue.hand: [deploy-station], red.fighter: [e5] }
      - step: e6
      - { play: deploy-station, by: blue }
      - choose: e6
      - expect: { red.fighter: [waiting], blue.station: [e6], turn: red, steps-left: 2 }

  - name: No card is played while a Station waits for its square
    covers: [SS-TECH-2]
    steps:
      - set: { red.pegs: [b2, b4, b6, h2, h4, h6, j2, j4, j6, j8], red.hand: [deploy-station, fighter-move] }
      - play: deploy-station
      - { refuse: { play: fighter-move }, because: SS-TECH-2 }

  - name: Upgrades add up, and lengthen a move that is under way
    covers: [SS-RULING-6]
    steps:
      - set: { red.pegs: [h2, h4, j2], red.hand: [fighter-move, fighter-move], red.fighter: [a5] }
      - move: d5
      - play: fighter-move
      - play: fighter-move
      - expect: { red.fighter.move: 5, steps-left: 2, red.in-play: [fighter-move, fighter-move] }
      - move: f5

  - name: Under another reading a second copy cannot be played
    covers: [SS-RULING-6]
    with: { rules: { upgrades-stack: false } }
    steps:
      - set: { red.pegs: [d2, h2, h4, j2], red.hand: [fighter-move, fighter-move, engineer-move] }
      - play: fighter-move
      - { refuse: { play: fighter-move }, because: SS-RULING-6 }
      - play: engineer-move

  - name: Under another reading Upgrades come before the move
    covers: [SS-RULING-6]
    with: { rules: { upgrades-mid-move: false } }
    steps:
      - set: { red.pegs: [h2, h4, j2], red.hand: [fighter-move, fighter-move], red.fighter: [a5] }
      - play: fighter-move
      - step: b5
      - { refuse: { play: fighter-move }, because: SS-RULING-6 }

  - name: A new ship acts at once if no piece has, and not otherwise
    covers: [SS-RULING-7]
    steps:
      - set:
          { red.pegs: [d2, d4, h2, h4, h6, h8, j2, j4], red.hand: [deploy-fighter, deploy-fighter], red.fighter: [a11] }
      - play: deploy-fighter
      - step: { piece: fighter, to: f1 }
      - play: deploy-fighter
      - { refuse: { step: { piece: fighter, from: waiting, to: d1 } }, because: SS-TURN-2 }
      - expect: { red.fighter: [a11, f1, waiting] }

  - name: Under the other reading a new ship waits a turn
    covers: [SS-RULING-7]
    with: { rules: { new-pieces-act: false } }
    steps:
      - set: { red.pegs: [d2, d4, h2, h4, h6, h8, j2, j4], red.hand: [deploy-fighter], red.fighter: [a11] }
      - play: deploy-fighter
      - { refuse: { step: { piece: fighter, from: waiting, to: f1 } }, because: SS-RULING-7 }
      - end-turn
      - end-turn
      - step: { piece: fighter, from: waiting, to: f1 }

  - name: The last figure can be deployed, and then the opponent has none
    covers: [SS-RULING-13, SS-SETUP-2]
    with: { cards: { deploy-fighter: { requires: null } } }
    steps:
      - set: { red.fighter: [a1, a2, a3], red.hand: [deploy-fighter], blue.hand: [deploy-fighter] }
      - play: deploy-fighter
      - end-turn
      - { refuse: { play: deploy-fighter }, because: SS-RULING-13 }
      - expect: { supply.fighter: 0, blue.hand: [deploy-fighter] }

  - name: A discount comes off each type
    with: { rules: { discount: 1 } }
    steps:
      - set: { red.pegs: [d2], red.hand: [fighter-map] }
      - { refuse: { play: fighter-map }, because: SS-TECH-3 }
      - set: { red.pegs: [d2, j2] }
      - play: fighter-map
