background: paper
color: "{{seat}}"
stack:
  - { use: parts/frame, with: { inset: 1mm }, border-radius: 1.5mm }
  - { left: 5mm, top: 3mm, width: 8mm, height: 8mm, icon: "{{lookup @tables.services seat 'emblem'}}" }
  - { right: 5mm, top: 3mm, width: 8mm, height: 8mm, icon: alliance, color: ink }
  - { text: "{{seat}}'s \\ally", left: 2mm, right: 2mm, top: 12.3mm, font-family: heading, font-size: 8.5pt, text-align: center }
