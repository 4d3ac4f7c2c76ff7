# A table to play. In VS Code, run "Orrery: Playtest"; in a terminal, `orrery play my-game.scenario.yaml`.
# Change anything here or in the pack, and the table follows.
format: 1
game: smugglers
name: My game
packs: [./my-expansion.pack.yaml]
seed: 7 # another seed deals other planets
players: 2

# A sector is a column and a row, from A-037 to M-049. `null` clears one.
board:
  tiles:
    H-041: nebula
    J-044: null

# Changes to the position after set-up.
given:
  turn: red
  red.equipment: [afterburner]
