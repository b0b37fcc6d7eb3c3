background: white
color: indigo
stack:
  - { left: 2mm, right: 2mm, top: 2mm, bottom: 2mm, shape: octagon, image: ../../data/art/cryptic-city/rays.svg, color: lamplight }
  - { use: parts/frame, with: { inset: 2mm }, shape: octagon, border-width: 0.5mm }
  - { left: 13mm, top: 6.5mm, width: 20mm, height: 20mm, icon: "game-icons:third-eye" }
  - { left: 4mm, right: 4mm, top: 27.5mm, text: "{{name}}", font-family: heading, font-size: 12pt, text-align: center }
  - { left: 10mm, right: 10mm, top: 33.5mm, text: Settles the order. Passes clockwise., font-size: 7pt, text-align: center }
