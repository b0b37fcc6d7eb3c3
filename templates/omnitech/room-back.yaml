# The roof of a room: the same for all, so that the ring can be shuffled.
background: white
color: blueprint
font-family: heading
text-align: center
stack:
  - { path: M30.4 4.4H69.6L95.4 95.6H4.6Z, border-width: 0.5mm }
  - { left: 34mm, right: 34mm, top: 19mm, height: 48mm, image: ../../data/art/omnitech/reticle.svg, object-fit: contain, color: cyan }
  - { left: 50mm, right: 50mm, top: 29mm, height: 28mm, icon: logo }
  - { left: 20mm, right: 20mm, top: 70mm, text: RESTRICTED AREA, font-size: 16pt, font-weight: bold, letter-spacing: 2pt }
  - { left: 20mm, right: 20mm, top: 78mm, text: "{{upper @deck.title}}", font-size: 8pt, letter-spacing: 2pt, color: steel }
