# Each card is refused one short of each type in turn, and then played.
format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: Fighter +1 Map requires 2 Liquid and 2 Energy
    covers: [SS-TECH-3, SS-TECH-6]
    steps:
      - set: { red.hand: [fighter-map] }
      - set: { red.pegs: [d2, j2, j4] }
      - { refuse: { play: fighter-map }, because: SS-TECH-3 }
      - set: { red.pegs: [d2, d4, j2] }
      - { refuse: { play: fighter-map }, because: SS-TECH-3 }
      - set: { red.pegs: [d2, d4, j2, j4] }
      - play: fighter-map
      - expect: { red.fighter.map: 1, red.fighter.move: 3 }

  - name: Fighter +1 Move requires 2 Gas and 1 Energy
    covers: [SS-TECH-3, SS-TECH-6]
    steps:
      - set: { red.hand: [fighter-move] }
      - set: { red.pegs: [h2, j2] }
      - { refuse: { play: fighter-move }, because: SS-TECH-3 }
      - set: { red.pegs: [h2, h4] }
      - { refuse: { play: fighter-move }, because: SS-TECH-3 }
      - set: { red.pegs: [h2, h4, j2] }
      - play: fighter-move
      - expect: { red.fighter.move: 4, red.fighter.map: 0 }

  - name: Dreadnaught +1 Map requires 2 Solid and 1 Energy
    covers: [SS-TECH-3, SS-TECH-6]
    steps:
      - set: { red.hand: [dreadnaught-map] }
      - set: { red.pegs: [b2, j2] }
      - { refuse: { play: dreadnaught-map }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, b4] }
      - { refuse: { play: dreadnaught-map }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, b4, j2] }
      - play: dreadnaught-map
      - expect: { red.dreadnaught.map: 2, red.dreadnaught.move: 2 }

  - name: Dreadnaught +1 Move requires 1 Solid and 2 Liquid
    covers: [SS-TECH-3, SS-TECH-6]
    steps:
      - set: { red.hand: [dreadnaught-move] }
      - set: { red.pegs: [d2, d4] }
      - { refuse: { play: dreadnaught-move }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, d2] }
      - { refuse: { play: dreadnaught-move }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, d2, d4] }
      - play: dreadnaught-move
      - expect: { red.dreadnaught.move: 3, red.dreadnaught.map: 1 }

  - name: Engineer +1 Map requires 2 Solid and 2 Gas
    covers: [SS-TECH-3, SS-TECH-6]
    steps:
      - set: { red.hand: [engineer-map] }
      - set: { red.pegs: [b2, h2, h4] }
      - { refuse: { play: engineer-map }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, b4, h2] }
      - { refuse: { play: engineer-map }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, b4, h2, h4] }
      - play: engineer-map
      - expect: { red.engineer.map: 3, red.engineer.move: 1 }

  - name: Engineer +1 Move requires 1 Liquid and 2 Gas
    covers: [SS-TECH-3, SS-TECH-6]
    steps:
      - set: { red.hand: [engineer-move] }
      - set: { red.pegs: [h2, h4] }
      - { refuse: { play: engineer-move }, because: SS-TECH-3 }
      - set: { red.pegs: [d2, h2] }
      - { refuse: { play: engineer-move }, because: SS-TECH-3 }
      - set: { red.pegs: [d2, h2, h4] }
      - play: engineer-move
      - expect: { red.engineer.move: 2, red.engineer.map: 2 }

  - name: Deploy Fighter requires 2 Liquid, 4 Gas and 2 Energy
    covers: [SS-TECH-3, SS-TECH-8]
    steps:
      - set: { red.hand: [deploy-fighter] }
      - set: { red.pegs: [d2, h2, h4, h6, h8, j2, j4] }
      - { refuse: { play: deploy-fighter }, because: SS-TECH-3 }
      - set: { red.pegs: [d2, d4, h2, h4, h6, j2, j4] }
      - { refuse: { play: deploy-fighter }, because: SS-TECH-3 }
      - set: { red.pegs: [d2, d4, h2, h4, h6, h8, j2] }
      - { refuse: { play: deploy-fighter }, because: SS-TECH-3 }
      - set: { red.pegs: [d2, d4, h2, h4, h6, h8, j2, j4] }
      - play: deploy-fighter
      - expect: { red.fighter: [waiting, waiting] }

  - name: Deploy Dreadnaught requires 4 Solid, 2 Liquid and 2 Energy
    covers: [SS-TECH-3, SS-TECH-8]
    steps:
      - set: { red.hand: [deploy-dreadnaught] }
      - set: { red.pegs: [b2, b4, b6, d2, d4, j2, j4] }
      - { refuse: { play: deploy-dreadnaught }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, b4, b6, b8, d2, j2, j4] }
      - { refuse: { play: deploy-dreadnaught }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, b4, b6, b8, d2, d4, j2] }
      - { refuse: { play: deploy-dreadnaught }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, b4, b6, b8, d2, d4, j2, j4] }
      - play: deploy-dreadnaught
      - expect: { red.dreadnaught: [waiting, waiting] }

  - name: Deploy Engineer requires 2 Solid, 4 Liquid and 2 Gas
    covers: [SS-TECH-3, SS-TECH-8]
    steps:
      - set: { red.hand: [deploy-engineer] }
      - set: { red.pegs: [b2, d2, d4, d6, d8, h2, h4] }
      - { refuse: { play: deploy-engineer }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, b4, d2, d4, d6, h2, h4] }
      - { refuse: { play: deploy-engineer }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, b4, d2, d4, d6, d8, h2] }
      - { refuse: { play: deploy-engineer }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, b4, d2, d4, d6, d8, h2, h4] }
      - play: deploy-engineer
      - expect: { red.engineer: [waiting, waiting] }

  - name: Deploy Station requires 3 Solid, 3 Gas and 4 Energy
    covers: [SS-TECH-3, SS-STATION-3]
    steps:
      - set: { red.hand: [deploy-station] }
      - set: { red.pegs: [b2, b4, h2, h4, h6, j2, j4, j6, j8] }
      - { refuse: { play: deploy-station }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, b4, b6, h2, h4, j2, j4, j6, j8] }
      - { refuse: { play: deploy-station }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, b4, b6, h2, h4, h6, j2, j4, j6] }
      - { refuse: { play: deploy-station }, because: SS-TECH-3 }
      - set: { red.pegs: [b2, b4, b6, h2, h4, h6, j2, j4, j6, j8] }
      - play: deploy-station
      - choose: f6
      - expect: { red.station: [f6] }
