background: white
color: graphite
font-family: heading
text-align: center
stack:
  - { left: 3mm, right: 3mm, top: 3mm, bottom: 3mm, path: M6 0H94L100 4.2V95.8L94 100H6L0 95.8V4.2Z, border-width: 0.4mm, border-color: graphite }
  - { left: 1.5mm, right: 1.5mm, top: 2mm, bottom: 2mm, image: ../../data/art/omnitech/traces.svg, object-fit: contain, color: cyan }
  - { use: parts/emblem, with: { sign: logo, size: 30mm, rim: 4mm }, left: 16.75mm, top: 29.45mm, shape: octagon, border-width: 0.5mm, color: blueprint }
  - { top: 12.5mm, left: 10mm, right: 10mm, text: MISSION, font-size: 19pt, font-weight: bold, letter-spacing: 1.5pt }
  - { bottom: 13.5mm, left: 10mm, right: 10mm, text: "{{upper @game.title}}", font-size: 10pt, letter-spacing: 0.5pt, color: blueprint }
