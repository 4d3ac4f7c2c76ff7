# An expansion. A new id adds something, a known id patches it, and `null` removes it.
format: 1
game: sector-survey
name: My expansion

pieces:
  engineer: { move: 2 }

tokens:
  beacon:
    supply: 2
    hue: 50
    text: You get +1 Map here.
    abilities:
      - modify: { rule: map-bonus, by: 1 }

cards:
  ion-drive:
    name: Ion Drive
    deck: technology
    count: 2
    tags: [upgrade]
    requires: { gas: 1 }
    text: Your Dreadnaughts get +2 Move.
    effect:
      - upgrade-move: { piece: dreadnaught, amount: 2 }

# Squares run from a1, in the south-west, to k11.
board:
  tokens:
    e3: beacon
    g9: beacon
