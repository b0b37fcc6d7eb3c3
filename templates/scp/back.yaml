# The cover of a file. Every deck has the same pale edge, so that backs share cuts; colour, emblem and title tell them apart.
background: white
color: ink
stack:
  - left: 4mm
    right: 4mm
    top: 4mm
    bottom: 4mm
    border-width: 0.5mm
    stack:
      - { use: scp/hazard, top: 0mm, height: 3.5mm, low-ink: drop }
      - { use: scp/hazard, bottom: 0mm, height: 3.5mm, low-ink: drop }
      - { top: 5.5mm, text: "{{upper @game.title}}", font-family: stencil, font-size: 15pt, letter-spacing: 1.5pt, text-align: center }
      - { top: 16.5mm, height: 36mm, image: ../../data/art/scp/hatch.svg, object-fit: contain, low-ink: keep, color: "{{@deck.color}}" }
      - { top: 27mm, height: 15mm, icon: "{{@deck.icon}}" }
      - top: 55mm
        height: 9mm
        border-width: 0.8mm 0mm
        border-color: "{{@deck.color}}"
        color: "{{@deck.color}}"
        text: "{{upper @deck.title}}"
        font-family: stencil
        font-size: 16pt
        text-align: center
        vertical-align: middle
      - { left: 9mm, right: 9mm, top: 66mm, height: 9mm, image: ../../data/art/scp/redacted.svg, object-fit: contain, low-ink: keep }
      - { border-width: 0.5mm }
