# What a completed job brings, and what a warrant takes away.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: Completion earns the listed pay
    covers: [FF-PAY-1]
    steps:
      - set: { red.hand: [errand] }
      - work: errand
      - expect: { red.money: 4000, question: turn }

  - name: Special pay is as the card says
    covers: [FF-PAY-1]
    with: { cards: { errand: { pay: null, effect: [{ gain-parts: 3 }] } } }
    steps:
      - set: { red.hand: [errand] }
      - work: errand
      - expect: { red.money: 3000, red.parts: 5 }

  - name: A profession bonus pays once, for any of the crew
    covers: [FF-PAY-2]
    with: &bonus { cards: { errand: { bonus: { profession: pilot, pay: 400 } } } }
    steps:
      - set: { red.hand: [errand], red.crew: [saint, flyer] }
      - leave: saint
      - leave: flyer
      - work: errand
      - expect: { red.money: 4400 }

  - name: With no such profession there is no bonus
    covers: [FF-PAY-2]
    with: *bonus
    steps:
      - set: { red.hand: [errand], red.crew: [sawbones] }
      - work: errand
      - expect: { red.money: 4000 }

  - name: Each crew but the leader is owed their price, working or not
    covers: [FF-PAY-3]
    steps:
      - set: { red.hand: [errand], red.crew: [brawler, wrench] }
      - leave: wrench
      - work: errand
      - { refuse: { withhold: captain }, because: FF-PAY-3 }
      - pay-cuts
      - expect: { red.money: 3500, red.disgruntled: [], question: turn }

  - name: Other income owes no cut
    covers: [FF-PAY-3]
    steps:
      - set: { red.at: homestead, red.solid: [teague], red.cargo: 1, red.crew: [brawler] }
      - make-work
      - expect: { question: turn }
      - deal
      - sell: { cargo: 1 }
      - done
      - expect: { question: turn, red.disgruntled: [] }

  - name: Each crew whose cut is withheld is disgruntled
    covers: [FF-PAY-4]
    steps:
      - set: { red.hand: [errand], red.crew: [brawler, wrench] }
      - work: errand
      - withhold: brawler
      - { refuse: { withhold: brawler }, because: FF-PAY-3 }
      - withhold: wrench
      - expect: { red.money: 4000, red.disgruntled: [brawler, wrench], question: turn }

  - name: Cuts that cannot be paid must be withheld
    covers: [FF-PAY-4]
    with: { cards: { errand: { pay: 200 } } }
    steps:
      - set: { red.hand: [errand], red.crew: [brawler, wrench], red.money: 0 }
      - work: errand
      - { refuse: pay-cuts, because: FF-PAY-3 }
      - withhold: brawler
      - pay-cuts
      - expect: { red.money: 0, red.disgruntled: [brawler] }

  - name: An immoral job disgruntles each moral crew once it is completed, and after the cuts
    covers: [FF-PAY-5, FF-RULING-15]
    with: { cards: { haul: { immoral: true }, captain: { moral: true } } }
    steps:
      - set: { red.hand: [haul], red.crew: [saint, flyer] }
      - work: haul
      - set: { turn: red, red.at: dust-road }
      - work: haul
      - expect: { question: cuts, red.money: 4000, red.disgruntled: [], red.solid: [] }
      - pay-cuts
      - expect: { red.disgruntled: [captain, saint], red.solid: [teague] }

  - name: A job that is not immoral troubles nobody
    covers: [FF-PAY-5]
    steps:
      - set: { red.hand: [caper], red.crew: [saint] }
      - work: caper
      - pay-cuts
      - expect: { red.disgruntled: [] }

  - name: "Worked case 4: an immoral $2000 job with one of two pilots paid leaves $2100, and the moral one goes"
    covers: [FF-PAY-2, FF-PAY-4, FF-PAY-5, FF-CREW-4, FF-RULING-15]
    with: { cards: { errand: { pay: 2000, immoral: true, bonus: { profession: pilot, pay: 400 } } } }
    steps:
      - set: { red.money: 0, red.hand: [errand], red.crew: [saint, flyer] }
      - work: errand
      - withhold: saint
      - pay-cuts
      - expect: { red.money: 2100, red.crew: [captain, flyer], discards.tallow: [saint], red.disgruntled: [] }

  - name: The job that makes a player solid does not get the contact's power itself
    covers: [FF-RULING-15]
    with: { contacts: { teague: { text: null, abilities: [{ modify: { rule: crime-bonus, by: 500 } }] } } }
    steps:
      - set: { red.hand: [caper, heist] }
      - work: caper
      - expect: { red.money: 4000 }
      - set: { turn: red }
      - work: heist
      - expect: { red.money: 5500 }

  - name: The first job is kept as the marker, and the next is removed
    covers: [FF-REP-1]
    steps:
      - set: { red.hand: [errand, caper] }
      - work: errand
      - expect: { red.solid: [teague], red.markers: [errand], removed: [], blue.solid: [] }
      - set: { turn: red }
      - work: caper
      - expect: { red.solid: [teague], red.markers: [errand], removed: [caper], discards.teague: [] }

  - name: A contact's power needs solid status, and the boss's only a job of his
    covers: [FF-REP-2]
    with:
      contacts:
        teague: { text: null, abilities: [{ modify: { rule: range-bonus, by: 1 } }] }
        grell: { text: null, abilities: [{ modify: { rule: range-bonus, by: 10 } }] }
    steps:
      - set: { red.hand: [errand], red.active-jobs: [haul] }
      - expect: { red.range: 5 }
      - set: { red.solid: [teague] }
      - expect: { red.range: 6, blue.range: 5 }
      - set: { red.hand: [shakedown], blue.active-jobs: [shakedown] }
      - expect: { red.range: 16, blue.range: 15 }

  - name: A warrant on Grell's job kills one crew
    covers: [FF-REP-2, FF-RULING-11]
    steps:
      - set: { red.hand: [shakedown, caper], red.crew: [extra], decks.misbehave: [busted, busted] }
      - work: caper
      - expect: { question: turn, red.crew: [captain, extra] }
      - set: { turn: red }
      - work: shakedown
      - choose: extra
      - expect: { removed: [extra], red.warrants: 2, discards.grell: [shakedown] }

  - name: A warrant ends solid status with that job's contact, until another is completed
    covers: [FF-REP-3]
    steps:
      - set: { red.hand: [caper, errand], red.solid: [teague, arkin], red.markers: [haul], decks.misbehave: [busted] }
      - work: caper
      - expect: { red.solid: [arkin], red.markers: [] }
      - set: { turn: red }
      - work: errand
      - expect: { red.solid: [arkin, teague], red.markers: [errand] }

  - name: A warrant in flight ends solid status with the Alliance contact alone, and no job
    covers: [FF-REP-3, FF-REP-4]
    steps:
      - set: { red.active-jobs: [haul], red.solid: [teague, olane], decks.border-nav: [posted] }
      - burn: dust-road
      - expect: { red.solid: [teague], red.active-jobs: [haul] }

  - name: Nobody with a warrant becomes solid with the Alliance contact
    covers: [FF-REP-4]
    steps:
      - set: { red.hand: [permit], red.warrants: 1 }
      - work: permit
      - expect: { red.money: 4000, red.solid: [], removed: [permit] }
      - set: { turn: red, red.hand: [permit], red.warrants: 0 }
      - work: permit
      - expect: { red.solid: [olane] }

  - name: "Worked case 7: Proceed, then Warrant Issued, loses the job and both contacts"
    covers: [FF-WORK-12, FF-REP-3, FF-REP-4]
    steps:
      - set: { red.hand: [heist], red.solid: [teague, olane], decks.misbehave: [pass, busted] }
      - work: heist
      - expect:
          { cards-drawn: [pass, busted], red.warrants: 1, red.active-jobs: [], discards.teague: [heist], red.solid: [] }

  - name: Moral crew take their tokens before a moral leader sends the rest away
    covers: [FF-PAY-5, FF-CREW-5]
    with: { cards: { errand: { immoral: true }, captain: { moral: true } } }
    steps:
      - set: { red.hand: [errand], red.crew: [extra, saint], red.disgruntled: [captain, saint] }
      - work: errand
      - pay-cuts
      - note: The latest discard comes first.
      - expect: { red.crew: [captain], discards.tallow: [extra, saint] }
