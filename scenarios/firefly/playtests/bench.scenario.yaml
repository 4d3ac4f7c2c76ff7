# The table of most playtests: the base map, with cards so plain that a test can be read without looking them up.
# Retuning a stand-in card changes nothing here. Red is at Tallow and about to play, with a leader who has no skill.
format: 1
game: firefly
players: 2
rules: { starting-jobs: 0, starting-discards: 0 }
given:
  turn: red
  red.crew: [captain]
  red.ship: magpie
  red.at: tallow
  blue.crew: [skipper]
  blue.ship: second-wind
  blue.at: kiln
  decks.border-nav: [go, go, go, go, go, go]
  decks.alliance-nav: [lane, lane, lane, lane, lane, lane]
  decks.misbehave: [pass, pass, pass]

cards:
  captain: { deck: leaders, type: leader }
  skipper: { deck: leaders, type: leader }

  brawler: { deck: tallow, type: crew, price: 300, skills: { fight: 2 } }
  wrench: { deck: tallow, type: crew, price: 200, skills: { tech: 2 } }
  saint: { deck: tallow, type: crew, price: 200, professions: [pilot], moral: true }
  flyer: { deck: tallow, type: crew, price: 300, professions: [pilot] }
  sawbones: { deck: tallow, type: crew, price: 100, professions: [medic] }
  rogue: { deck: tallow, type: crew, count: 2, price: 100, wanted: true }
  extra: { deck: tallow, type: crew, count: 6, price: 100 }
  gun: { deck: tallow, type: gear, price: 300, skills: { fight: 2 }, keywords: [firearm] }
  knife: { deck: tallow, type: gear, price: 100, skills: { fight: 1 } }
  gadget: { deck: tallow, type: upgrade, count: 4, price: 100, keywords: [transport] }
  racks: { deck: tallow, type: upgrade, price: 100, abilities: [{ modify: { rule: hold-bonus, by: 2 } }] }
  short-core: { deck: tallow, type: drive, price: 100, range: 2 }

  lane: { deck: alliance-nav, outcome: keep-flying }
  go: { deck: border-nav, outcome: keep-flying }
  halt: { deck: border-nav, outcome: full-stop }
  swerve: { deck: border-nav, outcome: evade }
  sniper: { deck: border-nav, effect: [{ kill: 1 }] }
  sulk: { deck: border-nav, effect: [{ disgruntle: 1 }] }
  posted: { deck: border-nav, effect: [{ gain-warrant: 1 }] }
  scrape:
    deck: border-nav
    test:
      skill: fight
      results:
        - outcome: evade
        - { from: 5, outcome: full-stop }
        - { from: 7, outcome: keep-flying }

  pass: { deck: misbehave, outcome: proceed }
  fumble: { deck: misbehave, outcome: botched }
  busted: { deck: misbehave, outcome: warrant }
  shot: { deck: misbehave, effect: [{ kill: 1 }] }
  scuffle: { deck: misbehave, test: { skill: fight, results: [{ outcome: botched }, { from: 5, outcome: proceed }] } }
  fork:
    deck: misbehave
    options:
      shoot: { needs: { keywords: [firearm] }, outcome: proceed }
      pay: { cost: { money: 100 }, outcome: proceed }
      quit: { outcome: botched }

  errand: { deck: teague, type: job, kinds: [salvage], site: tallow, pay: 1000 }
  caper: { deck: teague, type: job, kinds: [crime], site: tallow, misbehave: 1, pay: 1000 }
  heist: { deck: teague, type: job, kinds: [crime], site: tallow, misbehave: 2, pay: 1000 }
  haul: { deck: teague, type: job, kinds: [shipping], site: tallow, drop-off: dust-road, load: { cargo: 2 }, pay: 1000 }
  moonshine:
    deck: teague
    type: job
    kinds: [smuggling]
    site: tallow
    drop-off: dust-road
    load: { contraband: 2 }
    misbehave: 2
    pay: 1000
  permit: { deck: olane, type: job, kinds: [salvage], site: tallow, pay: 1000 }
  shakedown: { deck: grell, type: job, kinds: [crime], site: tallow, misbehave: 1, pay: 1000 }
