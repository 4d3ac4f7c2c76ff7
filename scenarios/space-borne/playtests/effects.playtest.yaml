format: 1
# Red holds `trial`, an event card to which each playtest gives an effect. `tally` and `mark` record what ran.
scenario:
  game: space-borne
  mode: rookie
  variant: coop
  players: [{ color: red, pilot: elvira }, { color: blue, pilot: ryder }, { color: green, pilot: josian }]
  galaxy:
    fill: open
    tiles:
      401: red-planet
      424: red-moon
      318: red-satellite
      407: blue-planet
      408: blue-moon
      305: blue-satellite
      413: green-planet
      414: green-moon
      311: green-satellite
      419: yellow-planet
      420: yellow-moon
      316: yellow-satellite
      516: secret-satellite
      201: large-asteroids
  rules: { pirate-track: [0] }
  counters:
    tally: { min: -99 }
    mark: { per: player }
  tokens:
    flare: { supply: 2 }
  cards:
    trial: { deck: events, count: 0 }
  given:
    turn: red
    pirates: {}
    red.hand: [trial]
    red.bonus: []
    blue.hand: []
    blue.bonus: []
    green.hand: []
    green.bonus: []
    decks.coordinates: [green, yellow, red, blue]
    decks.bonus: [drop-tank, drop-tank, drop-tank]
playtests:
  # Verbs
  - name: damage reaches each other player
    with:
      cards:
        trial:
          effect:
            - damage: { amount: 2, who: each-other }
    steps:
      - play: trial
      - expect: { red.shields: 4, blue.shields: 2, green.shields: 2 }

  - name: Damage out of turn can lose a ship, and the turn goes on
    with:
      cards:
        trial:
          effect:
            - damage: { amount: 5, who: blue }
    steps:
      - play: trial
      - expect: { blue.pilots: 2, blue.shields: 4, turn: red, red.actions: 4 }

  - name: gain-actions out of turn is kept for that player's next turn
    with:
      cards:
        trial:
          effect:
            - gain-actions: { amount: 2, who: blue }
    steps:
      - play: trial
      - end-turn
      - expect: { blue.actions: 6 }

  - name: gain-fuel feeds the timer of a mission that has its own
    with:
      cards:
        trial:
          effect:
            - gain-fuel: 10
    steps:
      - set: { stage: 1, red.at: 102, red.fuel: 25 }
      - flick: { to: 0 }
      - play: trial
      - expect: { timer: 40, red.fuel: 20 }

  - name: drain-tank empties the running tank and spares the reserve
    with:
      cards:
        trial:
          effect:
            - drain-tank: { who: blue }
    steps:
      - play: trial
      - expect: { blue.fuel: 0, blue.reserve: 30, red.fuel: 60 }

  - name: remove-pirates works on each player's own tile
    with:
      cards:
        trial:
          effect:
            - remove-pirates: { amount: 2, who: each-player }
    steps:
      - set: { pirates: { 401: 3, 407: 1, 301: 1 } }
      - play: trial
      - expect: { pirates: { 401: 1, 301: 1 } }

  - name: warp home sends each player to their own planet
    with:
      cards:
        trial:
          effect:
            - warp: { to: home, who: each-player }
    steps:
      - set: { red.at: 203, blue.at: 204 }
      - play: trial
      - expect: { red.at: 401, blue.at: 407, green.at: 413 }

  - name: A warp onto a hazard suffers it
    with:
      cards:
        trial:
          effect:
            - warp: { to: large-asteroids }
    steps:
      - play: trial
      - expect: { red.at: 201, red.shields: 2 }

  - name: plant-flags plants on a planet and nowhere else
    with:
      variant: semi-coop
      cards:
        trial:
          effect:
            - plant-flags: { amount: 2, at: yellow-planet }
            - plant-flags: { amount: 1, at: yellow-moon }
    steps:
      - play: trial
      - expect: { flags.yellow.red: 2, red.flags: 3 }

  - name: remove-flag takes one flag from the chosen player
    with:
      cards:
        trial:
          effect:
            - remove-flag: { who: chosen }
    steps:
      - set: { red.flags: 2, blue.flags: 2, green.flags: 2 }
      - play: trial
      - choose: green
      - expect: { red.flags: 2, blue.flags: 2, green.flags: 1 }

  - name: battle fights a named enemy, and the effect goes on afterwards
    with:
      cards:
        trial:
          effect:
            - battle: { enemy: kraken, target: base-3 }
            - add: { tally: 1 }
    steps:
      - play: trial
      - expect: { enemy: kraken, target: base-3, tally: 0 }
      - flick: { to: target }
      - expect: { target: none, tally: 1, red.bonus: [], red.flags: 0 }

  - name: grow-black-hole does what a Black Hole card does
    with:
      cards:
        trial:
          effect:
            - grow-black-hole
    steps:
      - set: { decks.pirates: [red-moon, blue-moon] }
      - play: trial
      - expect: { stage: 1, tiles.0: none, pirates: { blue-moon: 1 } }

  - name: draw deals to each player in turn order, from the card's player
    with:
      cards:
        trial:
          effect:
            - draw: { deck: coordinates, who: each-player }
    steps:
      - set: { red.hand: [], blue.hand: [trial] }
      - { play: trial, by: blue }
      - expect: { blue.hand: [green], green.hand: [yellow], red.hand: [red] }

  - name: A card drawn from a deck with no hand takes effect at once
    with:
      decks: { omens: {} }
      cards:
        omen: { deck: omens, count: 2, effect: [{ add: { tally: 1 } }] }
        trial:
          effect:
            - draw: { deck: omens, amount: 3 }
    steps:
      - play: trial
      - expect: { tally: 3, red.hand: [], decks.omens: [omen], discards.omens: [omen] }

  - name: discard lets each holder choose, among cards of that deck only
    with:
      cards:
        trial:
          effect:
            - discard: { deck: coordinates, amount: 2, who: each-other }
    steps:
      - set: { blue.hand: [red, green, yellow, tanker-run], green.hand: [blue] }
      - play: trial
      - expect: { deciding: [blue] }
      - refuse: { choose: tanker-run }
      - choose: red
      - choose: yellow
      - expect: { blue.hand: [green, tanker-run], green.hand: [] }

  - name: reorder makes do with a short deck
    with:
      cards:
        trial:
          effect:
            - reorder: { deck: coordinates, amount: 6 }
    steps:
      - set: { decks.coordinates: [red, blue] }
      - play: trial
      - choose: blue
      - expect: { decks.coordinates: [blue, red], question: turn }

  - name: place puts a card from the box at the top or the bottom of a pile
    with:
      cards:
        trial:
          effect:
            - place: { card: black-hole, in: decks.coordinates, position: bottom }
            - place: { card: red, in: decks.coordinates, amount: 2 }
    steps:
      - play: trial
      - expect: { decks.coordinates: [red, red, green, yellow, red, blue, black-hole] }

  - name: place stops at a token's supply
    with:
      cards:
        trial:
          effect:
            - place: { token: flare, at: 203, amount: 3 }
    steps:
      - play: trial
      - expect: { tokens.flare: [203, 203], supply.flare: 0, outcome: playing }

  - name: Placed pirates meet patrols and build bases
    with:
      cards:
        trial:
          effect:
            - place: { token: pirate, at: 203, amount: 5 }
    steps:
      - set: { patrols: [203] }
      - play: trial
      - expect: { patrols: [], bases: [203], pirates: {}, supply.pirates: 40 }

  - name: place lays a tile, but never over a planet
    with:
      cards:
        trial:
          effect:
            - place: { tile: space-storm, at: 403 }
            - place: { tile: space-storm, at: blue-planet }
    steps:
      - play: trial
      - flick: { to: 403 }
      - expect: { tiles.403: space-storm, tiles.407: blue-planet, red.fuel: 0 }

  - name: move and remove take one token from the place named
    with:
      cards:
        trial:
          effect:
            - move: { token: flare, from: 204, to: blue }
            - remove: { token: flare, at: 203 }
            - remove: { token: patrol, at: 205 }
    steps:
      - set: { tokens.flare: [203, 204], patrols: [205, 206] }
      - play: trial
      - expect: { tokens.flare: [407], patrols: [206] }

  - name: remove returns a card to the box and not to the discards
    with:
      cards:
        trial:
          effect:
            - remove: { card: yellow, from: decks.coordinates }
    steps:
      - play: trial
      - expect: { decks.coordinates: [green, red, blue], discards.coordinates: [] }

  - name: move does nothing with a card that is not in the pile
    with:
      cards:
        trial:
          effect:
            - move: { card: red, from: blue.hand, to: you.hand }
    steps:
      - play: trial
      - expect: { red.hand: [] }

  - name: set takes a value, an amount or a picked name, and triggers nothing
    with:
      cards:
        trial:
          effect:
            - pick: { tile: large-asteroids, as: there }
            - set: { you.at: there, you.weapons: 1, tally: { fact: blue.fuel } }
    steps:
      - play: trial
      - expect: { red.at: 201, red.shields: 4, red.weapons: 1, tally: 60 }

  - name: add stops at the ends of a counter's range
    with:
      counters: { charge: { start: 2, min: 1, max: 3 } }
      cards:
        trial:
          effect:
            - add: { charge: 5 }
            - set: { tally: { fact: charge } }
            - add: { charge: -9, you.weapons: -9 }
    steps:
      - expect: { charge: 2 }
      - play: trial
      - expect: { tally: 3, charge: 1, red.weapons: 0 }

  - name: A card with text and no effect is played and left to the player
    with:
      cards:
        trial:
          text: Everyone hums.
    steps:
      - play: trial
      - expect: { red.hand: [], discards.events: [trial], question: turn }

  # Control
  - name: may runs its steps only on a yes, and the effect goes on either way
    with:
      cards:
        trial:
          effect:
            - may: [{ add: { tally: 10 } }]
            - say: Either way.
            - add: { tally: 1 }
    steps:
      - set: { red.hand: [trial, trial] }
      - play: trial
      - decline
      - expect: { tally: 1 }
      - play: trial
      - choose: yes
      - expect: { tally: 12 }

  - name: choose tells apart two ways with the same first verb
    with:
      cards:
        trial:
          effect:
            - choose: [[{ add: { tally: 1 } }], [{ add: { tally: 2 } }]]
    steps:
      - play: trial
      - refuse: decline
      - choose: add-2
      - expect: { tally: 2 }

  - name: choose leaves out a way that has nothing to pick
    with:
      cards:
        trial:
          effect:
            - choose: [[{ pick: { token: base } }, { add: { tally: 1 } }], [{ add: { tally: 2 } }]]
    steps:
      - play: trial
      - expect: { tally: 2, question: turn }

  - name: A pick that finds nothing skips the rest of its own list only
    with:
      cards:
        trial:
          effect:
            - if: { at: planet }
              then: [{ pick: { token: base } }, { add: { tally: 10 } }]
            - add: { tally: 1 }
    steps:
      - play: trial
      - expect: { tally: 1 }

  - name: for-each runs once for each player, token and card found
    with:
      cards:
        trial:
          effect:
            - for-each: { player: other, as: ally }
              do: [{ add: { ally.mark: 1 } }]
            - for-each: { token: pirate }
              do: [{ add: { tally: 1 } }]
            - for-each: { card: { in: decks.coordinates, top: 2 } }
              do: [{ move: { card: it, from: decks.coordinates, to: blue.hand } }]
    steps:
      - set: { pirates: { 203: 2, 204: 1 } }
      - play: trial
      - expect: { red.mark: 0, blue.mark: 1, green.mark: 1, tally: 3, blue.hand: [green, yellow] }

  - name: Named dice keep their own results
    with:
      cards:
        trial:
          effect:
            - roll: { sides: 20, as: big }
            - roll
            - set: { tally: { fact: big }, you.mark: { fact: die } }
    steps:
      - set: { dice: [17, 2] }
      - play: trial
      - expect: { tally: 17, red.mark: 2 }

  # Conditions
  - name: above and below are strict, and can be combined
    with:
      powers:
        knack:
          abilities:
            - { when: activated, if: { fact: tally, above: 1, below: { fact: you.shields } }, effect: [{ say: Done. }] }
    steps:
      - set: { tally: 1 }
      - refuse: { use: knack }
      - set: { tally: 2 }
      - use: knack
      - set: { tally: 3 }
      - use: knack
      - set: { tally: 4 }
      - refuse: { use: knack }

  - name: all needs every condition, any needs one, and not turns one round
    with:
      powers:
        knack:
          abilities:
            - when: activated
              if:
                all:
                  - any: [{ fact: tally, is: 1 }, { fact: you.mark, is: 1 }]
                  - not: { fact: you.shields, is: 0 }
              effect: [{ say: Done. }]
    steps:
      - refuse: { use: knack }
      - set: { tally: 1 }
      - use: knack
      - set: { tally: 0, red.mark: 1 }
      - use: knack
      - set: { red.shields: 0 }
      - refuse: { use: knack }

  - name: has looks in a list of cards or of places
    with:
      powers:
        knack:
          abilities:
            - when: activated
              if: { all: [{ fact: you.hand, has: green }, { fact: patrols, has: blue-moon }] }
              effect: [{ say: Done. }]
    steps:
      - set: { red.hand: [red, green], patrols: [407] }
      - refuse: { use: knack }
      - set: { patrols: [407, 408] }
      - use: knack
      - set: { red.hand: [red] }
      - refuse: { use: knack }

  - name: at takes a tile's id, or a kind within a ring
    with:
      powers:
        knack:
          abilities:
            - { id: by-id, when: activated, if: { at: blue-moon }, effect: [{ say: Done. }] }
            - { id: by-ring, when: activated, if: { at: { is: open-space, ring: 3 } }, effect: [{ say: Done. }] }
    steps:
      - set: { red.at: red-moon }
      - refuse: { use: by-id }
      - set: { red.at: blue-moon }
      - use: by-id
      - set: { red.at: red-satellite }
      - refuse: { use: by-ring }
      - set: { red.at: 402 }
      - refuse: { use: by-ring }
      - set: { red.at: 301 }
      - use: by-ring

  - name: is compares a place with where a player stands
    with:
      powers:
        knack:
          abilities:
            - { when: activated, if: { fact: flare.at, is: blue }, effect: [{ say: Done. }] }
    steps:
      - refuse: { use: knack }
      - set: { flare.at: 401 }
      - refuse: { use: knack }
      - set: { flare.at: 407 }
      - use: knack

  # Queries and amounts
  - name: Tile queries count by kind, ring and reach, and leave out swallowed tiles
    with:
      cards:
        trial:
          effect:
            - set:
                tally: { count: { tile: {} } }
                red.mark: { count: { tile: moon } }
                blue.mark: { count: { tile: { ring: 2, is: open-space } } }
                green.mark: { count: { tile: { within: 1, of: 102 } } }
    steps:
      - set: { stage: 1 }
      - play: trial
      - expect: { tally: 90, red.mark: 4, blue.mark: 11, green.mark: 6 }

  - name: Card queries count by deck, tag and depth
    with:
      cards:
        trial:
          effect:
            - set:
                red.mark: { count: { card: { in: blue.hand, deck: events } } }
                blue.mark: { count: { card: { in: blue.hand, tag: green } } }
                green.mark: { count: { card: { in: decks.coordinates, top: 2, tag: red } } }
    steps:
      - set: { blue.hand: [green, wild-coordinates, red, tanker-run], decks.coordinates: [blue, red, red] }
      - play: trial
      - expect: { red.mark: 1, blue.mark: 2, green.mark: 1 }

  - name: Player queries measure from any place, and leave out a player who is out
    with:
      cards:
        trial:
          effect:
            - set:
                tally: { count: { player: any } }
                red.mark: { count: { player: { within: 2, of: 405 } } }
    steps:
      - set: { green.at: 405, green.pilots: 0 }
      - play: trial
      - expect: { tally: 2, red.mark: 1 }

  - name: A query can stand inside another's where
    with:
      cards:
        trial:
          effect:
            - set:
                tally:
                  { count: { tile: planet, as: world, where: { count: { player: { within: 1, of: world } }, is: 0 } } }
    steps:
      - set: { blue.at: 406, green.at: 203 }
      - play: trial
      - expect: { tally: 2 }

  - name: An amount is multiplied and rounded down, added to, and then bounded
    with:
      cards:
        trial:
          effect:
            - set:
                tally: { fact: you.shields, times: -0.5 }
                red.mark: { fact: you.shields, times: 1.5, plus: { fact: you.weapons } }
                blue.mark: { fact: you.shields, plus: 4, max: 5 }
                green.mark: { fact: you.shields, plus: -2, min: 2 }
    steps:
      - set: { red.shields: 3 }
      - play: trial
      - expect: { tally: -2, red.mark: 8, blue.mark: 5, green.mark: 2 }

  - name: An amount can be a roll, the size of a list, or a setting as it stands for you
    with:
      cards:
        trial:
          effect:
            - set:
                tally: { roll: 8, plus: { roll: 8 } }
                red.mark: { fact: decks.coordinates.size }
                blue.mark: { rule: crystal-cards }
    steps:
      - set: { dice: [7, 8], blue.hand: [trial] }
      - { play: trial, by: blue }
      - expect: { tally: 15, red.mark: 4, blue.mark: 4 }

  - name: An amount below zero does nothing
    with:
      cards:
        trial:
          effect:
            - damage: { amount: { fact: tally } }
            - repair: { amount: { fact: tally } }
    steps:
      - set: { tally: -2, red.shields: 2 }
      - play: trial
      - expect: { red.shields: 2 }

  # Who
  - name: chosen is asked once for the whole list
    with:
      cards:
        trial:
          effect:
            - damage: { amount: 1, who: chosen }
            - gain-actions: { amount: 1, who: chosen }
    steps:
      - play: trial
      - choose: blue
      - expect: { blue.shields: 3, blue.actions: 1, red.shields: 4, question: turn }

  - name: who can be a query
    with:
      cards:
        trial:
          effect:
            - repair: { amount: 1, who: { player: any, where: { fact: it.shields, below: 2 } } }
    steps:
      - set: { red.shields: 1, blue.shields: 2, green.shields: 0 }
      - play: trial
      - expect: { red.shields: 2, blue.shields: 2, green.shields: 1 }

  - name: who can be the player of an event
    with:
      powers:
        knack:
          abilities:
            - {
                when: damage,
                whose: other,
                effect: [{ reload: { amount: 1, who: event.player } }, { add: { you.mark: 1 } }],
              }
    steps:
      - set: { red.weapons: 0, blue.weapons: 0 }
      - flick: { to: 201 }
      - expect: { red.weapons: 2, blue.weapons: 0, red.mark: 0, blue.mark: 1, green.mark: 1 }

  - name: whose any hears everyone's event, and the default only one's own
    with:
      powers:
        knack:
          abilities:
            - { when: damage, whose: any, effect: [{ add: { tally: 1 } }] }
            - { when: damage, effect: [{ add: { you.mark: 1 } }] }
    steps:
      - flick: { to: 201 }
      - expect: { tally: 3, red.mark: 1, blue.mark: 0 }

  # Modifiers and until
  - name: to applies before by, in whatever order they come
    with:
      cards:
        trial:
          effect:
            - modify: { rule: repair-amount, by: 2 }
            - modify: { rule: repair-amount, to: 1 }
    steps:
      - set: { red.shields: 0, blue.shields: 0 }
      - play: trial
      - repair
      - end-turn
      - repair
      - expect: { red.shields: 3, blue.shields: 2 }

  - name: A modifier can be for other players, and lasts for good unless it says until
    with:
      cards:
        trial:
          effect:
            - modify: { rule: actions, by: -1, who: each-other }
    steps:
      - play: trial
      - end-turn
      - expect: { blue.actions: 3 }
      - end-turn
      - end-turn
      - expect: { red.actions: 4 }
      - end-turn
      - expect: { blue.actions: 3 }

  - name: A scenario's modifier holds for all, while its condition does
    with:
      abilities:
        - { if: { at: moon }, modify: { rule: repair-amount, by: { fact: tally } } }
    steps:
      - set: { tally: 1, red.shields: 0, blue.shields: 0, blue.at: blue-moon }
      - repair
      - end-turn
      - repair
      - expect: { red.shields: 2, blue.shields: 3 }

  - name: by moves every entry of a list
    with:
      cards:
        trial:
          effect:
            - modify: { rule: strike-damage, by: 1 }
    steps:
      - play: trial
      - flick: { to: 402 }
      - expect: { red.shields: 3 }

  - name: until a bare moment ends when it happens to anyone
    with:
      cards:
        trial:
          effect:
            - modify: { rule: handicap, to: blindfold, until: reload }
    steps:
      - play: trial
      - end-turn
      - expect: { red.handicap: blindfold }
      - reload
      - expect: { red.handicap: none }

  - name: until with when waits for the owner's own event
    with:
      cards:
        trial:
          effect:
            - modify: { rule: handicap, to: blindfold, until: { when: turn-start } }
    steps:
      - play: trial
      - end-turn
      - end-turn
      - expect: { red.handicap: blindfold }
      - end-turn
      - expect: { red.handicap: none }

  - name: until can wait for another player's event and a condition
    with:
      cards:
        trial:
          effect:
            - modify:
                {
                  rule: handicap,
                  to: blindfold,
                  until: { when: attack, whose: other, if: { fact: event.amount, above: 1 } },
                }
    steps:
      - set: { pirates: { 401: 2, 407: 3 } }
      - play: trial
      - attack: 2
      - end-turn
      - attack: 1
      - expect: { red.handicap: blindfold }
      - attack: 2
      - expect: { red.handicap: none }

  - name: A list of endings ends at the first
    with:
      cards:
        trial:
          effect:
            - modify: { rule: handicap, to: blindfold, until: [reload, refuel] }
    steps:
      - set: { red.hand: [trial, trial] }
      - play: trial
      - refuel
      - expect: { red.handicap: none }
      - play: trial
      - repair
      - expect: { red.handicap: blindfold }
      - reload
      - expect: { red.handicap: none }

  - name: What begins during an event lasts until the next of its kind
    with:
      powers:
        knack:
          abilities:
            - {
                when: repair,
                uses: once-a-game,
                effect: [{ modify: { rule: handicap, to: blindfold, until: repair } }],
              }
    steps:
      - repair
      - expect: { red.handicap: blindfold }
      - repair
      - expect: { red.handicap: none }

  - name: A granted ability remembers what was picked
    with:
      cards:
        trial:
          effect:
            - pick: { player: other, as: ally }
            - grant:
                { until: turn-end, abilities: [{ id: nudge, when: activated, effect: [{ add: { ally.mark: 1 } }] }] }
    steps:
      - refuse: { use: nudge }
      - play: trial
      - choose: green
      - use: nudge
      - expect: { green.mark: 1, blue.mark: 0 }
      - end-turn
      - end-turn
      - end-turn
      - refuse: { use: nudge }

  # Uses and costs
  - name: Uses a round are counted for each player, and come back with the round
    with:
      powers:
        knack:
          abilities:
            - { when: activated, during: turn, whose: any, uses: once-a-round, effect: [{ add: { tally: 1 } }] }
    steps:
      - use: knack
      - { use: knack, by: blue }
      - end-turn
      - refuse: { use: knack, by: red }
      - refuse: { use: knack }
      - end-turn
      - end-turn
      - use: knack
      - expect: { tally: 3 }

  - name: A scenario's trigger has its uses for the whole table
    with:
      abilities:
        - { when: repair, uses: { times: 2, per: game }, effect: [{ add: { you.mark: 1 } }] }
    steps:
      - repair
      - end-turn
      - repair
      - repair
      - expect: { red.mark: 1, blue.mark: 1 }

  - name: Declining an optional ability spends neither its use nor its cost
    with:
      powers:
        knack:
          abilities:
            - { when: repair, optional: true, uses: once-a-game, cost: { weapons: 1 }, effect: [{ add: { tally: 1 } }] }
    steps:
      - repair
      - decline
      - expect: { red.weapons: 4, tally: 0 }
      - repair
      - use: knack
      - repair
      - expect: { red.weapons: 3, tally: 1, question: turn }

  - name: A cost can be computed or come from the table's counter, and is paid whole or not at all
    with:
      cards:
        trial:
          cost: { fuel: { fact: you.shields, times: 5 }, tally: 2 }
          effect:
            - add: { you.mark: 1 }
    steps:
      - set: { tally: 1 }
      - refuse: { play: trial }
      - set: { tally: 2, red.fuel: 19 }
      - refuse: { play: trial }
      - set: { red.fuel: 20 }
      - play: trial
      - expect: { red.fuel: 0, tally: 0, red.mark: 1 }

  - name: A trigger that cannot be paid for does not fire
    with:
      powers:
        knack:
          abilities:
            - { when: repair, cost: { weapons: 3 }, effect: [{ add: { tally: 1 } }] }
    steps:
      - repair
      - repair
      - expect: { red.weapons: 1, tally: 1 }

  - name: A second bonus card that costs an action needs two
    with:
      cards:
        rush: { deck: bonus, cost: { actions: 1 }, effect: [{ add: { tally: 1 } }] }
    steps:
      - set: { red.bonus: [rush, rush], red.actions: 2 }
      - play: rush
      - refuse: { play: rush }
      - set: { red.actions: 2 }
      - play: rush
      - expect: { red.actions: 0, tally: 2 }

  # Moments
  - name: Turns and rounds begin and end in order
    with:
      abilities:
        - { when: round-start, effect: [{ set: { tally: 1 } }] }
        - { when: turn-start, effect: [{ add: { tally: 10 } }] }
        - { when: turn-end, effect: [{ add: { you.mark: 1 } }] }
        - { when: round-end, effect: [{ set: { red.mark: { fact: tally, plus: { fact: green.mark } } } }] }
    steps:
      - expect: { tally: 11 }
      - end-turn
      - expect: { tally: 21, red.mark: 1, blue.mark: 0 }
      - end-turn
      - end-turn
      - expect: { tally: 11, red.mark: 32 }

  - name: actions-end comes before the recon draws, and turn-end after them
    with:
      abilities:
        - { when: actions-end, effect: [{ set: { tally: { fact: you.hand.size } } }] }
        - { when: turn-end, effect: [{ set: { you.mark: { fact: you.hand.size } } }] }
    steps:
      - flick: { to: 405 }
      - end-turn
      - expect: { tally: 1, red.mark: 2 }

  - name: draw and played tell which card it was
    with:
      abilities:
        - { when: draw, if: { fact: event.card, is: yellow }, effect: [{ add: { tally: 1 } }] }
        - {
            when: played,
            if: { fact: event.card, is: trial },
            effect: [{ set: { you.mark: { fact: you.hand.size } } }],
          }
      cards:
        trial:
          effect:
            - draw: { deck: coordinates, amount: 3 }
    steps:
      - play: trial
      - expect: { tally: 1, red.mark: 3 }

  - name: deck-empty and supply-empty tell what ran out
    with:
      abilities:
        - { when: deck-empty, if: { fact: event.deck, is: events }, effect: [{ add: { tally: 1 } }] }
        - { when: supply-empty, if: { fact: event.token, is: flare }, effect: [{ add: { tally: 10 } }] }
      cards:
        trial:
          effect:
            - draw: { deck: events }
            - place: { token: flare, amount: 3 }
    steps:
      - set: { decks.events: [] }
      - play: trial
      - expect: { tally: 11, outcome: playing }

  - name: An interrupt can change the amount of a repair, a reload or an attack
    with:
      abilities:
        - { before: repair, effect: [{ add: { event.amount: 1 } }] }
        - { before: reload, effect: [{ set: { event.amount: 1 } }] }
        - { before: attack, effect: [{ add: { event.amount: 1 } }] }
    steps:
      - set: { red.shields: 0, red.weapons: 0, pirates.401: 3 }
      - repair
      - reload
      - attack: 1
      - expect: { red.shields: 3, red.weapons: 0, pirates.401: 1 }

  - name: refuel tells the action from an effect
    with:
      abilities:
        - { when: refuel, if: { fact: event.action, is: true }, effect: [{ add: { tally: 1 } }] }
      cards:
        trial:
          effect:
            - refuel
    steps:
      - play: trial
      - expect: { tally: 0 }
      - refuel
      - expect: { tally: 1 }

  - name: A cancelled event sets off no later interrupt and no reaction
    with:
      abilities:
        - { before: damage, effect: [cancel] }
        - { before: damage, effect: [{ add: { tally: 1 } }] }
        - { when: damage, effect: [{ add: { tally: 1 } }] }
    steps:
      - flick: { to: 201 }
      - expect: { red.shields: 4, tally: 0 }

  - name: rest tells how far the ship went, and land where it is
    with:
      abilities:
        - { when: rest, effect: [{ add: { tally: { fact: event.distance } } }] }
        - { when: land, effect: [{ place: { token: flare, at: event.at } }] }
    steps:
      - flick: { to: 405 }
      - flick: { to: blue-planet }
      - expect: { tally: 6, tokens.flare: [407] }

  - name: A cancelled landing leaves the ship in flight
    with:
      abilities:
        - { before: land, effect: [cancel] }
    steps:
      - flick: { to: blue-planet }
      - expect: { red.at: 407, red.landed: false, red.flying: true }

  - name: A cancelled recon earns no card
    with:
      abilities:
        - { before: recon, effect: [cancel] }
    steps:
      - flick: { to: 405 }
      - end-turn
      - expect: { red.hand: [trial] }

  - name: A cancelled fall puts the ship back
    with:
      abilities:
        - { before: fall, if: { fact: event.into, is: edge }, effect: [cancel] }
    steps:
      - flick: { to: 701 }
      - expect: { red.at: 401, target: none }

  - name: A cancelled recovery leaves the ship safe where it fell
    with:
      abilities:
        - { before: recovery, if: { fact: event.target, is: near }, effect: [cancel] }
    steps:
      - flick: { to: 701 }
      - expect: { red.at: 501, target: none, red.bonus: [] }

  - name: A cancelled warp goes nowhere
    with:
      abilities:
        - { before: warp, if: { fact: event.at, is: 203 }, effect: [cancel] }
      cards:
        trial:
          effect:
            - warp: { to: 204 }
            - warp: { to: 203 }
    steps:
      - play: trial
      - expect: { red.at: 204 }

  - name: A cancelled loss keeps the pilot and the place
    with:
      abilities:
        - { before: lost, effect: [cancel] }
    steps:
      - set: { red.shields: 1 }
      - flick: { to: 201 }
      - expect: { red.pilots: 3, red.at: 201, red.shields: 0, turn: red }

  - name: mission-won tells a battle from a recovery
    with:
      abilities:
        - { when: mission-won, if: { fact: event.enemy, is: base }, effect: [{ add: { tally: 1 } }] }
        - { when: battle, effect: [{ add: { you.mark: 1 } }] }
    steps:
      - set: { bases: [403] }
      - flick: { to: 701 }
      - flick: { to: target }
      - expect: { tally: 0, red.mark: 0 }
      - flick: { to: 403 }
      - flick: { to: target }
      - expect: { tally: 1, red.mark: 1 }

  - name: find-crystal and deliver tell which crystal it was
    with:
      abilities:
        - { when: find-crystal, if: { fact: event.crystal, is: red }, effect: [{ add: { tally: 1 } }] }
        - { before: deliver, if: { fact: event.crystal, is: red }, effect: [cancel] }
    steps:
      - set: { red.hand: [red, red, red, red, red] }
      - find-crystal
      - flick: { to: secret-satellite }
      - deliver
      - expect: { tally: 1, red.carrying: [red], delivered: [] }

  - name: The black hole can be held at a stage
    with:
      abilities:
        - { before: black-hole, if: { fact: event.stage, is: 2 }, effect: [cancel] }
      cards:
        trial:
          effect:
            - grow-black-hole
            - grow-black-hole
    steps:
      - play: trial
      - expect: { stage: 1, tiles.101: open-space }

  - name: rest-here names the smallest zone under the ship
    with:
      galaxy: { tiles: { 403: dartboard } }
      tiles:
        dartboard:
          kind: hazard
          zones: { bull: { radius: 5, offset: [20, 0] } }
          abilities: [{ when: rest-here, if: { fact: event.zone, is: bull }, effect: [{ add: { tally: 1 } }] }]
    steps:
      - flick: { to: 403 }
      - expect: { tally: 0 }
      - flick: { to: 403, offset: [20, 0] }
      - expect: { tally: 1 }

  - name: A card can be played just after another player's event, and reads its data
    with:
      cards:
        trial:
          play: { when: damage, whose: other }
          effect:
            - repair: { amount: { fact: event.amount }, who: event.player }
    steps:
      - set: { blue.hand: [trial] }
      - flick: { to: 201 }
      - expect: { red.shields: 2, deciding: [blue] }
      - play: trial
      - expect: { red.shields: 4, red.hand: [trial] }

  # Goals
  - name: A goal with no moment is checked after every step, and cuts the effect short
    with:
      goals: { three: { outcome: won, if: { fact: tally, is: 3 } } }
      cards:
        trial:
          effect:
            - add: { tally: 2 }
            - add: { tally: 1 }
            - add: { tally: 1 }
    steps:
      - play: trial
      - expect: { outcome: won, reason: three, winners: [red, blue, green], tally: 3 }

  - name: A goal with a moment waits for it, and can name its winners
    with:
      goals: { docked: { outcome: won, when: land, if: { at: secret-satellite }, winners: you } }
    steps:
      - set: { blue.at: secret-satellite }
      - flick: { to: blue-planet }
      - end-turn
      - expect: { outcome: playing }
      - flick: { to: 411 }
      - flick: { to: secret-satellite }
      - expect: { outcome: won, winners: [blue] }

  - name: A goal's winners can be a query
    with:
      goals:
        marked: { outcome: won, when: turn-end, winners: { player: any, where: { fact: it.mark, above: 0 } } }
    steps:
      - set: { blue.mark: 1, green.mark: 2 }
      - end-turn
      - expect: { winners: [blue, green] }

  - name: A goal can end in a draw, with no winners and no General
    with:
      goals: { truce: { outcome: drawn, when: round-end } }
    steps:
      - end-turn
      - end-turn
      - expect: { outcome: playing }
      - end-turn
      - expect: { outcome: drawn, reason: truce, winners: [], general: none }

  - name: A goal can abandon the game, and game-end abilities still run
    with:
      goals: { bored: { outcome: abandoned, when: repair } }
      abilities:
        - { when: game-end, effect: [{ add: { tally: 1 } }, { add: { tally: 1 } }] }
    steps:
      - repair
      - expect: { outcome: abandoned, reason: bored, tally: 2 }
      - refuse: end-turn

  - name: A built-in goal can be removed
    with:
      goals: { deck: null }
    steps:
      - set: { decks.coordinates: [] }
      - flick: { to: 405 }
      - end-turn
      - expect: { outcome: playing, turn: blue }

  - name: A built-in goal can be patched
    with:
      goals: { crystals: { if: { fact: delivered.size, above: 1 } } }
    steps:
      - set: { red.at: secret-satellite, red.carrying: [red, blue] }
      - deliver
      - expect: { outcome: playing }
      - deliver
      - expect: { outcome: won, reason: crystals }

  - name: remove-flag takes a flag from each player named
    with:
      cards: { trial: { deck: events, effect: [{ remove-flag: { who: each-player } }] } }
    steps:
      - set: { red.hand: [trial], red.flags: 2, blue.flags: 2 }
      - play: trial
      - expect: { red.flags: 1, blue.flags: 1 }

  - name: has understands a player as a place, as is does
    with:
      powers: { knack: { abilities: [{ when: activated, if: { fact: patrols, has: you }, effect: [{ say: Done. }] }] } }
    steps:
      - refuse: { use: knack }
      - set: { patrols: [401] }
      - use: knack
