background: white
padding: 4mm
stack:
  - { image: ../../data/art/cribbage/border-mat.svg, color: bottle }
  - { use: cribbage/pool, with: { suit: Spades }, left: 11mm, top: 11mm }
  - { use: cribbage/pool, with: { suit: Hearts }, right: 11mm, top: 11mm }
  - { use: cribbage/pool, with: { suit: Clubs }, right: 11mm, bottom: 11mm }
  - { use: cribbage/pool, with: { suit: Diamonds }, left: 11mm, bottom: 11mm }
  - left: 76mm
    right: 76mm
    top: 12mm
    bottom: 12mm
    align-items: center
    justify-content: space-between
    text-align: center
    column:
      - column:
          - { text: 'Experience \Kitty', font-family: heading, font-size: 26pt, color: bottle }
          - { text: Empty at the start of every Scenario, font-family: script, font-size: 17pt, color: walnut }
      - width: 100mm
        height: 100mm
        shape: circle
        border-width: 1.4pt
        border-color: gold
        stack:
          - { image: ../../data/art/cribbage/rosette.svg, color: gold, left: 2%, top: 2%, width: 96%, height: 96% }
          - { use: cribbage/medallion, with: { emblem: kitty, ink: bottle, across: 40 }, left: 30mm, top: 30mm }
      - text: |-
          Every token drained from a pool comes here.
          The last agent with a pool **pegs one hole for each**.
          Then the others may **Negotiate a Share**.
        font-size: 10pt
        line-height: 1.35
