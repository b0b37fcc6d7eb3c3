color: night
stack:
  - padding: 3.7mm
    column:
      - if: "{{eq @page 1}}"
        height: 40mm
        overflow: hidden
        border-width: 0 0 1pt
        border-color: indigo
        stack:
          - { image: ../../data/art/cryptic-city/rays.svg, color: lamplight }
          - { use: cryptic-city/city, with: { blocks: 3 }, height: 20mm, color: dusk }
          - { top: 5mm, text: "{{@game.title}}", font-family: heading, font-size: 40pt, text-align: center, color: indigo, text-stroke: 1pt white, text-shadow: 1.6pt 1.6pt brass }
          - { show: agents/the-sexton, left: 9mm, top: 5mm, height: 31mm, rotate: -7, box-shadow: "0 0.5mm 1.5mm #15153a66" }
          - { show: agents/the-gargoyle, right: 9mm, top: 5mm, height: 31mm, rotate: 7, box-shadow: "0 0.5mm 1.5mm #15153a66" }
      - if: "{{gt @page 1}}"
        margin: 3mm 8mm 0mm
        gap: 3mm
        align-items: center
        row:
          - { grow: 1, height: 0.3mm, background: brass }
          - { text: "{{upper @game.title}}", font-family: heading, font-size: 9pt, letter-spacing: 3pt, color: bronze }
          - { grow: 1, height: 0.3mm, background: brass }
      - { content: true, grow: 1, margin: 4mm 8mm 2mm, font-size: 9.5pt }
      - height: 10mm
        margin: 0mm 5mm
        align-items: center
        stack:
          - { use: cryptic-city/city, with: { blocks: 6 }, height: 10mm, color: "#d3d4ec" }
          - { use: parts/badge, with: { value: "{{@page}}", size: 8mm }, bottom: 1mm, shape: octagon, background: white, border-width: 0.8pt, border-color: brass, color: indigo }
  - { use: cryptic-city/page }
