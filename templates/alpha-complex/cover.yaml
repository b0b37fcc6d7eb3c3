# The Computer's screen, with the list of contents coming out of its printer.
color: ink
padding: 2mm 3mm 0
column:
  - height: 39%
    padding: 3mm 3mm 0
    background: "#e6eaea"
    border-width: 2pt
    border-radius: 11mm 11mm 3mm 3mm
    column:
      - grow: 1
        background: radial-gradient(at 70% 55%, white 15%, screen)
        border-width: 1.6pt
        border-radius: 8mm
        overflow: hidden
        stack:
          - { image: ../../data/art/alpha-complex/screen.svg, color: "#d9f1e3" }
          - { show: food-vats, width: 92mm, right: -14mm, top: 32mm, rotate: 12, box-shadow: 1.2mm 1.2mm ink }
          - { show: directives/fire-drill, width: 39mm, right: 46mm, top: 28mm, rotate: -9, box-shadow: 1mm 1mm ink }
          - { show: purge/the-big-one, width: 28mm, right: 21mm, top: 43mm, rotate: 9, box-shadow: 1mm 1mm ink }
          - { show: pawns/watch-1-blue, width: 15mm, right: 5mm, top: 33mm, box-shadow: 0.6mm 0.6mm ink }
          - { use: alpha-complex/logo, top: 5mm, left: 7mm, right: 6mm, font-size: 46pt, max-lines: 1 }
          - { icon: computer, color: teal, left: 7mm, top: 27mm, width: 27mm, height: 27mm }
          - { use: alpha-complex/stamp, with: { words: Fun is compulsory }, left: 37mm, top: 36mm, font-size: 12pt }
          - { text: "{{@game.description}}", left: 8mm, top: 58mm, bottom: 3mm, width: 86mm, font-family: terminal, font-size: 11.5pt, line-height: 1.15, vertical-align: middle }
      - height: 9mm
        gap: 2.5mm
        padding: 0 6mm
        align-items: center
        row:
          - { use: alpha-complex/stripes, grow: 1, height: 3.5mm }
          - { each: [red, hazard, teal], shape: circle, width: 4mm, height: 4mm, background: "{{item}}", border-width: 1pt }
  - grow: 1
    margin: 0 3mm
    row:
      - { use: alpha-complex/sprockets, with: { holes: 14 }, border-width: 0 0.8pt }
      - { content: true, grow: 1, margin: 4mm 4mm 2mm }
      - { use: alpha-complex/sprockets, with: { holes: 14 }, border-width: 0 0.8pt }
