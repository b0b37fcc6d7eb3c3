title: Cribbage board
# Two sheets, so that a paper peg can lie on a hole.
size: 380mm x 265mm
template: cribbage/board
color: bottle
background: white

tracks:
  - id: lanes
    shape: pegs
    spaces: 120
    lanes: seats
    group: 5
    space: 8.2mm
    at: [190mm, 133mm]
    marks:
      60: { label: Usual End of Mission }

rules:
  - every: size(track.spaces) == 120
    of: tracks
    because: all lanes have 120 holes
