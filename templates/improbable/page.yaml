# A page of the rulebook. The fuse at its foot burns down as the pages turn.
color: ink
font-size: 10pt
column:
  - if: "{{eq @page 1}}"
    height: 38mm
    stack:
      - right: 3mm
        width: 37%
        top: 3mm
        bottom: 0mm
        path: M10 4L100 0L99 94L0 100Z
        overflow: hidden
        stack:
          - { left: -10%, right: -10%, top: -60%, bottom: -60%, image: ../../data/art/improbable/rays.svg, color: teal }
      - { left: 9mm, top: 5mm, text: "MISSION: IMPROBABLE", font-family: heading, font-size: 19pt, letter-spacing: 1pt, color: rust, rotate: -2.5 }
      - { left: 8mm, top: 13mm, text: THE BRIEFING, font-family: heading, font-size: 56pt, line-height: 1, rotate: -2.5, text-shadow: 0.6mm 0.6mm mustard }
      - each:
          - { card: challenges/rooftop-chase, turn: -10, x: 43mm }
          - { card: challenges/pose-as-a-waiter, turn: 10, x: 10mm }
          - { card: challenges/crack-the-safe, turn: 0, x: 26.5mm }
        show: "{{item.card}}"
        right: "{{item.x}}"
        top: 5mm
        height: 30mm
        rotate: "{{item.turn}}"
        box-shadow: 0.5mm 0.5mm ink
  - if: "{{gt @page 1}}"
    margin: 3mm 9mm 0mm
    gap: 2mm
    align-items: center
    row:
      - { text: "{{upper @game.title}}", font-family: heading, font-size: 13pt, letter-spacing: 1pt, rotate: -2 }
      - { grow: 1, height: 3.5mm, background: orange, path: M0 45L100 0L99.5 100L0 70Z }
      - { width: 18mm, height: 3.5mm, background: teal, path: M3 0L100 10L97 90L0 100Z }
      - { width: 7mm, height: 3.5mm, background: mustard, path: M8 10L100 0L92 100L0 90Z }
  - { content: true, grow: 1, margin: 5mm 9mm 1mm }
  - height: 10mm
    margin: 0mm 8mm 1mm
    align-items: center
    row:
      - { grow: "{{subtract @page 1}}", height: 0.4mm, line: 0 50% 100% 50%, border-width: 0.4mm, border-style: dotted, border-color: smoke }
      - { width: 8mm, height: 8mm, image: ../../data/art/improbable/spark.svg, object-fit: contain, low-ink: keep }
      - { grow: "{{add (subtract @pages @page) 0.1}}", height: 0.7mm, background: ink, low-ink: keep }
      - { width: 8.5mm, height: 8.5mm, shape: circle, background: ink, color: white, text: "{{@page}}", font-family: heading, font-size: 13pt, text-align: center, vertical-align: middle }
