# Pro coop for four: handicaps, no magic crystal, fuel only at home.
format: 1
game: space-borne
name: Pro game
mode: pro
variant: coop
seed: 1
players:
  - { color: red, pilot: jack }
  - { color: blue, pilot: ryder }
  - { color: green, pilot: elvira }
  - { color: yellow, pilot: josian }
