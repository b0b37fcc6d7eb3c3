color: graphite
stack:
  - padding: 5mm
    column:
      - height: 56%
        border-width: 0 0 1.1pt
        border-color: blueprint
        overflow: hidden
        stack:
          - { image: ../../data/art/omnitech/grid.svg, color: ice, background: "linear-gradient(to bottom right, white 40%, ice)" }
          - { use: omnitech/ring, right: 4mm, bottom: 4mm, width: 112mm, height: 112mm }
          - { left: 7mm, top: 5mm, width: 110mm, text: "{{@game.title}}", font-family: heading, font-weight: bold, font-size: 49pt, line-height: 0.9, max-lines: 2, letter-spacing: 1pt, text-shadow: 2pt 2pt sky }
          - { left: 7mm, top: 39mm, width: 68mm, text: "{{@game.description}}", font-size: 10.5pt, line-height: 1.3, padding: 0 0 0 3mm, border-width: 0 0 0 1mm, border-color: orange }
          - { right: 7mm, top: 9mm, rotate: 6, text: TOP SECRET, font-family: heading, font-weight: bold, font-size: 15pt, letter-spacing: 2pt, color: south, padding: 1.2mm 3mm, border-width: 1.5pt, border-radius: 1mm }
          - each:
              - { card: crack-the-safe, turn: -9, x: 8mm }
              - { card: assassinate-orange-agent, turn: 6, x: 32mm }
            show: "missions/{{item.card}}"
            rotate: "{{item.turn}}"
            left: "{{item.x}}"
            bottom: 8mm
            width: 38mm
            box-shadow: "0 0.6mm 2mm #232c3599"
      - { content: true, grow: 1, margin: 5mm 7mm 4mm }
  - { use: omnitech/sheet }
