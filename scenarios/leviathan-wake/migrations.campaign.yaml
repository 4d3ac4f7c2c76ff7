# Leviathan Wake as a campaign, two sample games in. `counters` is what a game changed for good.
format: 1
name: The Migrations
scenario: ./last-migration.scenario.yaml
players: [Player one, Player two, Player three]
games:
  - { outcome: won, general: Player two, sticker: whale-oil, counters: { whales-saved: 1 } }
  - { outcome: lost }
