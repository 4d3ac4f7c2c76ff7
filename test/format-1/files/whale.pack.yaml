# A designer's own pack, which uses most of the effect language.
format: 1
game: space-borne
name: Leviathan Wake
counters:
  song: { per: player, start: 0, max: 5 }
  wounds: { per: game, start: 0 }
  whales-saved: { per: campaign }
tokens:
  whale:
    name: The Leviathan
    supply: 1
    picture: creature
    text: Ships bounce softly off her.
    zones: { main: { radius: 25, solid: true, bounce: 0.3 } }
  mine:
    name: Mine
    supply: 3
    picture: spikes
    text: When a pirate would be placed on this tile, prevent it and remove the mine.
    abilities:
      - { before: place, if: { fact: event.token, is: pirate }, effect: [cancel, { remove: { token: mine } }] }
decks:
  relics: { name: Relics, empty: nothing, hand: bonus }
tiles:
  pulsar:
    name: Pulsar
    kind: hazard
    ring: 3
    count: 2
    picture: star
    hue: 195
    text: Ships bounce off the core faster than they came. The first bounce each turn earns 1 song.
    zones: { main: { radius: 12, solid: true, bounce: 1.3 } }
    abilities:
      - { when: touch, uses: once-a-turn, effect: [{ add: { you.song: 1 } }] }
  amber-nebula:
    name: Amber Nebula
    kind: hazard
    ring: 2
    picture: nebula
    hue: 36
    text: Friction is tripled here. Rest here to draw a relic; you are stuck until a flick goes 2 tiles.
    zones: { main: { radius: 40, friction: 0.75 } }
    abilities:
      - when: rest-here
        effect:
          - draw: { deck: relics, amount: 1 }
          - grant:
              until: [{ when: rest }, { when: warp }, { when: lost }]
              abilities:
                - before: rest
                  if: { all: [{ fact: event.distance, below: 2 }, { fact: event.drift, is: false }] }
                  effect: [cancel]
  whale-fall:
    name: Whale Fall
    kind: moon
    ring: 4
    text: As an action, pay 2 song to draw a relic. (You can land here.)
    abilities:
      - id: scavenge
        when: activated
        cost: { actions: 1, song: 2 }
        effect: [{ draw: { deck: relics, amount: 1 } }]
cards:
  krill-harvest:
    name: Krill Harvest
    deck: bonus
    count: 2
    text: Repair 2 shields or gain 20 seconds of fuel.
    effect: [{ choose: [[{ repair: 2 }], [{ gain-fuel: 20 }]] }]
  last-gasp:
    name: Last Gasp
    deck: bonus
    text: If you have no shields, gain 2 actions. Otherwise, repair 1 shield.
    effect:
      - { if: { fact: you.shields, is: 0 }, then: [{ gain-actions: 2 }], else: [{ repair: 1 }] }
  calm-waters:
    name: Calm Waters
    deck: events
    text: This turn, each player's recons need only 3 tiles.
    effect: [{ modify: { rule: recon-distance, to: 3, until: turn-end, who: each-player } }]
  tail-slap:
    name: Tail Slap
    deck: events
    text: Remove 1 pirate from each tile next to the whale.
    effect:
      - for-each: { tile: { within: 1, of: whale }, as: reef, where: { not: { fact: whale.at, is: reef } } }
        do: [{ remove-pirates: { amount: 1, at: reef } }]
  whale-call:
    name: Whale Call
    deck: bonus
    count: 3
    text: Pay 1 song to move the whale up to 2 tiles.
    cost: { song: 1 }
    effect:
      - pick: { tile: { within: 2, of: whale }, as: there }
      - move: { token: whale, to: there }
  take-the-hit:
    name: Take the Hit
    deck: events
    text: Play when another ship within 2 tiles would take damage. Cancel it, and take that much damage yourself.
    play: { before: damage, whose: other, if: { at: { within: 2, of: event.player } } }
    effect: [cancel, { damage: { amount: { fact: event.amount } } }]
  breach:
    name: Breach
    deck: bonus
    text: Play during any recovery. It succeeds.
    play: { during: recovery, whose: any }
    effect: [win-mission]
  barnacles:
    name: Barnacles
    deck: coordinates
    count: 2
    text: When drawn, keep this in play. Flick with your off hand until you repair.
    play: { when: drawn }
    lasts: { when: repair }
    abilities: [{ modify: { rule: handicap, to: off-hand } }]
  blood-in-the-water:
    name: Blood in the Water
    deck: pirates
    count: 3
    text: Add a pirate to the whale's tile for each wound she has, at least 1.
    effect: [{ place: { token: pirate, at: whale, amount: { fact: wounds, min: 1 } } }]
  ambergris:
    name: Ambergris
    deck: relics
    text: Counts as a coordinate card of any colour.
    tags: [red, blue, green, yellow]
    play: never
  drift-mines:
    name: Drift Mines
    deck: relics
    count: 2
    text: Put a mine on a tile within 2 tiles.
    effect: [{ pick: { tile: { within: 2 }, as: there } }, { place: { token: mine, at: there } }]
pilots:
  maru:
    name: Cantor Maru
    text: Once a turn, when you touch the whale, move the whale up to 1 tile.
    abilities:
      - when: touch
        if: { fact: event.body, is: whale }
        uses: once-a-turn
        effect: [{ pick: { tile: { within: 1, of: whale }, as: there } }, { move: { token: whale, to: there } }]
  tilt:
    name: Ensign Tilt
    text: Your friction is 0.18, so you slide further. Twice a turn, pay 1 shield to retake a flick.
    abilities:
      - modify: { rule: friction, to: 0.18 }
      - {
          before: rest,
          uses: &twice { times: 2, per: turn, pool: retakes },
          optional: true,
          cost: { shields: 1 },
          effect: [retake],
        }
      - { before: fall, uses: *twice, optional: true, cost: { shields: 1 }, effect: [retake] }
stickers:
  whale-oil:
    name: Whale Oil
    tier: 1
    text: Once a turn, when you land, gain 5 seconds of fuel.
    abilities: [{ when: land, uses: once-a-turn, effect: [{ gain-fuel: 5 }] }]
  old-friend:
    name: Old Friend
    tier: 3
    text: Start with 1 song for each whale saved in this campaign.
    abilities: [{ when: setup, effect: [{ add: { you.song: { fact: campaign.whales-saved } } }] }]
  grave-marker:
    name: Grave Marker
    tier: 3
    text: Once a campaign, when you are Lost in Space on open space or a hazard, that tile becomes a Whale Fall for all later games.
    abilities:
      - when: lost
        if: # a planet, moon or satellite cannot be replaced
          any:
            - { count: { tile: { is: open-space, of: event.at } }, is: 1 }
            - { count: { tile: { is: hazard, of: event.at } }, is: 1 }
        uses: once-a-campaign
        effect: [{ place: { tile: whale-fall, at: event.at, until: campaign-end } }]
