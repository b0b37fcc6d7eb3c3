title: The {value tables.halls.small}
color: ink
# With the grid at one inch a square, this is one page on both A4 and Letter.
size: 196mm x 254mm
cell: 1in
grid-at: [98mm, 132mm]
template: decoys/gallery
cell-template: decoys/square

legend:
  ".": { kind: floor }
  R: { kind: start, seat: Red }
  B: { kind: start, seat: Blue }
  "1": { kind: exhibit, number: 1, icon: painting }
  "2": { kind: exhibit, number: 2, icon: sculpture }
  "3": { kind: exhibit, number: 3, icon: fossil }
  E: { kind: exit, icon: exit }

# The exhibits lie unevenly, so that routes cross, yet every route is as long as every other.
map: |
  . 3 . E . 2 .
  . . . . . . .
  R . 1 . 3 . B
  R . . . . . B
  R . . 2 . . B
  . . 3 . 1 . .
  . 1 . . . 2 .

rules:
  - count: 49
    because: the board is 7 squares by 7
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
  - tour: 15-17
    from: *start
    through: *exhibit
    to: *exit
    avoid: *exit
    per: [id, number]
    because: no start square is so poor that it marks its visitor as a Decoy
