# It states no format and no edition, so both are 1.
game: space-borne
name: Salvage and whales
version: "0.3"
mode: rookie
seed: 11
players: 3
packs: [./whale.pack.yaml, ./salvage.pack.yaml]
rules: { hand-limit: 8 }
given: { whale.at: 310, red.bonus: [spare-plating, generous-mechanic] }
abilities:
  - { when: game-end, if: { fact: outcome, is: won }, effect: [{ add: { campaign.whales-saved: 1 } }] }
