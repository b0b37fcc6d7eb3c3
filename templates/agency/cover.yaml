# An ink painting: the sun and the moon face each other over the hills.
color: ink
column:
  - height: 52%
    stack:
      - { left: 3mm, right: 3mm, bottom: 0mm, height: 48mm, image: ../../data/art/agency/range.svg, color: ink }
      - { left: 3mm, right: 3mm, bottom: 0mm, height: 16mm, background: "linear-gradient(#fff0, white)", low-ink: drop }
      - { use: agency/god, left: 7mm, width: 25%, top: 8mm, bottom: 14mm, with: { side: Red, sends: champions/fire-beast-red, turn: -5 } }
      - { use: agency/god, right: 7mm, width: 25%, top: 8mm, bottom: 14mm, with: { side: Blue, sends: champions/metal-angel-blue, turn: 5 } }
      - left: 28%
        right: 28%
        top: 10mm
        gap: 4mm
        align-items: center
        text-align: center
        column:
          - { text: "{{@game.title}}", font-family: heading, font-size: 72pt, line-height: 1.35, max-lines: 1 }
          - gap: 2.5mm
            row:
              - each: "{{@tables.elements}}"
                gap: 1mm
                align-items: center
                column:
                  - { use: agency/seal, with: { sign: "{{item.name}}", size: 10 } }
                  - { text: "{{lookup @tables.calligraphy item.name}}", font-family: brush, font-size: 22pt, color: "{{lower item.name}}" }
          - { text: "{{@game.description}}", width: 66mm, font-size: 10.5pt, font-style: italic, line-height: 1.3 }
          - gap: 2.5mm
            row:
              - { each: "{{@tables.agents}}", use: agency/seal, with: { sign: "{{item.name}}", size: 10 } }
  - { content: true, grow: 1, margin: 2mm 8mm 3mm }
