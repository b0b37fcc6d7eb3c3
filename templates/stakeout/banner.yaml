# The top of a small board.
height: 14mm
gap: 4mm
align-items: center
row:
  - { text: "{{title}}", font-family: heading, font-size: 26pt, line-height: 1, padding: 2.5mm 0mm 0mm }
  - grow: 1
    column:
      - { height: 1.2mm, background: amber }
      - { height: 1.2mm, background: flame }
      - { height: 1.2mm, background: walnut }
  - { use: stakeout/stamp, with: { words: "{{@game.title}}" }, font-size: 12pt, rotate: -4 }
