title: The {value tables.halls.large}
color: ink
# Two tiles on both A4 and Letter.
size: 250mm x 316mm
cell: 1in
grid-at: [125mm, 168mm]
template: decoys/grand-hall
cell-template: decoys/square

legend:
  ".": { kind: floor }
  R: { kind: start, seat: Red }
  B: { kind: start, seat: Blue }
  "1": { kind: exhibit, number: 1, icon: painting }
  "2": { kind: exhibit, number: 2, icon: sculpture }
  "3": { kind: exhibit, number: 3, icon: fossil }
  E: { kind: exit, icon: exit }
  F: { kind: fountain, icon: fountain, blocks: true }

# Four corner rooms, each with two doorways, round a hall with the Exit in the middle.
map: |
  . . .|. . .|. . .
  . 1 . . F . 3 . .
  . . .|. . .|. . 2
  -   -       -   -
  R . . 3 . . . . B
  R . . . E . . . B
  R . . . . . 2 . B
  -   -       -   -
  2 . .|1 . .|. . .
  . . . . F . . 1 .
  . . 3|. . .|. . .

rules:
  - count: 81
    because: the board is 9 squares by 9
  - connected: true
    avoid: &exit cell.kind == "exit"
    because: every square can be reached without crossing the Exit
  - tour: any
    from: &start cell.kind == "start"
    through: &exhibit cell.kind == "exhibit"
    to: *exit
    avoid: *exit
    fair: { seat: 0, number: 1 }
    because: the shortest route is the same for both players, and within a step for all numbers
  - tour: 21-23
    from: *start
    through: *exhibit
    to: *exit
    avoid: *exit
    per: [id, number]
    because: no start square is so poor that it marks its visitor as a Decoy
