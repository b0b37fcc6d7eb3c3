# A personnel card. Upgrades lie above it and power-ups below.
background: white
color: ink
padding: 3mm
gap: 2mm
column:
  - { use: alpha-complex/edge, with: { places: "{{@tables.limits.upgrades}}", words: "↑ UPGRADE, FACE UP" } }
  - grow: 1
    gap: 3mm
    row:
      - width: 30mm
        background: "{{lighten (lower seat) 0.88}}"
        color: "{{lower seat}}"
        border-width: 1.2pt
        border-radius: 3mm
        overflow: hidden
        stack:
          - { image: ../../data/art/alpha-complex/rays.svg, color: "{{lighten (lower seat) 0.74}}" }
          - { icon: game-icons:astronaut-helmet, top: 2mm, left: 2mm, right: 2mm, bottom: 8.5mm }
          - bottom: 0
            left: 0
            right: 0
            height: 7.5mm
            gap: 2mm
            background: "{{lower seat}}"
            color: white
            align-items: center
            justify-content: center
            row:
              - { icon: "{{lookup @tables.emblems seat}}", width: 5mm, height: 5mm }
              - { text: "{{number}}", font-family: heading, font-size: 16pt, line-height: 1 }
      - grow: 1
        justify-content: space-between
        column:
          - { text: "{{seat}} {{name}} {{number}}", font-family: heading, font-size: 14pt, color: "{{lower seat}}" }
          - { use: alpha-complex/stripes, height: 1.6mm }
          - { text: "HIT POINTS: COVER WITH DAMAGE", font-family: terminal, font-size: 7.5pt }
          - justify-content: space-between
            row:
              - each: "{{@tables.health}}"
                width: 17mm
                height: 16.5mm
                padding: 1.4mm 0.5mm
                background: white
                border-width: 0.8pt
                border-radius: 1mm
                column:
                  - { icon: '{{#if (eq @number @tables.limits.hit-points)}}game-icons:happy-skull{{else}}game-icons:hearts{{/if}}', grow: 1, color: "{{lighten (lower seat) 0.3}}" }
                  - { text: "{{item}}", font-size: 7pt, text-align: center }
  - { use: alpha-complex/edge, with: { places: "{{@tables.limits.power-ups}}", words: "↓ POWER-UP, FACE DOWN" } }
