background: white
padding: 4mm
stack:
  - { image: ../../data/art/cribbage/border-board.svg, color: walnut }
  # The two sheets meet down the middle, so the heading keeps to either side of it.
  - left: 14mm
    top: 10mm
    gap: 4mm
    align-items: center
    row:
      - { use: cribbage/seal, with: { emblem: "{{@game.icon}}", ink: bottle, span: 28 } }
      - column:
          - { text: "{{@game.title}}", font-family: heading, font-size: 34pt, line-height: 1.05, color: bottle }
          - { text: Members are reminded that business is not discussed, font-family: script, font-size: 17pt, color: walnut }
  - right: 16mm
    top: 14mm
    width: 150mm
    gap: 2mm
    column:
      - { use: cribbage/rule, with: { label: Peg every Success } }
      - text: Count on from your front peg, and put your back peg there. The first past the End of Mission line wins.
        font-size: 9pt
        text-align: center
      - justify-content: center
        gap: 8mm
        row:
          - each: "{{@game.seats}}"
            as: suit
            gap: 1.5mm
            align-items: center
            row:
              - { icon: "{{lower suit}}", width: 6mm, height: 6mm, color: "{{darken (lower suit) 0.2}}" }
              - { text: "{{suit}}", font-family: heading, font-size: 13pt }
  - left: 16mm
    right: 16mm
    bottom: 12mm
    gap: 12mm
    row:
      - each: "{{@tables.pegging}}"
        grow: 1
        gap: 1mm
        text-align: center
        column:
          - { text: "{{item.name}}", font-family: heading, font-size: 14pt, color: bottle }
          - { height: 0.8pt, background: gold }
          - { text: "{{item.value}}", font-size: 9.5pt }
