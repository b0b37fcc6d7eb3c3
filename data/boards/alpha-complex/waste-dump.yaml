# A maze. Lower-case symbols lie in sealed compartments, which only a card can enter.
title: "{value tables.boards.dump}"
color: "#5c7a1e"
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
  "3": { kind: archive, number: 3 }
  s: { kind: floor, sealed: true }
  k: { kind: kiosk, sealed: true }
  "y": { kind: symbol, society: psion, sealed: true }

map: |
  Y . . W . .|. . W .|. Y
    - -   - -     - - -
  .|s y|. .|W|. . . W . .
  -             - -
  .|k s|. . 3 . K|.|.|.|.
    - -       - -   - -
  W .|.|.|W W .|. .|y s|.
    -   -     - -
  . . W .|T .|. W .|s k|W
      -           - - - -
  .|. .|Y|. W|.|. .|. .|.
                -     -
  . W|.|. .|W . . Y . W|.
      -   -   -     - -
  .|W .|K|. .|. W . . . .
  - - -   - - -     - -
  .|. . .|s y|. W|. .|P .
        -       - -   - -
  . . W .|y s|. . .|.|.|.
  -   -   - -     -
  . E .|. .|.|. W W|.|Y|W
          -   -
  .|. . W C .|. . . . W W

rules:
  - count: 144
    because: a board has 144 squares
  - connected: true
    where: "!has(cell.sealed)"
    because: every square outside a sealed compartment can be reached
