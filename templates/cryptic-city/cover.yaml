color: night
stack:
  - padding: 3.7mm
    column:
      - height: 56%
        overflow: hidden
        border-width: 0 0 1pt
        border-color: indigo
        stack:
          - { top: 8%, height: 130%, image: ../../data/art/cryptic-city/rays.svg, color: lamplight }
          - { background: "linear-gradient(white 22%, #fff0 55%)", low-ink: drop }
          - { image: ../../data/art/cryptic-city/rain.svg, color: dusk, opacity: 0.3 }
          - { use: cryptic-city/city, with: { blocks: 1 }, height: 64mm, color: "#8486bd" }
          - left: 14mm
            right: 14mm
            top: 9mm
            gap: 2.5mm
            text-align: center
            column:
              - { text: EVERY LOYALTY HAS ITS PRICE, font-size: 9pt, letter-spacing: 4pt, color: bronze, font-weight: bold }
              - { text: "{{@game.title}}", font-family: heading, font-size: 68pt, line-height: 1.05, max-lines: 1, color: indigo, text-stroke: 1.2pt white, text-shadow: 2.5pt 2.5pt brass }
              - { text: "{{@game.description}}", font-size: 11pt, font-style: italic, padding: 0mm 14mm }
          - each:
              - { card: actions/sucker-punch, turn: -16, x: 9%, y: 7mm }
              - { card: advantages/whispering-skull, turn: 16, x: 69%, y: 7mm }
              - { card: agents/the-widow, turn: -8, x: 22%, y: 14mm }
              - { card: secrets/the-rain-engine, turn: 8, x: 56%, y: 14mm }
              - { card: agents/the-moth, turn: 0, x: 39%, y: 19mm }
            show: "{{item.card}}"
            rotate: "{{item.turn}}"
            left: "{{item.x}}"
            bottom: "{{item.y}}"
            width: 22%
            box-shadow: "0 0.8mm 2mm #15153a80"
      - { content: true, grow: 1, margin: 5mm 8mm 4mm }
  - { use: cryptic-city/page }
