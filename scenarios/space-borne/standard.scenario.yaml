# Intermediate coop for four. Change `seed` for another galaxy.
format: 1
game: space-borne
name: Standard game
mode: intermediate
variant: coop
seed: 1
players:
  - { color: red, pilot: jack }
  - { color: blue, pilot: ryder }
  - { color: green, pilot: elvira }
  - { color: yellow, pilot: josian }
