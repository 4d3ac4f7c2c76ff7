# Win together, and plant the most flags to become the General.
format: 1
game: space-borne
name: Semi-coop game
mode: intermediate
variant: semi-coop
seed: 1
players:
  - { color: red, pilot: jack }
  - { color: blue, pilot: ryder }
  - { color: green, pilot: elvira }
  - { color: yellow, pilot: josian }
