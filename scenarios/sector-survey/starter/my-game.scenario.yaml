# A table to play. In VS Code, run "Orrery: Playtest"; in a terminal, `orrery play my-game.scenario.yaml`.
# Change anything here or in the pack, and the table follows.
format: 1
game: sector-survey
name: My game
packs: [./my-expansion.pack.yaml]
seed: 7 # another seed deals other resources and cards

rules:
  first-player: red # or blue, random

# A spot is `random`, or names the resource that lies there.
board:
  spots:
    d2: helium

# Changes to the position after set-up.
given:
  red.hand: [ion-drive]
