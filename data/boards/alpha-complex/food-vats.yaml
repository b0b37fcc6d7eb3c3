# A belt runs round the vats, and doubles the pace of anyone going its way.
title: "{value tables.boards.vats}"
color: "#b5601a"
cell: 25mm
coordinates: inside
cell-template: alpha-complex/square

legend:
  ".": { kind: floor }
  E: { kind: lift }
  T: { kind: terminal }
  K: { kind: kiosk }
  W: { kind: waste }
  C: { kind: symbol, society: corpore-metal }
  P: { kind: symbol, society: purge }
  "Y": { kind: symbol, society: psion }
  "^": { kind: belt, turn: 0 }
  ">": { kind: belt, turn: 90 }
  v: { kind: belt, turn: 180 }
  "<": { kind: belt, turn: 270 }
  "#": { kind: machinery, icon: vat, blocks: true, background: "#e8c8ab" }

map: |
  P . . . # . . # . . . K
  . # # . . . . . . # # .
  . # # > > > > > v # # .
  . W . ^ . K . . v . . .
  # . . ^ . # # . v . C #
  . . . ^ . # # . v . . .
  . . C ^ . . T . v . . .
  # . . ^ P . . . v W . #
  . . . ^ < < < < < . . .
  . . . . . . . . . # # .
  . E . K . . Y . W # # .
  . . . . # . . # . . . C

rules:
  - count: 144
    because: a board has 144 squares
  - connected: true
    because: every square can be reached
  # `step` is where an arrow points, in columns and rows.
  - every: >-
      cel.bind(step, {0: [0, -1], 90: [1, 0], 180: [0, 1], 270: [-1, 0]}[cell.turn],
        kit.food_vats.exists(next, next.kind == "belt" && abs(next.turn - cell.turn) != 180
          && [next.column - cell.column, next.row - cell.row] == step))
    where: cell.kind == "belt"
    because: the belt is a loop, and each arrow leads on to the next
