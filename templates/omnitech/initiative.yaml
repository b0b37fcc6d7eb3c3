background: white
color: graphite
font-family: heading
min-font-size: 7pt
padding: 3mm
gap: 1.2mm
column:
  - align-items: center
    justify-content: space-between
    row:
      - { text: "{{number}}", font-size: 16pt, font-weight: bold, line-height: 1 }
      - { text: INITIATIVE, font-size: 8pt, letter-spacing: 1pt, color: blueprint }
  - grow: 1
    background: ice
    border-width: 0.3mm
    border-color: graphite
    overflow: hidden
    stack:
      - { image: ../../data/art/omnitech/grid.svg, color: sky }
      - { left: 2.5mm, top: 1.5mm, width: 30mm, height: 30mm, image: ../../data/art/omnitech/reticle.svg, color: blueprint }
      - left: 5.5mm
        top: 4.5mm
        width: 24mm
        height: 24mm
        shape: circle
        background: white
        border-width: 0.5mm
        # The dot tells 6 from 9 across a table.
        text: "{{number}}{{#if (or (eq number 6) (eq number 9))}}.{{/if}}"
        font-size: 36pt
        font-weight: bold
        text-align: center
        vertical-align: middle
      # A signal meter, with a bar lit for each point.
      - left: 1.8mm
        right: 1.8mm
        bottom: 1.6mm
        align-items: end
        justify-content: space-between
        row:
          - each: "1-{{@total}}"
            width: 1.4mm
            height: "{{add 1.5 (multiply item 0.55)}}mm"
            background: "{{#if (lte item number)}}blueprint{{else}}white{{/if}}"
            border-width: 0.15mm
            border-color: blueprint
            low-ink: keep
  - { text: "{{min-players}}{{#if (lt min-players 4)}} TO 4{{/if}} PLAYERS", font-size: 7.5pt, letter-spacing: 0.6pt, text-align: center }
