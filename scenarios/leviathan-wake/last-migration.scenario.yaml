# A scenario for the sample expansion, with endings of its own. Deliver the crystals first:
# no ship can dock while the whale lies on the satellite.
format: 1
game: space-borne
name: The Last Migration
packs: [./leviathan-wake.pack.yaml]
mode: intermediate
variant: coop
players:
  - { color: red, pilot: maru }
  - { color: blue, pilot: tilt }
  - { color: green, pilot: jack }
galaxy: { tiles: { 501: secret-satellite } }
given: { whale.at: 310 }
goals:
  crystals: null
  escorted:
    text: The whale has reached the Secret Satellite, and two crystals are there to guide her.
    outcome: won
    if: { all: [{ fact: whale.at, is: 501 }, { fact: delivered.size, above: 1 }] }
  harpooned:
    text: The whale has taken her fourth wound.
    outcome: lost
    if: { fact: wounds, above: 3 }
  swallowed:
    text: The black hole has taken the whale.
    outcome: lost
    if: { count: { token: whale }, is: 0 }
abilities:
  - when: round-start
    if: { fact: round, is: 3 }
    effect:
      - say: Harpoon ships drop out of warp.
      - place: { token: pirate, at: whale, amount: 2 }
      - place: { card: blood-in-the-water, in: decks.pirates, position: top }
  - when: round-end
    if: { count: { token: pirate, at: whale }, above: 0 }
    effect: [{ add: { wounds: 1 } }]
  - when: game-end
    if: { fact: reason, is: escorted }
    effect: [{ add: { campaign.whales-saved: 1 } }]
