# Pirates & Bounty Hunters: raids on rivals, bounties and lawmen. Every card here is our own stand-in.
format: 1
game: firefly
name: Pirates & Bounty Hunters

rules:
  face-up-bounties: 3

stories:
  a-place-to-land:
    name: A Place to Land
    flavor: Steal the deed, get it stamped, and buy off whoever lives there now.
    text: Each player has a haven.
    abilities:
      - modify: { rule: havens, to: true }
    destinations: true
    goals:
      - name: Steal the deed
        site: kiln
        misbehave: 2
      - name: Get it stamped
        site: highmark
        test:
          skill: negotiate
          bribes: true
          results:
            - outcome: botched
            - { from: 8, outcome: proceed }
      - name: Settle down
        site: haven
        cost: { money: 5000 }

decks:
  bounties: { empty: nothing }

cards:
  # Bounties
  dutch-bounty:
    name: "Wanted: Dutch"
    deck: bounties
    type: bounty
    target: dutch
    last-seen: tallow
    drop-off: highmark
    pay: 2200
    lost: { text: Kill 1 crew., effect: [{ kill: 1 }] }
  silk-bounty:
    name: "Wanted: Silk"
    deck: bounties
    type: bounty
    target: silk
    last-seen: brine-dock
    drop-off: gallows
    pay: 2000
    lost: { text: Lose $300., effect: [{ lose-money: 300 }] }
  nix-bounty:
    name: "Wanted: Nix"
    deck: bounties
    type: bounty
    target: nix
    last-seen: kiln
    drop-off: lantern
    pay: 1800
    won: { text: Gain 1 part., effect: [{ gain-parts: 1 }] }
  deacon-bounty:
    name: "Wanted: Deacon Rudd"
    deck: bounties
    type: bounty
    target: deacon-rudd
    last-seen: brine-dock
    drop-off: gallows
    pay: 2600
    immoral: true
  anders-bounty:
    name: "Wanted: Big Anders"
    deck: bounties
    type: bounty
    target: big-anders
    last-seen: kiln
    drop-off: verity
    pay: 1600
    lost: { text: Disgruntle 1 crew., effect: [{ disgruntle: 1 }] }
  gunhand-roundup:
    name: "Cortex Alert: Gunhands"
    deck: bounties
    type: bounty
    class: gunhand
    drop-off: lantern
    pay: 900

  # Piracy
  stand-and-deliver:
    name: Stand and Deliver
    deck: arkin
    type: job
    kinds: [piracy]
    loot: 3
    pay: 800
    lost: { text: Disgruntle 1 crew., effect: [{ disgruntle: 1 }] }
  clean-them-out:
    deck: grell
    type: job
    kinds: [piracy]
    needs: { fight: 2 }
    loot: 6
    pay: 1200
    won: { text: Steal a job., effect: [steal-job] }
    lost: { text: Kill 1 crew., effect: [{ kill: 1 }] }

  # Lawmen
  marshal-quill:
    deck: brine-dock
    type: crew
    lawman: true
    bounty-bonus: 500
    skills: { fight: 2 }
    moral: true
  deputy-sato:
    deck: kiln
    type: crew
    lawman: true
    bounty-bonus: 300
    skills: { fight: 1, tech: 1 }
