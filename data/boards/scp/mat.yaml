# Five rows of five poker cards. The two far rows are turned to face the other player.
# The slots lie close, so that two rows of four fit on a sheet of A4.
title: Play mat
size: 360mm x 476mm
color: steel
template: scp/mat

slots:
  - { id: far-base, name: Base, icon: "game-icons:bunker", color: "#23508f", for: task-force, count: 5, gap: 0.5mm, at: [180mm, 51mm], rotate: 180 }
  - { id: far-field, name: Field, icon: "game-icons:crosshair", color: clear, for: task-force, count: 5, gap: 0.5mm, at: [180mm, 142.4mm], rotate: 180 }
  - id: mission-row
    name: Mission
    icon: game-icons:radar-sweep
    color: ink
    for: missions
    count: 5
    gap: 0.5mm
    at: [180mm, 238mm]
  - { id: near-field, name: Field, icon: "game-icons:crosshair", color: clear, for: task-force, count: 5, gap: 0.5mm, at: [180mm, 333.6mm] }
  - { id: near-base, name: Base, icon: "game-icons:bunker", color: "#23508f", for: task-force, count: 5, gap: 0.5mm, at: [180mm, 425mm] }

rules:
  - count: 25
    of: slots
    because: the mat is five by five
