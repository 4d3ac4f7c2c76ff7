# An expansion. A new id adds something, a known id patches it, and `null` removes it.
format: 1
game: firefly
name: My expansion

rules:
  starting-money: 3500

# `at` is east, then south, in sector widths. A route that either end lists runs both ways.
# "Orrery: Paint Board" edits these on the map.
sectors:
  rust-moon:
    zone: border # or alliance, rim
    at: [5.1, 4.1]
    planet: true
    adjacent: [homestead, mule-creek]

cards:
  # Crew, for hire at the planet that has this supply deck.
  tinker-joss:
    deck: kiln
    type: crew # or gear, upgrade, drive
    price: 200
    skills: { tech: 2 }
    professions: [mechanic]
    text: When you complete a Salvage Op, gain $100.
    abilities:
      - when: salvage
        effect:
          - gain-money: 100

  # A Nav card has no `type`. Leave one option open to every ship.
  drifting-tanker:
    deck: border-nav
    count: 2
    options:
      tap-it:
        salvage: true
        test:
          skill: tech
          results: # worst first
            - outcome: full-stop
            - from: 6
              text: Gain 2 fuel. # Each `text` is checked against the `effect` beside it.
              effect:
                - gain-fuel: 2
              outcome: keep-flying
      fly-on:
        outcome: keep-flying

  # A job is in the deck of its contact.
  scrap-run:
    deck: teague
    type: job
    kinds: [shipping]
    site: rust-moon
    drop-off: homestead
    load: { cargo: 2 }
    pay: 900
    bonus: { profession: mechanic, pay: 200 }

# A scenario picks one with `story`. Goals are worked in order, and then `victory` must hold.
stories:
  stake-a-claim:
    name: Stake a Claim
    goals:
      - name: Survey the moon
        site: rust-moon
        test:
          skill: tech
          results:
            - outcome: botched
            - { from: 7, outcome: proceed }
      - name: File the deed
        site: highmark
        cost: { money: 5000 }
