# Mines, Energy Nodes, Ionic Satellites and Controlled Meteors.
format: 1
scenario: ./open.scenario.yaml
playtests:
  - name: An attack destroys every kind of token, and carries on
    covers: [SM-TOKEN-1]
    steps:
      - set: { red.items: [laser-cannon], purple.at: e1, purple.tokens.mine: [b1], purple.tokens.energy-node: [c1] }
      - set: { purple.tokens.ionic-satellite: [d1], purple.tokens.controlled-meteor: [a3] }
      - { program: { slots: [{ laser-cannon: east }, { laser-cannon: north }] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 3, tokens.mine: [], tokens.energy-node: [], tokens.ionic-satellite: [] }
      - expect: { tokens.controlled-meteor: [] }

  - name: A shot destroys the firer's own tokens, but none behind what it hits
    covers: [SM-RULING-10]
    steps:
      - set: { red.items: [laser-cannon], purple.at: c1, red.tokens.mine: [b1, d1] }
      - { program: { slots: [{ laser-cannon: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.tokens.mine: [d1] }

  - name: Under the other reading, it spares them
    covers: [SM-RULING-10]
    with: { rules: { shots-spare-own-tokens: true } }
    steps:
      - set: { red.items: [laser-cannon], red.tokens.mine: [b1], purple.tokens.mine: [c1] }
      - { program: { slots: [{ laser-cannon: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { tokens.mine: [b1] }

  - name: A moved asteroid destroys the tokens that it crosses
    covers: [SM-TOKEN-1]
    steps:
      - set: { red.items: [move-asteroid], asteroids: [e1], purple.tokens.mine: [c1] }
      - { program: { slots: [{ move-asteroid: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { asteroids: [b1], tokens.mine: [] }

  - name: A Mine deals 1 and is removed
    covers: [SM-TOKEN-2]
    steps:
      - set: { red.items: [mine], purple.at: c2 }
      - { program: { slots: [{ mine: north-east }] }, by: red }
      - { program: { slots: [blank, west, east, west] }, by: purple }
      - expect: { purple.at: b2, purple.shields: 3, tokens.mine: [] }

  - name: A ship touches each token that it enters, its own too, and moves on
    covers: [SM-RULING-12]
    steps:
      - set: { red.items: [turbo-engines], red.tokens.mine: [b1], purple.tokens.mine: [c1] }
      - { program: { slots: [{ turbo-engines: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: c1, red.shields: 2, tokens.mine: [] }

  - name: Under the other reading, a ship is safe from its own
    covers: [SM-RULING-12]
    with: { rules: { touches-own-tokens: false } }
    steps:
      - set: { red.items: [turbo-engines], red.tokens.mine: [b1], purple.tokens.mine: [c1] }
      - { program: { slots: [{ turbo-engines: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: c1, red.shields: 3, tokens.mine: [b1] }

  - name: A token needs an empty square on the board
    covers: [SM-RULING-11]
    steps:
      - set: { red.items: [mine], asteroids: [a2], purple.at: b1, purple.tokens.energy-node: [b2] }
      - { program: { slots: [{ mine: north }, { mine: east }, { mine: north-east }, { mine: west }] }, by: red }
      - { program: {}, by: purple }
      - expect: { tokens.mine: [], purple.shields: 4 }

  - name: An Energy Node gives its owner 1 energy, from the next turn
    covers: [SM-TOKEN-3, SM-RULING-15]
    steps:
      - set: { red.items: [energy-node], red.dice: [2, 2] }
      - { program: { slots: [{ energy-node: east }, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 3, red.energy-bonus: 1, purple.energy-bonus: 0 }
      - { program: { slots: [north, north, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 3, red.energy-bonus: 1 }

  - name: A Node that is lost in a turn has already paid for it
    covers: [SM-TOKEN-3, SM-RULING-15]
    steps:
      - set: { red.tokens.energy-node: [e4], red.dice: [1, 1] }
      - { program: { slots: [blank, north, north] }, by: red }
      - { program: { slots: [south] }, by: purple }
      - expect: { red.shields: 4, red.energy-bonus: 0 }

  - name: A fourth Node fails, whatever the others have
    covers: [SM-TOKEN-4]
    steps:
      - set: { red.items: [energy-node], red.tokens.energy-node: [c3, c4], purple.tokens.energy-node: [d4] }
      - { program: { slots: [{ energy-node: north }, { energy-node: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.tokens.energy-node: [c3, c4, a2], red.energy-bonus: 3 }

  - name: A third Satellite fails
    covers: [SM-TOKEN-4]
    steps:
      - set: { red.items: [ionic-satellite] }
      - {
          program: { slots: [{ ionic-satellite: north }, { ionic-satellite: east }, { ionic-satellite: north-east }] },
          by: red,
        }
      - { program: {}, by: purple }
      - expect: { red.tokens.ionic-satellite: [a2, b1] }

  - name: Contact destroys a Node or a Satellite, and does no harm
    covers: [SM-TOKEN-5]
    steps:
      - set: { purple.tokens.energy-node: [a2], purple.tokens.ionic-satellite: [a3] }
      - { program: { slots: [north, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: a3, red.shields: 4, tokens.energy-node: [], tokens.ionic-satellite: [] }

  - name: A Satellite deals 1 through asteroids, up to 3 squares away
    covers: [SM-TOKEN-6]
    steps:
      - set: { red.items: [ionic-satellite], red.tokens.ionic-satellite: [a5], asteroids: [b5], purple.at: d5 }
      - { program: { slots: [{ ionic-satellite: fire-east }, { ionic-satellite: fire-east }] }, by: red }
      - { program: { slots: [blank, east] }, by: purple }
      - expect: { purple.shields: 3 }

  - name: Two Satellites fire together for one cost
    covers: [SM-TOKEN-7]
    steps:
      - set: { red.items: [ionic-satellite], red.tokens.ionic-satellite: [b5, b3], red.dice: [2, 2] }
      - set: { purple.tokens.mine: [d3] }
      - { program: { slots: [{ ionic-satellite: fire-east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 3, tokens.mine: [], red.shields: 4 }

  - name: Two Satellites that both reach a ship deal 1 each, though one shoots the other
    covers: [SM-TOKEN-7, SM-TOKEN-6]
    steps:
      - set: { red.items: [ionic-satellite], red.tokens.ionic-satellite: [b5, c5] }
      - { program: { slots: [{ ionic-satellite: fire-east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 2, red.tokens.ionic-satellite: [b5] }

  - name: Nobody fires another's Satellite
    covers: [SM-TOKEN-7, SM-RULING-11]
    steps:
      - set: { red.items: [ionic-satellite], purple.tokens.ionic-satellite: [c5] }
      - { program: { slots: [{ ionic-satellite: fire-east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 4 }

  - name: A Meteor stays from turn to turn, until a ship flies into it
    covers: [SM-TOKEN-8]
    steps:
      - set: { red.items: [controlled-meteor], purple.at: c2 }
      - { program: { slots: [{ controlled-meteor: north-east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.tokens.controlled-meteor: [b2] }
      - { program: {}, by: red }
      - { program: { slots: [west] }, by: purple }
      - expect: { purple.shields: 3, tokens.controlled-meteor: [] }

  - name: A Meteor makes the marked moves, and the ship the others
    covers: [SM-TOKEN-9, SM-TOKEN-8, SM-RULING-13]
    steps:
      - set: { red.tokens.controlled-meteor: [c5], red.dice: [2, 2] }
      - { program: { slots: [steer-east, north, steer-east] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: a2, red.shields: 3, purple.shields: 3, tokens.controlled-meteor: [] }

  - name: The edge, an asteroid and a token each cancel a Meteor's step
    covers: [SM-RULING-13]
    steps:
      - set: { red.tokens.controlled-meteor: [c5], asteroids: [b5], purple.tokens.mine: [c4] }
      - { program: { slots: [steer-north, steer-west, steer-south] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.tokens.controlled-meteor: [c5], tokens.mine: [c4], red.at: a1 }

  - name: A player has one Meteor
    covers: [SM-RULING-11]
    steps:
      - set: { red.items: [controlled-meteor] }
      - { program: { slots: [{ controlled-meteor: north }, { controlled-meteor: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.tokens.controlled-meteor: [a2] }

  - name: A setting allows two, which are steered together
    covers: [SM-RULING-11]
    with: { rules: { meteor-limit: 2 } }
    steps:
      - set: { red.items: [controlled-meteor] }
      - { program: { slots: [{ controlled-meteor: north }, { controlled-meteor: east }, steer-north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.tokens.controlled-meteor: [a3, b2] }
