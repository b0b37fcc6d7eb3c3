# Every deck's back, told apart by its colour, emblem and title. It is line work on bare paper, to spare ink.
background: white
color: "{{@deck.color}}"
stack:
  - left: 4.6mm
    right: 4.6mm
    top: 5mm
    height: 64mm
    overflow: hidden
    stack:
      - { top: 0mm, height: 58mm, image: ../../data/art/cryptic-city/rays.svg, color: "{{lighten @deck.color 0.88}}" }
      - { bottom: 0mm, height: 18.5mm, image: ../../data/art/cryptic-city/skyline.svg, color: "{{lighten @deck.color 0.55}}" }
      - { left: 7.15mm, top: 8mm, width: 40mm, height: 40mm, shape: circle, background: white, image: ../../data/art/cryptic-city/sigil.svg, color: brass }
      - { left: 17.15mm, top: 18mm, width: 20mm, height: 20mm, icon: "{{@deck.icon}}" }
  - { left: 3.6mm, right: 3.6mm, top: 68.8mm, height: 0.5mm, background: "{{@deck.color}}" }
  # Backs share their cuts only if they are alike near the edge, so the coloured frame stands further in.
  - { use: cryptic-city/frame, margin: 0.8mm }
  - left: 6mm
    right: 6mm
    bottom: 7mm
    text-align: center
    column:
      - { text: "{{@deck.title}}", font-family: heading, font-size: 18pt }
      - { text: "{{upper @game.title}}", font-size: 7pt, letter-spacing: 2pt, color: bronze }
