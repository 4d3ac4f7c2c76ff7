# A table to play. In VS Code, run "Orrery: Playtest"; in a terminal, `orrery play my-game.scenario.yaml`.
# Change anything here or in the pack, and the table follows.
format: 1
game: space-mercenaries
name: My game
packs: [./my-expansion.pack.yaml]
mode: medium # or slow, quick
seed: 7 # another seed rolls other asteroids and dice
players: 2

# `a1` is the south-west corner. The dice place any more asteroids that are due.
board:
  asteroids: { b4: true, d2: true }
