background: sand
color: night
column:
  - use: seascape
  - { content: true, grow: 1, margin: 9mm 11mm 5mm }
