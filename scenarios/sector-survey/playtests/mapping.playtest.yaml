format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: Map 0 reaches only the square underneath
    covers: [SS-MAP-1, SS-MAP-3]
    steps:
      - set: { red.fighter: [d3] }
      - { refuse: { map: d4 }, because: SS-MAP-3 }
      - step: d4
      - map: d4
      - expect: { red.pegs: [d4] }

  - name: Map 1 reaches a diagonal neighbour and its own square, but not two away
    covers: [SS-MAP-1, SS-MAP-3]
    steps:
      - set: { red.dreadnaught: [d4] }
      - { refuse: { map: d6 }, because: SS-MAP-3 }
      - map: d4
      - set: { turn: red, red.dreadnaught: [e5] }
      - map: d6
      - expect: { red.pegs: [d4, d6] }

  - name: Map 2 reaches two squares diagonally, but not three
    covers: [SS-MAP-1, SS-MAP-3]
    steps:
      - set: { red.engineer: [e5] }
      - { refuse: { map: b2 }, because: SS-MAP-3 }
      - step: d4
      - map: b2
      - expect: { red.pegs: [b2] }

  - name: Only a resource can be mapped
    covers: [SS-MAP-3]
    steps:
      - set: { red.fighter: [f6] }
      - { refuse: { map: f6 }, because: SS-MAP-3 }

  - name: A path bends round one enemy in a straight line at no cost
    covers: [SS-MAP-2]
    steps:
      - set: { red.engineer: [d2], blue.fighter: [d3] }
      - map: d4
      - expect: { red.pegs: [d4] }

  - name: One enemy on a diagonal makes the path a step longer
    covers: [SS-MAP-2]
    steps:
      - set: { red.engineer: [b2], blue.fighter: [c3] }
      - { refuse: { map: d4 }, because: SS-MAP-2 }
      - set: { red.engineer.map: 3 }
      - map: d4
      - expect: { red.pegs: [d4] }

  - name: A path slips diagonally between two enemies
    covers: [SS-MAP-2, SS-MOVE-4]
    steps:
      - set: { red.engineer: [b2], blue.fighter: [b3], blue.dreadnaught: [c2] }
      - map: d4
      - expect: { red.pegs: [d4] }

  - name: No Map is long enough for a piece that is hemmed in
    covers: [SS-MAP-2]
    steps:
      - set: { red.engineer: [a1], red.engineer.map: 20, blue.fighter: [a2, b2, b1] }
      - { refuse: { map: d2 }, because: SS-MAP-2 }

  - name: An enemy shields the resource under it until it leaves
    covers: [SS-MAP-4]
    steps:
      - set: { red.engineer: [c3], blue.fighter: [d4] }
      - { refuse: { map: d4 }, because: SS-MAP-4 }
      - end-turn
      - step: d5
      - end-turn
      - map: d4
      - expect: { red.pegs: [d4] }

  - name: A friend neither shields a resource nor bends the path
    covers: [SS-MAP-4, SS-RULING-4]
    steps:
      - set: { red.engineer: [b2], red.dreadnaught: [c3], red.fighter: [d4] }
      - map: { piece: engineer, at: d4 }
      - expect: { red.pegs: [d4] }

  - name: A Scan pegs the resource, turns it face up and draws the top card
    covers: [SS-MAP-5, SS-MAP-8, SS-MAP-9]
    steps:
      - set: { red.fighter: [h4], decks.technology: [engineer-map, fighter-move] }
      - map: h4
      - expect: { red.pegs: [h4], red.gas: 1, red.solid: 0, blue.pegs: [], blue.gas: 0, revealed: [h4] }
      - expect: { red.hand: [engineer-map], blue.hand: [], decks.technology: [fighter-move] }

  - name: Flying over a resource, or stopping on it, reveals nothing
    covers: [SS-MAP-8]
    steps:
      - set: { red.fighter: [d3] }
      - step: d4
      - move: d6
      - end-turn
      - expect: { revealed: [], red.pegs: [] }

  - name: A resource is mapped once, whichever piece tries
    covers: [SS-MAP-6]
    steps:
      - set: { red.fighter: [d4], red.engineer: [c3] }
      - map: { piece: fighter, at: d4 }
      - set: { turn: red }
      - { refuse: { map: { piece: fighter, at: d4 } }, because: SS-MAP-6 }
      - { refuse: { map: { piece: engineer, at: d4 } }, because: SS-MAP-6 }

  - name: The second to map a resource has it too, but gets no card
    covers: [SS-MAP-7, SS-MAP-10]
    steps:
      - set: { red.dreadnaught: [c3], blue.dreadnaught: [e5] }
      - map: d4
      - end-turn
      - map: d4
      - expect: { red.liquid: 1, blue.liquid: 1, red.hand.size: 1, blue.hand: [], decks.technology.size: 23 }

  - name: A face-up resource with no peg earns no card either
    covers: [SS-MAP-10]
    steps:
      - set: { red.fighter: [d4], revealed: [d4] }
      - map: d4
      - expect: { red.pegs: [d4], red.hand: [] }

  - name: The cards for a Scan and for a face-up resource are settings
    covers: [SS-MAP-9, SS-MAP-10]
    with: { rules: { scan-cards: 3, revealed-cards: 1 } }
    steps:
      - set: { red.dreadnaught: [c3], blue.dreadnaught: [e5] }
      - map: d4
      - end-turn
      - map: d4
      - expect: { red.hand.size: 3, blue.hand.size: 1 }

  - name: A turn has one mapping, even after another step
    covers: [SS-RULING-3]
    steps:
      - set: { red.dreadnaught: [c3] }
      - map: d4
      - { refuse: { map: b4 }, because: SS-RULING-3 }
      - step: c4
      - { refuse: { map: b4 }, because: SS-RULING-3 }

  - name: Under the other reading a piece maps all that it reaches
    covers: [SS-RULING-3]
    with: { rules: { mappings-per-turn: 99 } }
    steps:
      - set: { red.dreadnaught: [c3] }
      - map: d4
      - map: b4
      - map: b2
      - expect: { red.pegs: [d4, b4, b2], red.hand.size: 3 }

  - name: A waiting ship must enter before it maps
    covers: [SS-RULING-8]
    steps:
      - { refuse: { map: { piece: engineer, at: f2 } }, because: SS-RULING-8 }
      - step: { piece: engineer, to: f1 }
      - map: f2
      - expect: { red.pegs: [f2] }

  - name: Under the other reading it maps from off the board, with the entries one away
    covers: [SS-RULING-8]
    with: { rules: { waiting-ships-map: true } }
    steps:
      - { refuse: { map: { piece: dreadnaught, at: f2 } }, because: SS-MAP-3 }
      - map: { piece: engineer, at: f2 }
      - expect: { red.pegs: [f2], red.engineer: [waiting] }

  - name: With the deck empty a Scan still pegs, and played cards do not come back
    covers: [SS-RULING-13, SS-TECH-7]
    steps:
      - set: { red.fighter: [d4], decks.technology: [], discards.technology: [deploy-fighter] }
      - map: d4
      - expect: { red.pegs: [d4], revealed: [d4], red.hand: [], outcome: playing }

  - name: Under the other reading an empty deck is made again from the played cards
    covers: [SS-RULING-13]
    with: { decks: { technology: { empty: reshuffle } } }
    steps:
      - set: { red.fighter: [d4], decks.technology: [], discards.technology: [deploy-fighter] }
      - map: d4
      - expect: { red.hand: [deploy-fighter] }
