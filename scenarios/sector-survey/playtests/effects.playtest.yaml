format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: An effect maps a hidden resource as a Scan, but not one under an enemy
    with:
      cards: { trial: { deck: technology, effect: [{ map: { at: j10 } }, { map: { at: b10 } }] } }
    steps:
      - set: { red.hand: [trial], blue.fighter: [b10], decks.technology: [fighter-map, fighter-map] }
      - play: trial
      - expect: { red.pegs: [j10], revealed: [j10], red.hand: [fighter-map] }

  - name: A peg that is removed leaves its resource face up, to be mapped again for no card
    with:
      cards: { trial: { deck: technology, effect: [{ remove-peg: { at: d4, who: each-other } }] } }
    steps:
      - set: { red.hand: [trial], red.pegs: [d4], blue.pegs: [d4], blue.fighter: [d4] }
      - play: trial
      - expect: { red.pegs: [d4], blue.pegs: [], blue.liquid: 0, revealed: [d4] }
      - end-turn
      - map: d4
      - expect: { blue.liquid: 1, blue.hand: [] }

  - name: A warp needs a ship in use, and costs no step
    with:
      cards: { trial: { deck: technology, effect: [{ warp: { to: f6 } }] } }
    steps:
      - set: { red.hand: [trial] }
      - refuse: { play: trial }
      - step: { piece: fighter, to: f1 }
      - play: trial
      - expect: { red.fighter: [f6], steps-left: 2 }

  - name: An effect that deploys more than the supply has gives what there is
    with:
      cards: { trial: { deck: technology, effect: [{ deploy: { piece: fighter, amount: 5 } }] } }
    steps:
      - set: { red.hand: [trial] }
      - play: trial
      - expect: { red.fighter.size: 4, red.deployed: 3, supply.fighter: 0 }

  - name: A step that is cancelled is spent, and ends the move
    with:
      abilities: [{ before: step, if: { fact: event.at, is: c3 }, effect: [cancel] }]
    steps:
      - set: { red.fighter: [a1] }
      - move: d4
      - expect: { red.fighter: [b2], steps-left: 1 }

  - name: A ship that is recalled in the middle of a move enters again with the steps that are left
    with:
      tokens: { mine: { abilities: [{ when: step, effect: [{ recall: { at: here } }] }] } }
      board: { tokens: { b2: mine } }
    steps:
      - set: { red.fighter: [a1] }
      - move: d4
      - expect: { red.fighter: [waiting], steps-left: 2 }
      - move: f2

  - name: An effect cannot tell what a face-down resource is
    with:
      counters: { found: {} }
      cards: { trial: { deck: technology, effect: [{ set: { found: { count: { tile: solid } } } }] } }
    steps:
      - set: { red.hand: [trial], revealed: [b2, b4, d2] }
      - play: trial
      - expect: { found: 2 }

  - name: A kind's abilities hold only for a player who has one
    with:
      pieces: { station: { abilities: [{ modify: { rule: scan-cards, by: 1 } }] } }
    steps:
      - set: { red.station: [c3], blue.fighter: [j10] }
      - map: b2
      - end-turn
      - map: j10
      - expect: { red.hand.size: 2, blue.hand.size: 1 }

  - name: A bonus can be for one kind of ship
    with:
      abilities: [{ if: { fact: active, is: engineer }, modify: { rule: move-bonus, by: 2 } }]
    steps:
      - { refuse: { move: { piece: dreadnaught, to: f3 } }, because: SS-MOVE-1 }
      - move: { piece: engineer, to: f3 }
