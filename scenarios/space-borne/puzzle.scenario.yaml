# The Wrong Courier: a puzzle in one turn.
#
# Three crystals are in. Blue has the fourth aboard, but Blue's turn will never come: the galaxy
# goes dark when Red's ends. Red is adrift with no fuel and no shields, on the far side of the black
# hole from the Secret Satellite.
#
# You have Red's four actions, one card in each player's hand, and a steady finger. Win.
format: 1
game: space-borne
name: The Wrong Courier
mode: intermediate
variant: coop
seed: 1
players:
  - { color: red, pilot: ryder }
  - { color: blue, pilot: elvira }
galaxy:
  fill: open
  tiles:
    501: secret-satellite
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
    210: large-asteroids
    307: comet
    411: small-asteroids
goals:
  too-late:
    text: Red's turn is over, and the last crystal is still out there.
    outcome: lost
    when: turn-end
given:
  turn: red
  stage: 2
  delivered: [red, blue, yellow]
  pirates: {}
  red.at: 308
  red.shields: 0
  red.fuel: 0
  red.reserve: 0
  red.magic-crystals: 0
  red.hand: []
  red.bonus: [leave-a-light]
  blue.shields: 1
  blue.magic-crystals: 0
  blue.carrying: [green]
  blue.hand: [rendezvous]
  blue.bonus: []
  decks.coordinates: [red, blue, yellow]
  decks.bonus: [hidden-magazine, hidden-magazine, long-torpedo, long-torpedo]
