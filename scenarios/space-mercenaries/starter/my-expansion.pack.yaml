# An expansion. A new id adds something, a known id patches it, and `null` removes it.
format: 1
game: space-mercenaries
name: My expansion

rules:
  shields: 5

# A square of a ray is [right, ahead] of the ship. Each ray is stopped on its own.
patterns:
  fan:
    aims: [north, east, south, west]
    rays: [[[-1, 1]], [[0, 1], [0, 2]], [[1, 1]]]

cards:
  scatter-gun:
    deck: shop
    price: 4
    type: attack
    energy: 2
    rank: 2
    text: Fire a fan for 1 damage.
    effect:
      - fire: { pattern: fan, amount: 1 }
  missile: { price: 6 }

board:
  tiles: { c3: solar-flare }

tiles:
  solar-flare:
    picture: star
    text: When you touch it, gain 1 energy next turn.
    abilities:
      - when: touch
        effect:
          - save-energy: 1
