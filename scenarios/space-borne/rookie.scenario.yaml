# Rookie coop for four: wider targets, more places to refuel, a slower black hole.
format: 1
game: space-borne
name: Rookie game
mode: rookie
variant: coop
seed: 1
players:
  - { color: red, pilot: jack }
  - { color: blue, pilot: ryder }
  - { color: green, pilot: elvira }
  - { color: yellow, pilot: josian }
