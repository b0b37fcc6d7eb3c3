# Cabinets and offices cut every line of sight short. Tubes join the far corners.
title: "{value tables.boards.records}"
color: "#7a5a8c"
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
  O: { kind: tube }
  "1": { kind: archive, number: 1 }
  "2": { kind: archive, number: 2 }
  "#": { kind: machinery, icon: cabinet, blocks: true, background: "#cfc2d6" }

map: |
  O . .|. # . . # .|. . P
  . K .|. # . . # .|. O .
  . . . . . . . . . . . .
  - -                 - -
  . . . . . . . . . . . .
            -   -
  # # # . .|L . K|. # # #
  1 . . . . T . .|. . . .
  . P . . .|C . L . . Y .
            - -
  # # # . . . . . . # # #
  . . . . . . . . . . . .
  - -                 - -
  . . . O . # # 2 . . . .
  . E . .|. # # . .|. K .
  . . . .|P . . . .|C . O

rules:
  - count: 144
    because: a board has 144 squares
  - connected: true
    because: every square can be reached
  - distance: { max: 3 }
    jumps: cell.kind == "tube"
    from: cell.id == "a1"
    to: cell.id == "l12"
    because: the tubes put the far corners within one move
