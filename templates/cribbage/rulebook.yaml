# The club's book of rules. A peg moves along the foot, one hole a page.
stack:
  - { use: cribbage/engraving, with: { band: 2.6 } }
  - padding: 10mm 12mm 9mm
    gap: 3mm
    column:
      - if: "{{eq @page 1}}"
        align-items: center
        gap: 4mm
        padding: 1mm 3mm 3mm
        border-width: 0 0 0.7pt
        border-color: gold
        row:
          - { show: scenarios, side: back, height: 27mm, rotate: -7, box-shadow: "0 0.3mm 1mm #0007" }
          - grow: 1
            text-align: center
            column:
              - { text: "{{@game.title}}", font-family: heading, font-size: 31pt, max-lines: 1, color: bottle, text-shadow: 0.7pt 0.7pt gold }
              - { text: Rules and By-laws of the Club, font-family: script, font-size: 21pt, color: walnut }
          - { show: scenarios/the-card-room, height: 27mm, rotate: 7, box-shadow: "0 0.3mm 1mm #0007" }
      - { if: "{{gt @page 1}}", use: cribbage/rule, with: { label: "{{@game.title}} · Rules and by-laws" } }
      - { content: true, grow: 1, font-size: 10pt }
      - height: 5mm
        gap: 3.5mm
        align-items: center
        justify-content: center
        row:
          - repeat: "{{@pages}}"
            width: 5mm
            height: 5mm
            align-items: center
            justify-content: center
            stack:
              - { shape: circle, width: 1.8mm, height: 1.8mm, background: gold }
              - { if: "{{eq @number @page}}", use: parts/badge, with: { value: "{{@page}}", size: 5mm }, shape: octagon, background: claret, color: white, font-family: body, font-weight: bold, font-size: 8pt }
