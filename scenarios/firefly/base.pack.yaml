# Firefly: The Game is by Aaron Dill, John Kovaleski and Sean Sweigart (Gale Force Nine, 2013). Orrery is unofficial.
# The map and every card here are our own stand-ins. docs/firefly/rules.md says which settings are the published ones.
format: 1
game: firefly
name: Firefly
story: clear-the-debt

rules:
  starting-money: 3000
  starting-fuel: 6
  starting-parts: 2
  starting-jobs: 1
  starting-discards: 3
  crowded-table: 3
  long-nav-deck: 60
  turn-limit: 600
  actions: 2

  die-sides: 6
  bonus-roll-limit: 20
  bribe-price: 100
  fight-bonus: 0
  tech-bonus: 0
  negotiate-bonus: 0

  burn-fuel: 1
  range-bonus: 0
  hold-bonus: 0
  stash-bonus: 0
  crew-bonus: 0

  fine: 500
  wanted-risk: 1
  reaver-fight: 7
  reaver-kills: 1
  medic-roll: 5

  cards-considered: 3
  cards-taken: 2
  fuel-price: 100
  part-price: 300
  shore-leave-price: 100
  hand-limit: 3
  active-job-limit: 3
  make-work-pay: 200
  shipping-bonus: 0
  smuggling-bonus: 0
  transport-bonus: 0
  crime-bonus: 0
  salvage-bonus: 0
  piracy-bonus: 0
  misbehave-bonus: 0

  # The expansions change these.
  boarding-target: 6
  face-up-bounties: 0
  havens: false
  start-at-haven: true
  alerts: false
  botch-without-crew: false
  gifts: false
  late-reshuffle: false
  mosey-into-cutter: false
  cutter-trail: 0
  cruiser-trail: 0
  scanner: false
  corvette: false

# A route that either end lists runs both ways.
sectors:
  tallow: { zone: border, at: [1, 0], supply: tallow, adjacent: [north-drift, dust-road] }
  north-drift: { zone: border, at: [2, -0.2], adjacent: [sorrel, lantern] }
  sorrel: { zone: border, at: [3, -0.2], planet: true, adjacent: [long-dark, high-lane] }
  long-dark: { zone: border, at: [4.2, 0], tags: [cutter-start], adjacent: [verity, narrows] }
  gallows: { zone: border, at: [0, 1], contact: grell, adjacent: [dust-road, west-gap] }
  dust-road: { zone: border, at: [1, 1], adjacent: [lantern, toll-gate] }
  lantern: { zone: alliance, at: [2, 1], contact: olane, adjacent: [high-lane, white-lane] }
  high-lane: { zone: alliance, at: [3, 1], adjacent: [verity, highmark] }
  verity: { zone: alliance, at: [4, 1], planet: true, adjacent: [narrows, east-lane] }
  narrows: { zone: border, at: [5.1, 0.9], adjacent: [kiln] }
  west-gap: { zone: border, at: [-0.2, 2], adjacent: [toll-gate, dry-fork] }
  toll-gate: { zone: alliance, at: [1, 2], adjacent: [white-lane, low-lane] }
  white-lane: { zone: alliance, at: [2, 2], adjacent: [highmark, brine-dock] }
  highmark: { zone: alliance, at: [3, 2], planet: true, tags: [capital], adjacent: [east-lane, beacon-row] }
  east-lane: { zone: alliance, at: [4, 2], adjacent: [kiln, slag-run] }
  kiln: { zone: border, at: [5.2, 2], supply: kiln, adjacent: [homestead] }
  dry-fork: { zone: border, at: [-0.1, 3.1], planet: true, adjacent: [low-lane, pennywell] }
  low-lane: { zone: alliance, at: [1, 3], adjacent: [brine-dock, pennywell] }
  brine-dock: { zone: alliance, at: [2, 3], supply: brine-dock, adjacent: [beacon-row, south-drift] }
  beacon-row: { zone: alliance, at: [3, 3], adjacent: [slag-run, ferry-point] }
  slag-run: { zone: border, at: [4, 3], adjacent: [homestead, mule-creek] }
  homestead: { zone: border, at: [5, 3], contact: teague }
  pennywell: { zone: border, at: [0.8, 4], planet: true, adjacent: [south-drift] }
  south-drift: { zone: border, at: [2, 4.2], adjacent: [ferry-point] }
  ferry-point: { zone: border, at: [3, 4.2], contact: arkin, adjacent: [mule-creek] }
  mule-creek: { zone: border, at: [4, 4], planet: true }

contacts:
  olane:
    name: Prefect Olane
    alliance: true
    buys: { cargo: 200, contraband: 350 }
    text: Lower your price of fuel by $50.
    abilities:
      - modify: { rule: fuel-price, by: -50 }
  grell:
    boss: true
    buys: { cargo: 200, contraband: 350 }
    text: When a warrant is issued, if the job is Grell's, kill 1 crew.
    abilities:
      - when: warrant
        rule: FF-RULING-11
        if: { fact: event.contact, is: grell }
        effect:
          - kill: 1
  teague:
    name: Ma Teague
    buys: { cargo: 200, contraband: 350 }
    text: Make-work pays $100 more.
    abilities:
      - modify: { rule: make-work-pay, by: 100 }
  arkin:
    name: Dov Arkin
    buys: { cargo: 200, contraband: 350 }
    text: Consider 1 more card.
    abilities:
      - modify: { rule: cards-considered, by: 1 }

stories:
  clear-the-debt:
    name: Clear the Debt
    flavor: The ship is yours in every way but on paper.
    victory: { fact: you.money, above: 9999 }
  three-dry-wells:
    flavor: Three towns are dying of thirst, and the pumps are under lock and key.
    goals:
      - name: Find the survey
        site: verity
        misbehave: 1
        test:
          skill: tech
          results:
            - outcome: botched
            - { from: 7, outcome: proceed }
      - name: Lift the pumps
        site: sorrel
        misbehave: 2
        test:
          skill: fight
          results:
            - { text: Kill 1 crew., effect: [{ kill: 1 }], outcome: botched }
            - { from: 8, outcome: proceed }
      - name: Buy the water rights
        site: dry-fork
        cost: { money: 4000 }
        test:
          skill: negotiate
          bribes: true
          results:
            - outcome: botched
            - { from: 9, outcome: proceed }

setups:
  lean-times:
    flavor: Everybody owes somebody.
    text: Start with $1500.
    abilities:
      - modify: { rule: starting-money, to: 1500 }

decks:
  alliance-nav: { empty: reshuffle }
  border-nav: { empty: reshuffle }
  misbehave: { empty: reshuffle }
  tallow: { empty: nothing }
  brine-dock: { empty: nothing }
  kiln: { empty: nothing }
  olane: { name: Prefect Olane, empty: nothing, hand: hand }
  grell: { empty: nothing, hand: hand }
  teague: { name: Ma Teague, empty: nothing, hand: hand }
  arkin: { name: Dov Arkin, empty: nothing, hand: hand }
  leaders: { empty: nothing }
  ships: { empty: nothing }
  drives: { empty: nothing }

cards:
  # Leaders, ships and starting drives
  ida-marsh:
    { deck: leaders, type: leader, skills: { fight: 2, tech: 1, negotiate: 1 }, professions: [soldier], moral: true }
  cato-venn: { deck: leaders, type: leader, skills: { fight: 1, tech: 1, negotiate: 2 }, professions: [grifter] }
  suri-okoro:
    { deck: leaders, type: leader, skills: { fight: 1, tech: 2, negotiate: 1 }, professions: [mechanic], moral: true }
  bram-holt: { deck: leaders, type: leader, skills: { fight: 1, tech: 1 }, professions: [pilot] }
  magpie: { deck: ships, type: ship, hold: 8, stash: 4, crew-limit: 6, slots: 3, drive: magpie-drive }
  second-wind: { deck: ships, type: ship, hold: 8, stash: 4, crew-limit: 6, slots: 3, drive: second-wind-drive }
  tin-lizard: { deck: ships, type: ship, hold: 8, stash: 4, crew-limit: 6, slots: 3, drive: tin-lizard-drive }
  last-dollar: { deck: ships, type: ship, hold: 8, stash: 4, crew-limit: 6, slots: 3, drive: last-dollar-drive }
  magpie-drive: { deck: drives, type: drive, range: 5 }
  second-wind-drive: { deck: drives, type: drive, range: 5 }
  tin-lizard-drive: { deck: drives, type: drive, range: 5 }
  last-dollar-drive: { deck: drives, type: drive, range: 5 }

  # Alliance Nav: 40 cards
  clear-lane: { deck: alliance-nav, count: 20, flavor: Buoys all the way to the horizon., outcome: keep-flying }
  cruiser-card:
    name: The Cruiser
    deck: alliance-nav
    text: Bring the Cruiser to you.
    effect: [bring-cruiser]
    outcome: full-stop
    reshuffle: true
  cruiser-patrol:
    deck: alliance-nav
    count: 5
    text: Your neighbour moves the Cruiser 1 Alliance sector.
    effect: [patrol-cruiser]
    outcome: keep-flying
  alliance-entanglements:
    deck: alliance-nav
    count: 2
    text: Move the Cruiser to any Alliance sector.
    effect: [move-cruiser]
    outcome: keep-flying
  lane-toll:
    deck: alliance-nav
    count: 2
    options:
      pay-up: { cost: { money: 100 }, outcome: keep-flying }
      queue: { outcome: full-stop }
  manifest-check:
    deck: alliance-nav
    count: 2
    options:
      show-papers: { if: { fact: you.outlaw, is: false }, outcome: keep-flying }
      bluff:
        test:
          skill: negotiate
          bribes: true
          results:
            - { text: Gain 1 warrant., effect: [{ gain-warrant: 1 }], outcome: full-stop }
            - { from: 6, outcome: keep-flying }
      turn-away: { outcome: evade }
  blown-gasket:
    deck: alliance-nav
    count: 2
    options:
      swap-it: { cost: { parts: 1 }, outcome: keep-flying }
      patch-it:
        test:
          skill: tech
          results:
            - outcome: full-stop
            - { from: 6, outcome: keep-flying }
  mail-buoy:
    deck: alliance-nav
    count: 2
    options:
      carry-mail: { text: Gain $200., effect: [{ gain-money: 200 }], outcome: full-stop }
      fly-on: { outcome: keep-flying }
  stalled-liner:
    deck: alliance-nav
    options:
      lend-a-hand:
        { needs: { professions: [mechanic] }, text: Gain $400., effect: [{ gain-money: 400 }], outcome: full-stop }
      fly-on: { text: Disgruntle all moral crew., effect: [disgruntle-moral], outcome: keep-flying }
      give-fuel: { cost: { fuel: 1 }, outcome: keep-flying }
  impound-lot:
    deck: alliance-nav
    options:
      strip-a-hulk:
        salvage: true
        test:
          skill: tech
          results:
            - { text: Gain 1 warrant., effect: [{ gain-warrant: 1 }], outcome: full-stop }
            - {
                from: 6,
                text: Gain 2 parts and 1 contraband.,
                effect: [{ gain-parts: 2 }, { gain-contraband: 1 }],
                outcome: full-stop,
              }
      fly-on: { outcome: keep-flying }
  convoy:
    deck: alliance-nav
    options:
      tag-along: { needs: { solid: olane }, text: Gain 1 fuel., effect: [{ gain-fuel: 1 }], outcome: keep-flying }
      give-way: { outcome: full-stop }
  amnesty-beacon:
    deck: alliance-nav
    options:
      plead: { cost: { money: 300 }, text: Clear 1 warrant., effect: [{ lose-warrant: 1 }], outcome: full-stop }
      fly-on: { outcome: keep-flying }

  # Border Nav: 40 cards
  open-black: { deck: border-nav, count: 16, flavor: Nothing out here but us., outcome: keep-flying }
  cutter-card:
    name: The Cutter
    deck: border-nav
    text: Bring the Cutter to you.
    effect: [bring-cutter]
    reshuffle: true
  reavers-on-the-hunt:
    name: Reavers on the Hunt
    deck: border-nav
    count: 8
    text: Your neighbour moves the Cutter 1 Border sector.
    effect: [patrol-cutter]
    outcome: keep-flying
  reaver-bait:
    deck: border-nav
    text: Move the Cutter to any shipless Border or Rim sector.
    effect: [move-cutter]
    outcome: keep-flying
  dead-freighter:
    deck: border-nav
    count: 2
    options:
      board-her: { salvage: true, text: Gain 2 cargo., effect: [{ gain-cargo: 2 }], outcome: full-stop }
      fly-on: { outcome: keep-flying }
  rock-shoal:
    deck: border-nav
    count: 2
    options:
      thread-it: { needs: { professions: [pilot] }, outcome: keep-flying }
      go-round: { cost: { fuel: 1 }, outcome: keep-flying }
      veer-off: { outcome: evade }
  coolant-leak:
    deck: border-nav
    count: 2
    options:
      swap-it: { cost: { parts: 1 }, outcome: keep-flying }
      patch-it:
        test:
          skill: tech
          results:
            - { text: Lose 1 fuel., effect: [{ lose-fuel: 1 }], outcome: full-stop }
            - { from: 7, outcome: keep-flying }
  claim-jumpers:
    deck: border-nav
    count: 2
    options:
      pay-them: { cost: { money: 200 }, outcome: keep-flying }
      fight-them:
        test:
          skill: fight
          results:
            - { text: Kill 1 crew., effect: [{ kill: 1 }], outcome: full-stop }
            - { from: 6, text: Gain $300., effect: [{ gain-money: 300 }], outcome: keep-flying }
      run: { outcome: evade }
  distress-call:
    deck: border-nav
    count: 2
    options:
      answer-it: { text: Clear all disgruntled tokens., effect: [cheer-crew], outcome: full-stop }
      fly-on: { text: Disgruntle all moral crew., effect: [disgruntle-moral], outcome: keep-flying }
  fuel-barge:
    deck: border-nav
    count: 2
    options:
      top-up: { cost: { money: 200 }, text: Gain 3 fuel., effect: [{ gain-fuel: 3 }], outcome: full-stop }
      fly-on: { outcome: keep-flying }
  dead-drop:
    deck: border-nav
    options:
      crack-it:
        {
          needs: { keywords: [hacking-rig] },
          text: Gain 2 contraband.,
          effect: [{ gain-contraband: 2 }],
          outcome: full-stop,
        }
      fly-on: { outcome: keep-flying }
  cabin-fever:
    deck: border-nav
    options:
      rest-up: { outcome: full-stop }
      press-on: { text: Disgruntle 1 crew., effect: [{ disgruntle: 1 }], outcome: keep-flying }

  # Misbehave: 14 cards
  locked-gate:
    deck: misbehave
    ace: hacking-rig
    options:
      pick-it: { test: { skill: tech, results: [{ outcome: botched }, { from: 6, outcome: proceed }] } }
      blow-it: { needs: { keywords: [explosives] }, outcome: proceed }
  night-watch:
    deck: misbehave
    ace: grifter
    options:
      chat: { test: { skill: negotiate, bribes: true, results: [{ outcome: botched }, { from: 7, outcome: proceed }] } }
      jump-him: { test: { skill: fight, results: [{ outcome: warrant }, { from: 6, outcome: proceed }] } }
  bar-brawl:
    deck: misbehave
    options:
      wade-in:
        { test: { skill: fight, kosherized: true, results: [{ outcome: botched }, { from: 6, outcome: proceed }] } }
      buy-a-round: { cost: { money: 300 }, outcome: proceed }
  ambush:
    deck: misbehave
    ace: long-rifle
    options:
      shoot-back:
        test:
          skill: fight
          results:
            - { text: Kill 1 crew., effect: [{ kill: 1 }], outcome: botched }
            - { from: 5, text: Kill 1 crew., effect: [{ kill: 1 }], outcome: proceed }
            - { from: 7, outcome: proceed }
      fall-back: { outcome: botched }
  tripped-alarm:
    deck: misbehave
    ace: mechanic
    options:
      cut-the-wire:
        {
          test:
            {
              skill: tech,
              results: [{ outcome: warrant }, { from: 4, outcome: botched }, { from: 7, outcome: proceed }],
            },
        }
      scatter: { outcome: botched }
  marshals-rounds:
    name: Marshal's Rounds
    deck: misbehave
    ace: forged-papers
    options:
      talk-fast: { test: { skill: negotiate, results: [{ outcome: warrant }, { from: 6, outcome: proceed }] } }
      lie-low: { outcome: botched }
  long-way-round:
    deck: misbehave
    options:
      drive: { needs: { keywords: [transport] }, outcome: proceed }
      walk: { text: Disgruntle 1 crew., effect: [{ disgruntle: 1 }], outcome: proceed }
      give-up: { outcome: botched }
  society-ball:
    deck: misbehave
    options:
      dress-up: { needs: { keywords: [finery] }, outcome: proceed }
      gatecrash: { test: { skill: negotiate, results: [{ outcome: botched }, { from: 7, outcome: proceed }] } }
  inside-man:
    deck: misbehave
    options:
      pay-him: { cost: { money: 200 }, outcome: proceed }
      lean-on-him: { needs: { fight: 3 }, outcome: proceed }
      walk-away: { outcome: botched }
  camera-grid:
    deck: misbehave
    ace: hacking-rig
    options:
      loop-the-feed: { test: { skill: tech, results: [{ outcome: botched }, { from: 7, outcome: proceed }] } }
      shoot-it-out:
        {
          needs: { keywords: [firearm] },
          test: { skill: fight, results: [{ outcome: warrant }, { from: 6, outcome: proceed }] },
        }
  rival-gang:
    deck: misbehave
    ace: soldier
    options:
      face-them:
        test:
          skill: fight
          results:
            - { text: Kill 1 crew., effect: [{ kill: 1 }], outcome: botched }
            - { from: 8, text: Gain $300., effect: [{ gain-money: 300 }], outcome: proceed }
      cut-them-in:
        { test: { skill: negotiate, bribes: true, results: [{ outcome: botched }, { from: 8, outcome: proceed }] } }
  twisted-ankle:
    deck: misbehave
    ace: medic
    options:
      limp-home: { text: Send 1 crew back aboard., effect: [{ send-back: 1 }], outcome: proceed }
      call-it-off: { outcome: botched }
  unguarded-till:
    deck: misbehave
    options:
      help-yourself:
        {
          text: Gain $200 and disgruntle all moral crew.,
          effect: [{ gain-money: 200 }, disgruntle-moral],
          outcome: proceed,
        }
      leave-it: { outcome: proceed }
  change-of-plan:
    deck: misbehave
    options:
      improvise: { test: { skill: tech, results: [{ outcome: botched }, { from: 5, outcome: proceed }] } }
      start-over: { text: Redraw the card., effect: [redraw] }

  # Tallow
  wren: { deck: tallow, type: crew, price: 200, skills: { tech: 1 }, professions: [pilot], moral: true }
  dutch: { deck: tallow, type: crew, price: 300, skills: { fight: 2 }, professions: [gunhand], wanted: true }
  doc-amsel:
    { deck: tallow, type: crew, price: 300, skills: { tech: 1, negotiate: 1 }, professions: [medic], moral: true }
  hired-gun: { deck: tallow, type: crew, count: 2, price: 100, skills: { fight: 1 }, professions: [gunhand] }
  lucky-pim:
    deck: tallow
    type: crew
    price: 200
    skills: { negotiate: 1 }
    professions: [grifter]
    text: If you are on a job, Negotiate +1.
    abilities:
      - if: { fact: you.on-job, is: true }
        modify: { rule: negotiate-bonus, by: 1 }
  six-shooter: { deck: tallow, type: gear, count: 2, price: 300, skills: { fight: 1 }, keywords: [firearm] }
  blasting-gel: { deck: tallow, type: gear, price: 400, skills: { fight: 1 }, keywords: [explosives] }
  dune-buggy: { deck: tallow, type: gear, price: 400, keywords: [transport] }
  false-deck:
    deck: tallow
    type: upgrade
    price: 400
    text: Stash +2.
    abilities:
      - modify: { rule: stash-bonus, by: 2 }
  hot-rod-core: { deck: tallow, type: drive, price: 800, range: 6 }

  # Brine Dock
  marisol: { deck: brine-dock, type: crew, price: 300, skills: { tech: 1, negotiate: 1 }, professions: [pilot] }
  deacon-rudd: { deck: brine-dock, type: crew, price: 200, skills: { negotiate: 2 }, moral: true }
  nurse-okafor: { deck: brine-dock, type: crew, price: 200, skills: { tech: 1 }, professions: [medic] }
  silk:
    {
      deck: brine-dock,
      type: crew,
      price: 300,
      skills: { tech: 1, negotiate: 2 },
      professions: [grifter],
      wanted: true,
    }
  sergeant-bao: { deck: brine-dock, type: crew, price: 300, skills: { fight: 2 }, professions: [soldier], moral: true }
  sunday-best: { deck: brine-dock, type: gear, price: 400, skills: { negotiate: 1 }, keywords: [finery] }
  forged-papers: { deck: brine-dock, type: gear, price: 400, skills: { negotiate: 1 } }
  pocket-deck: { deck: brine-dock, type: gear, count: 2, price: 500, skills: { tech: 1 }, keywords: [hacking-rig] }
  chart-table:
    deck: brine-dock
    type: upgrade
    price: 500
    text: Once a turn, when you would face a Nav card, you may pay 1 fuel to redraw the card.
    abilities:
      - before: nav
        optional: true
        uses: once-a-turn
        cost: { fuel: 1 }
        effect: [redraw]
  sipper-core:
    deck: brine-dock
    type: drive
    price: 600
    range: 4
    text: A full burn costs 1 less fuel.
    abilities:
      - modify: { rule: burn-fuel, by: -1 }

  # Kiln
  sprocket: { deck: kiln, type: crew, price: 200, skills: { tech: 2 }, professions: [mechanic], moral: true }
  big-anders: { deck: kiln, type: crew, price: 200, skills: { fight: 2 } }
  nix: { deck: kiln, type: crew, price: 200, skills: { fight: 1, tech: 2 }, wanted: true }
  deckhand: { deck: kiln, type: crew, count: 2, price: 100, skills: { tech: 1 } }
  widow-crane:
    {
      deck: kiln,
      type: crew,
      price: 300,
      skills: { fight: 1, negotiate: 1 },
      professions: [soldier],
      keywords: [firearm],
    }
  long-rifle: { deck: kiln, type: gear, price: 600, skills: { fight: 2 }, keywords: [firearm] }
  tool-belt: { deck: kiln, type: gear, price: 300, skills: { tech: 1 } }
  flak-vest:
    deck: kiln
    type: gear
    price: 300
    text: When one of your crew would be killed, you may cancel it and discard this card.
    abilities:
      - before: kill
        optional: true
        effect: [cancel, use-up]
  cargo-sling:
    deck: kiln
    type: upgrade
    price: 400
    text: Hold +2. When you complete a Salvage Op, gain 1 part.
    abilities:
      - modify: { rule: hold-bonus, by: 2 }
      - when: salvage
        effect:
          - gain-parts: 1
  long-haul-core: { deck: kiln, type: drive, price: 1200, range: 7 }

  # Prefect Olane's jobs
  ration-run:
    { deck: olane, type: job, kinds: [shipping], site: highmark, drop-off: dry-fork, load: { cargo: 2 }, pay: 800 }
  survey-stakes:
    {
      deck: olane,
      type: job,
      kinds: [shipping],
      site: lantern,
      drop-off: mule-creek,
      load: { cargo: 3 },
      pay: 900,
      bonus: { profession: pilot, pay: 500 },
    }
  vaccine-crates:
    {
      deck: olane,
      type: job,
      kinds: [shipping],
      site: verity,
      drop-off: pennywell,
      load: { cargo: 2 },
      needs: { tech: 3 },
      pay: 2100,
      bonus: { profession: medic, pay: 400 },
    }
  tax-men:
    {
      deck: olane,
      type: job,
      kinds: [transport],
      immoral: true,
      site: highmark,
      drop-off: tallow,
      load: { passengers: 2 },
      needs: { fight: 3 },
      pay: 1900,
    }
  circuit-judge:
    {
      deck: olane,
      type: job,
      kinds: [transport],
      site: brine-dock,
      drop-off: sorrel,
      load: { passengers: 1 },
      needs: { negotiate: 3 },
      pay: 1800,
    }
  ore-samples:
    { deck: olane, type: job, kinds: [shipping], site: kiln, drop-off: lantern, load: { cargo: 4 }, pay: 900 }
  beacon-repair:
    deck: olane
    type: job
    kinds: [salvage]
    site: narrows
    test: { skill: tech, results: [{ outcome: botched }, { from: 7, outcome: proceed }] }
    pay: 1400
    bonus: { profession: mechanic, pay: 300 }

  # Grell's jobs
  payroll-heist:
    { deck: grell, type: job, kinds: [crime], site: highmark, needs: { fight: 3, tech: 2 }, misbehave: 3, pay: 4200 }
  debt-collection:
    {
      deck: grell,
      type: job,
      kinds: [crime],
      immoral: true,
      site: pennywell,
      misbehave: 2,
      needs: { fight: 3 },
      pay: 2700,
      bonus: { profession: gunhand, pay: 300 },
    }
  land-grab:
    {
      deck: grell,
      type: job,
      kinds: [crime],
      immoral: true,
      site: mule-creek,
      needs: { fight: 3, keywords: [firearm] },
      misbehave: 2,
      pay: 3100,
    }
  clinic-raid:
    {
      deck: grell,
      type: job,
      kinds: [crime],
      immoral: true,
      site: verity,
      misbehave: 3,
      needs: { tech: 4 },
      pay: 3900,
      bonus: { profession: medic, pay: 400 },
    }
  crated-rifles:
    {
      deck: grell,
      type: job,
      kinds: [smuggling],
      site: gallows,
      drop-off: kiln,
      load: { contraband: 3 },
      misbehave: 1,
      needs: { fight: 3 },
      pay: 2600,
    }
  quiet-exit:
    {
      deck: grell,
      type: job,
      kinds: [transport],
      site: brine-dock,
      drop-off: gallows,
      load: { fugitives: 2 },
      misbehave: 1,
      needs: { negotiate: 3 },
      pay: 2200,
    }
  empty-the-vault:
    deck: grell
    type: job
    kinds: [crime]
    site: tallow
    needs: { keywords: [explosives] }
    misbehave: 2
    text: Gain $1500 and 3 contraband.
    effect:
      - gain-money: 1500
      - gain-contraband: 3

  # Ma Teague's jobs
  seed-corn:
    { deck: teague, type: job, kinds: [shipping], site: homestead, drop-off: sorrel, load: { cargo: 2 }, pay: 800 }
  breeding-stock:
    {
      deck: teague,
      type: job,
      kinds: [shipping],
      site: mule-creek,
      drop-off: tallow,
      load: { cargo: 4 },
      needs: { fight: 1, tech: 2 },
      pay: 1900,
    }
  wedding-party:
    {
      deck: teague,
      type: job,
      kinds: [transport],
      site: pennywell,
      drop-off: homestead,
      load: { passengers: 3 },
      pay: 1000,
    }
  new-settlers:
    {
      deck: teague,
      type: job,
      kinds: [transport],
      site: brine-dock,
      drop-off: mule-creek,
      load: { passengers: 4 },
      pay: 700,
      bonus: { profession: medic, pay: 500 },
    }
  runaway-hands:
    {
      deck: teague,
      type: job,
      kinds: [transport],
      site: kiln,
      drop-off: dry-fork,
      load: { fugitives: 2 },
      misbehave: 1,
      needs: { fight: 2, negotiate: 2 },
      pay: 2400,
    }
  untaxed-whiskey:
    {
      deck: teague,
      type: job,
      kinds: [smuggling],
      site: homestead,
      drop-off: lantern,
      load: { contraband: 2 },
      misbehave: 1,
      needs: { tech: 2, negotiate: 2 },
      pay: 2200,
    }
  steal-it-back:
    {
      deck: teague,
      type: job,
      kinds: [crime],
      site: sorrel,
      misbehave: 2,
      needs: { fight: 3 },
      pay: 2400,
      bonus: { profession: soldier, pay: 300 },
    }

  # Dov Arkin's jobs
  machine-parts:
    {
      deck: arkin,
      type: job,
      kinds: [shipping],
      site: ferry-point,
      drop-off: gallows,
      load: { cargo: 3 },
      pay: 1000,
      bonus: { profession: mechanic, pay: 500 },
    }
  card-sharps:
    {
      deck: arkin,
      type: job,
      kinds: [transport],
      site: tallow,
      drop-off: ferry-point,
      load: { passengers: 2 },
      pay: 1100,
    }
  fake-antiques:
    {
      deck: arkin,
      type: job,
      kinds: [smuggling],
      site: dry-fork,
      drop-off: highmark,
      load: { contraband: 2 },
      misbehave: 1,
      needs: { negotiate: 3 },
      pay: 2400,
      bonus: { profession: grifter, pay: 300 },
    }
  watered-medicine:
    {
      deck: arkin,
      type: job,
      kinds: [smuggling],
      immoral: true,
      site: verity,
      drop-off: pennywell,
      load: { contraband: 2 },
      misbehave: 1,
      needs: { tech: 2, negotiate: 2 },
      pay: 2700,
    }
  rigged-auction:
    { deck: arkin, type: job, kinds: [crime], site: lantern, misbehave: 2, needs: { negotiate: 4 }, pay: 2800 }
  ledger-job:
    {
      deck: arkin,
      type: job,
      kinds: [crime],
      immoral: true,
      site: brine-dock,
      misbehave: 1,
      needs: { tech: 3 },
      pay: 2000,
      bonus: { profession: pilot, pay: 400 },
    }
  wreck-rights:
    { deck: arkin, type: job, kinds: [crime, salvage], site: west-gap, misbehave: 1, needs: { tech: 3 }, pay: 1700 }
