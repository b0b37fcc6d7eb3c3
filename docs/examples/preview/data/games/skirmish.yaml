title: Skirmish
players: 2
setup:
  - { deal: 3, from: troops, to: each player }
