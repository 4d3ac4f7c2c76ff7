# An expansion. A new id adds something, a known id patches it, and `null` removes it.
format: 1
game: smugglers
name: My expansion

rules:
  starting-credits: 800

tiles:
  derelict:
    kind: landmark
    hue: 45
    text: Once a game, when you stop here, gain 300 credits.
    abilities:
      - when: arrive
        uses: once-a-game
        effect:
          - gain-credits: 300

board:
  tiles:
    G-041: derelict

cards:
  afterburner:
    deck: destiny
    tags: [equipment] # or event, spaceship, friend
    count: 2
    text: Once a turn, pay 100 credits to gain 2 movement.
    abilities:
      - when: activated
        uses: once-a-turn
        cost: { credits: 100 }
        effect:
          - gain-movement: 2
