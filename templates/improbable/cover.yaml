# A film poster in cut paper, with the kit's own cards thrown across it.
color: ink
column:
  - height: 47%
    stack:
      - left: 3mm
        right: 3mm
        top: 44mm
        bottom: 0mm
        path: M0 9L100 0L99.4 100H0.6Z
        overflow: hidden
        background: "linear-gradient(white, {{lighten 'mustard' 0.55}})"
        stack:
          - { left: -8%, right: -45%, top: -75%, bottom: -85%, image: ../../data/art/improbable/rays.svg, color: orange }
          - { bottom: 0mm, left: 0%, width: 50.2%, height: 18mm, image: ../../data/art/improbable/skyline.svg }
          - { bottom: 0mm, right: 0%, width: 50.2%, height: 18mm, image: ../../data/art/improbable/skyline.svg }
      - { left: 7mm, top: 5mm, text: "MISSION:", font-family: heading, font-size: 36pt, line-height: 1, letter-spacing: 2pt, color: rust, rotate: -2.5 }
      - { left: 6mm, top: 15mm, text: IMPROBABLE, font-family: heading, font-size: 86pt, line-height: 1, rotate: -2.5, text-shadow: 0.9mm 0.9mm mustard }
      - { right: 5mm, top: 6mm, width: 32mm, height: 32mm, show: agent, rotate: 10 }
      - left: 8mm
        width: 56mm
        top: 59mm
        padding: 3.5mm 4mm
        background: white
        path: M0 2L100 0L98.5 100L1 97Z
        rotate: -2
        text: "{step {{@game.title}} }\n{{@game.description}}"
        font-size: 11pt
      - each:
          - { card: objectives/break-the-bank, turn: -11, x: 35%, y: 60mm }
          - { card: characters/the-magpie, turn: 11, x: 72%, y: 55mm }
          - { card: challenges/defuse-the-bomb, turn: 1, x: 53%, y: 50mm }
        show: "{{item.card}}"
        left: "{{item.x}}"
        top: "{{item.y}}"
        width: 22.5%
        rotate: "{{item.turn}}"
        box-shadow: 0.9mm 0.9mm ink
  - { content: true, grow: 1, margin: 5mm 8mm 3mm }
