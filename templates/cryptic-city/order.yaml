# A basic marker is pale, with a large icon. An advanced one is brass, with a plus and its bonus.
background: white
color: night
text-align: center
min-font-size: 7pt
stack:
  - { if: "{{bonus}}", left: 2.1mm, right: 2.1mm, top: 2.1mm, bottom: 2.1mm, background: lamplight, path: M7 0H93V3.4H96.6V7H100V93H96.6V96.6H93V100H7V96.6H3.4V93H0V7H3.4V3.4H7Z }
  - { unless: "{{bonus}}", left: 3mm, right: 3mm, top: 3mm, height: 19mm, image: ../../data/art/cryptic-city/rays.svg, color: lamplight }
  - { image: ../../data/art/cryptic-city/marker-frame.svg, object-fit: contain, color: "{{seat}}" }
  - { left: 3.6mm, top: 3.6mm, width: 4.6mm, height: 4.6mm, icon: "{{lookup @tables.organisations seat 'emblem'}}", color: "{{seat}}" }
  - { if: "{{bonus}}", right: 3.6mm, top: 3.4mm, text: "+", font-size: 15pt, line-height: 0.9, font-weight: bold, color: "{{seat}}" }
  - left: 3mm
    right: 3mm
    top: 4mm
    bottom: 3.4mm
    gap: 0.5mm
    column:
      - { icon: "{{lower name}}", grow: 1, margin: 0mm 5.5mm }
      - { text: "{{name}}", font-family: heading, font-size: 9.5pt, max-lines: 1, color: "{{darken seat 0.25}}" }
      - { if: "{{bonus}}", text: "{{bonus}}", font-size: 7pt, line-height: 1.1, padding: 0mm 1mm }
