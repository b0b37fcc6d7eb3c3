background: white
color: blueprint
font-family: heading
text-align: center
stack:
  - { left: 2.6mm, right: 2.6mm, top: 2.6mm, bottom: 2.6mm, border-width: 0.5mm, path: M8 0H92L100 5V95L92 100H8L0 95V5Z }
  - { left: 2mm, right: 2mm, top: 3mm, bottom: 3mm, image: ../../data/art/omnitech/traces.svg, object-fit: contain, color: cyan }
  - { use: parts/emblem, with: { sign: "game-icons:power-lightning", size: 19mm, rim: 3.5mm }, left: 11mm, top: 22mm, shape: octagon, border-width: 0.5mm }
  - { top: 11.6mm, left: 6mm, right: 6mm, text: INITIATIVE, font-size: 11pt, font-weight: bold, letter-spacing: 0.5pt }
  - { bottom: 11.6mm, left: 6mm, right: 6mm, text: INITIATIVE, font-size: 11pt, font-weight: bold, letter-spacing: 0.5pt, rotate: 180 }
