title: "{value tables.boards.log}"
color: teal
background: white

tracks:
  - id: rounds
    name: Round
    icon: game-icons:stopwatch
    spaces: 10
    shape: snake
    per-row: 10
    space: 16mm
    marks: { 10: Last }
  - id: ralph
    name: Damage to {ralph/rlf-209}
    icon: ralph
    color: red
    spaces: 0-15
    shape: snake
    per-row: 8
    space: 16mm
    marks: { 15: Scrap }

rules:
  - every: max(track.spaces) == tables.limits[track.id]
    because: the tracks end where the rulebook says that the game does
  - every: max(track.spaces) in track.marks
    because: the last space of each track is marked
