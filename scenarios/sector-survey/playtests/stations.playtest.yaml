format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: A Station never moves, whatever is added to Move
    covers: [SS-STATION-1]
    with: { rules: { move-bonus: 2 } }
    steps:
      - set: { red.station: [e5] }
      - { refuse: { step: { piece: station, to: e6 } }, because: SS-STATION-1 }
      - { refuse: { move: { piece: station, to: e7 } }, because: SS-STATION-1 }

  - name: A Station maps its neighbours, as the turn's piece
    covers: [SS-STATION-2, SS-RULING-3]
    steps:
      - set: { red.station: [d5] }
      - { refuse: { map: f4 }, because: SS-MAP-3 }
      - map: d4
      - expect: { red.pegs: [d4], red.hand.size: 1 }
      - { refuse: { step: { piece: fighter, to: f1 } }, because: SS-TURN-2 }

  - name: A Station goes on any square but another Station's, and can map at once
    covers: [SS-STATION-3, SS-RULING-7]
    with: &free { cards: { deploy-station: { requires: null } } }
    steps:
      - set: { red.station: [a1], blue.station: [k11], red.hand: [deploy-station] }
      - play: deploy-station
      - refuse: { choose: a1 }
      - refuse: { choose: k11 }
      - refuse: decline
      - choose: f10
      - map: f10
      - expect: { red.station: [a1, f10], red.pegs: [f10], supply.station: 0 }

  - name: A Station leaves its owner's ship where it is
    covers: [SS-STATION-4, SS-RULING-4]
    with: *free
    steps:
      - set: { red.fighter: [e5], red.hand: [deploy-station] }
      - play: deploy-station
      - choose: e5
      - expect: { red.fighter: [e5], red.station: [e5] }

  - name: Under the other reading it cannot go on its owner's ship
    covers: [SS-RULING-4]
    with: { <<: *free, rules: { friends-share: false } }
    steps:
      - set: { red.fighter: [e5], red.hand: [deploy-station] }
      - play: deploy-station
      - refuse: { choose: e5 }

  - name: A Station evicts every enemy on its square and none beside it
    covers: [SS-STATION-4, SS-RULING-4]
    with: *free
    steps:
      - set:
          {
            blue.fighter: [d4],
            blue.engineer: [d4],
            blue.dreadnaught: [d5],
            blue.pegs: [d4],
            red.hand: [deploy-station],
          }
      - play: deploy-station
      - choose: d4
      - expect: { blue.fighter: [waiting], blue.engineer: [waiting], blue.dreadnaught: [d5], blue.pegs: [d4] }

  - name: An evicted ship waits with the deployed ones, enters as they do, and is not a new ship
    covers: [SS-STATION-4, SS-RULING-2, SS-RULING-9]
    with: { cards: { deploy-station: { requires: null }, deploy-fighter: { requires: null } } }
    steps:
      - set: { blue.fighter: [e5], red.hand: [deploy-station], blue.hand: [deploy-fighter] }
      - play: deploy-station
      - choose: e5
      - end-turn
      - play: deploy-fighter
      - expect: { blue.fighter: [waiting, waiting] }
      - { refuse: { step: { piece: fighter, to: e6 } }, because: SS-MOVE-5 }
      - step: { piece: fighter, to: e11 }
      - expect: { blue.fighter: [e11, waiting], steps-left: 2, blue.deployed: 1 }

  - name: Waiting ships are not in the Home Zone's way, and cannot be evicted from it
    covers: [SS-RULING-2]
    with: *free
    steps:
      - set: { red.fighter: [f10], red.hand: [deploy-station] }
      - step: f11
      - play: deploy-station
      - refuse: { choose: waiting }
      - choose: e11
      - expect: { red.squares: [f11, e11], blue.squares: [], blue.fighter: [waiting] }

  - name: A Station blocks enemy steps and bends enemy paths
    covers: [SS-STATION-5]
    steps:
      - set: { red.engineer: [b2], red.dreadnaught: [d4], blue.station: [c3] }
      - { refuse: { step: { piece: engineer, to: c3 } }, because: SS-STATION-5 }
      - { refuse: { move: { piece: dreadnaught, to: b2 } }, because: SS-MOVE-1 }
      - { refuse: { map: { piece: engineer, at: d4 } }, because: SS-MAP-2 }

  - name: A Station shields the resource under it
    covers: [SS-STATION-5, SS-MAP-4]
    steps:
      - set: { red.engineer: [c3], blue.station: [d4] }
      - { refuse: { map: d4 }, because: SS-MAP-4 }

  - name: A Station in use has no steps left, even with a bonus to Move
    covers: [SS-STATION-1]
    with: { rules: { move-bonus: 2 } }
    steps:
      - set: { red.station: [c3] }
      - map: d4
      - expect: { active: station, steps-left: 0 }
