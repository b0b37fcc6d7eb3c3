# One open hall: there is nowhere to hide, and few safe places to stop.
title: "{value tables.boards.security}"
color: "#2b62a8"
cell: 25mm
coordinates: inside
cell-template: alpha-complex/square

legend:
  ".": { kind: floor }
  E: { kind: lift }
  T: { kind: terminal }
  K: { kind: kiosk }
  L: { kind: laser }
  C: { kind: symbol, society: corpore-metal }
  P: { kind: symbol, society: purge }
  "Y": { kind: symbol, society: psion }

map: |
  C . . L . . . . L . . K
  . K . L . . . P L . . .
  . . . . Y L L . . . . .
  L L . K . . . . K . L L
  . . . . L L . L . . . .
  . . L . . T . L . L C .
  . P L . L . Y . . L . .
  . . . . L . L L . . . .
  L L . K . . . . K . L L
  . . . . . L L . . . . .
  . E . L . C . . L . K .
  . . . L . . . . L . . C

rules:
  - count: 144
    because: a board has 144 squares
  - connected: true
    because: every square can be reached
  - count: 0
    of: walls
    because: no wall blocks sight in Security Central
  - every: "!cell.blocks"
    because: no machinery blocks sight in Security Central
  - count: { min: 6 }
    where: cell.kind == "kiosk"
    because: Security Central has many kiosks
  - count: { min: 24 }
    where: cell.kind == "laser"
    because: Security Central has dozens of lasers
  - joins: [waste-dump, food-vats, hall-of-records]
    crossings: { min: 4 }
    because: any two boards join on any side
