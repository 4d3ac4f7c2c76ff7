format: 1
scenario:
  game: sector-survey
  packs: [../dark-nebula.pack.yaml]
  rules: { first-player: red, free-stations: 0 }
  board:
    spots: { b2: iron-ore, b4: crystal, d2: helium, d4: hydrogen, h2: pure-water, j2: solar-power, j4: solar-power }
playtests:
  - name: Rubble stops steps, mapping paths and Stations
    with: { cards: { deploy-station: { requires: null } } }
    steps:
      - set: { red.engineer: [d5], red.hand: [deploy-station] }
      - refuse: { step: e6 }
      - set: { red.engineer: [d7], tokens.rubble: [c6, d6, e6], red.engineer.map: 3 }
      - { refuse: { map: d4 }, because: SS-MAP-2 }
      - play: deploy-station
      - refuse: { choose: e6 }

  - name: A nebula drains a charge
    steps:
      - set: { red.fighter: [f4], red.charge: 2 }
      - move: f6
      - expect: { red.charge: 2, steps-taken: 2 }
      - step: f7
      - expect: { red.charge: 1 }

  - name: A wormhole leads to the other, with the steps that are left
    steps:
      - set: { red.fighter: [a5] }
      - step: a6
      - expect: { red.fighter: [k6], steps-left: 2 }

  - name: An enemy on the far wormhole closes it
    steps:
      - set: { red.fighter: [a5], blue.fighter: [k6] }
      - step: a6
      - expect: { red.fighter: [a6] }

  - name: A move goes round a token where that takes no more steps
    steps:
      - set: { red.fighter: [a5] }
      - move: a7
      - expect: { red.fighter: [a7], steps-taken: 2 }

  - name: A move that must cross a wormhole ends at the far one
    steps:
      - set: { red.fighter: [a5], blue.fighter: [b6] }
      - move: a7
      - expect: { red.fighter: [k6], steps-taken: 1 }

  - name: An observatory helps only the piece that stands on it
    steps:
      - set: { red.fighter: [c3], red.dreadnaught: [f4] }
      - refuse: { map: { piece: dreadnaught, at: h2 } }
      - step: { piece: fighter, to: c4 }
      - refuse: { map: d4 }
      - step: c3
      - map: d4
      - expect: { red.pegs: [d4] }

  - name: The battery charges on a Scan, and Dark Matter each turn after
    steps:
      - set: { red.fighter: [f6] }
      - map: f6
      - expect: { resources.f6: dark-matter, red.energy: 1, red.charge: 1 }
      - end-turn
      - end-turn
      - expect: { red.charge: 2, blue.charge: 0 }

  - name: Overcharge buys a second mapping
    steps:
      - set: { red.dreadnaught: [c3], red.charge: 3 }
      - refuse: { use: overcharge }
      - map: b2
      - use: overcharge
      - map: b4
      - { refuse: { map: d2 }, because: SS-RULING-3 }
      - expect: { red.pegs: [b2, b4], red.charge: 1 }

  - name: A Probe flies five steps, and a Salvage Rig draws for it
    steps:
      - set: { red.pegs: [b2, h2, d2, d4, j2, j4], red.hand: [salvage-rig, deploy-probe] }
      - play: salvage-rig
      - play: deploy-probe
      - move: { piece: probe, to: d5 }
      - expect: { steps-left: 0, red.in-play: [salvage-rig], red.hand.size: 1 }

  - name: An Afterburner lasts one turn
    steps:
      - set: { red.pegs: [h2], red.hand: [afterburner] }
      - play: afterburner
      - move: { piece: engineer, to: f3 }
      - end-turn
      - end-turn
      - { refuse: { move: { piece: engineer, to: h3 } }, because: SS-MOVE-1 }

  - name: A Spyglass reveals, and a Deep Scan maps from afar without using the turn
    steps:
      - set: { red.pegs: [b2, j2, j4], red.hand: [spyglass, deep-scan], decks.technology: [jammer, jammer] }
      - play: spyglass
      - choose: j10
      - expect: { revealed: [b2, j2, j4, j10], red.pegs.size: 3, red.hand: [deep-scan, jammer] }
      - play: deep-scan
      - choose: j10
      - expect: { red.pegs: [b2, j2, j4, j10], red.hand: [jammer], mappings-left: 1, pieces-used: 0 }

  - name: A Tractor Beam sends a ship back, and cannot shift a Station
    steps:
      - set: { red.pegs: [b2, b4, d2], red.hand: [tractor-beam], blue.station: [h8] }
      - refuse: { play: tractor-beam }
      - set: { blue.fighter: [h8] }
      - play: tractor-beam
      - expect: { blue.fighter: [waiting], blue.station: [h8] }

  - name: A Jammer costs the opponent the card, but not the peg
    steps:
      - set: { blue.pegs: [d2, j2], blue.hand: [jammer], red.fighter: [b2] }
      - map: b2
      - { play: jammer, by: blue }
      - expect: { red.pegs: [b2], red.hand: [], red.charge: 0, blue.hand: [] }

  - name: Victory takes five ships now
    steps:
      - set: { red.deployed.fighter: 2, red.deployed.engineer: 2 }
      - end-turn
      - expect: { outcome: playing }
      - set: { turn: red, red.pegs: [d2, d4, j2, j4], red.hand: [deploy-probe] }
      - play: deploy-probe
      - expect: { outcome: won, winners: [red], reason: four-ships }

  - name: The seventh Energy is a victory of its own
    with: { board: { spots: { j6: solar-power, j8: nuclear-power, j10: nuclear-power, h10: nuclear-power } } }
    steps:
      - set: { red.pegs: [j2, j4, j6, j8, j10, h10], red.fighter: [f6] }
      - map: f6
      - expect: { outcome: won, winners: [red], reason: power-grid }
