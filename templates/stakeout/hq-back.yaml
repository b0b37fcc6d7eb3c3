background: white
color: "{{seat}}"
stack:
  - { top: 42mm, left: 3.5mm, right: 3.5mm, height: 4.4mm, image: ../../data/art/stakeout/stripes.svg }
  - { use: parts/frame, with: { inset: 3.5mm }, border-width: 1.5pt, border-radius: 2mm }
  - { left: 8mm, top: 9mm, width: 28mm, height: 28mm, shape: circle, background: manila, border-width: 2pt, border-color: "{{seat}}" }
  - { left: 13mm, top: 14mm, width: 18mm, height: 18mm, icon: "{{lookup @tables.services seat 'emblem'}}" }
  - { text: HQ, top: 49.5mm, left: 4mm, right: 4mm, font-family: heading, font-size: 20pt, text-align: center, color: ink }
  - { text: "{{seat}} {{lookup @tables.services seat 'codename'}}", bottom: 5.3mm, left: 4mm, right: 4mm, font-family: heading, font-size: 10pt, text-align: center }
