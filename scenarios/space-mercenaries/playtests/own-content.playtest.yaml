# Where a designer's own content meets the rules.
format: 1
scenario:
  game: space-mercenaries
  players: 3
  rules: { asteroids: 0, asteroids-per-player: 0 }
  given: { leader: red, phase: program, red.dice: [6, 6], purple.dice: [6, 6], green.dice: [6, 6] }
playtests:
  - name: Ray Extractor drains nothing from a ship that a card hit earlier
    covers: [SM-ITEM-8]
    with:
      { decks: { tricks: { hand: hand } }, cards: { snipe: { deck: tricks, effect: [{ fire: { pattern: burst } }] } } }
    steps:
      - set: { red.items: [ray-extractor], green.hand: [snipe], purple.at: b6 }
      - { play: snipe, by: green }
      - expect: { purple.shields: 3 }
      - { program: { slots: [{ ray-extractor: east }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { purple.energy-bonus: 0, red.energy-bonus: 0 }

  - name: A later step whose pattern cannot take the slot's aim asks for one
    with:
      {
        cards:
          {
            strafe:
              {
                deck: shop,
                type: attack,
                effect: [{ fly: { pattern: straight-line } }, { fire: { pattern: diagonal-line, range: 2 } }],
              },
          },
      }
    steps:
      - set: { red.items: [strafe], purple.at: a4 }
      - { program: { slots: [{ strafe: north }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - refuse: { choose: north }
      - { choose: north-east, by: red }
      - expect: { red.at: a2, purple.shields: 4, question: program }

  - name: Nothing reacts to a deployment that fails
    with: { cards: { kit: { deck: shop, abilities: [{ when: deploy, effect: [{ repair: 1 }] }] } } }
    steps:
      - set: { red.items: [kit, mine], asteroids: [a2] }
      - { program: { slots: [{ mine: north }, { mine: north }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { tokens.mine: [], red.shields: 4 }

  - name: A ship that is repaired in time leaves no Wreck
    with:
      packs: [orrery:space-mercenaries/scrapyard]
      cards: { kit: { deck: shop, abilities: [{ before: destroyed, uses: once-a-game, effect: [{ repair: 2 }] }] } }
    steps:
      - set: { red.items: [kit], red.shields: 1, asteroids: [a2] }
      - { program: { slots: [north] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { red.shields: 2, tokens.wreck: [] }

  - name: An item hears of its own ship's end
    with:
      {
        cards:
          {
            bomb:
              { deck: shop, abilities: [{ when: destroyed, effect: [{ damage: { amount: 1, who: each-other } }] }] },
          },
      }
    steps:
      - set: { red.items: [bomb], red.shields: 1, asteroids: [a2] }
      - { program: { slots: [north] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { red.at: none, purple.shields: 3 }

  - name: Tied draws are put to the leader, even if the hidden cards are alike
    covers: [SM-TURN-6]
    with:
      {
        decks: { finds: { hand: hand } },
        cards:
          {
            scan: { deck: shop, type: utility, effect: [{ draw: { deck: finds } }] },
            aa: { deck: finds, count: 2, effect: [{ repair: 1 }] },
            bb: { deck: finds, effect: [{ repair: 2 }] },
          },
      }
    steps:
      - set: { purple.items: [scan], green.items: [scan], decks.finds: [aa, aa, bb] }
      - { program: {}, by: red }
      - { program: { slots: [scan] }, by: purple }
      - { program: { slots: [scan] }, by: green }
      - expect: { question: tie }

  - name: Two Meteors in file both move
    covers: [SM-TOKEN-9]
    with: { rules: { meteor-limit: 2 } }
    steps:
      - set: { red.tokens.controlled-meteor: [c2, c3] }
      - { program: { slots: [steer-north] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { red.tokens.controlled-meteor: [c3, c4] }

  - name: A mark follows an asteroid that an effect moves
    covers: [SM-RULING-11]
    with: { cards: { tug: { deck: shop, type: utility, effect: [{ move: { token: asteroid, from: c3, to: d4 } }] } } }
    steps:
      - set: { red.items: [tug], asteroids: [c3], purple.mark: c3 }
      - { program: { slots: [tug] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { asteroids: [d4], purple.mark: d4 }

  - name: An asteroid is not moved onto a ship
    with: { cards: { tug: { deck: shop, type: utility, effect: [{ move: { token: asteroid, from: c3, to: f6 } }] } } }
    steps:
      - set: { red.items: [tug], asteroids: [c3] }
      - { program: { slots: [tug] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { asteroids: [c3] }

  - name: No token is placed on an asteroid
    with: { cards: { tug: { deck: shop, type: utility, effect: [{ place: { token: mine, at: c3 } }] } } }
    steps:
      - set: { red.items: [tug], asteroids: [c3] }
      - { program: { slots: [tug] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { tokens.mine: [] }
