# One of an agent's stats, in the strip under its portrait.
align-items: center
column:
  - gap: 0.7mm
    align-items: center
    row:
      - { icon: "{{lower stat}}", width: 5mm, height: 5mm, color: bronze }
      - { text: "{{amount}}", font-family: heading, font-size: 17pt, line-height: 1 }
  - { text: "{{stat}}", font-size: 7pt }
