# The edge is the same for every seat, so that the markers share their cuts.
background: white
color: "{{seat}}"
stack:
  - { left: 4.4mm, right: 4.4mm, top: 4.4mm, height: 17mm, image: ../../data/art/cryptic-city/rays.svg, color: "{{lighten seat 0.8}}" }
  - { image: ../../data/art/cryptic-city/marker-frame.svg, object-fit: contain, margin: 1.3mm }
  - { left: 8.5mm, top: 6mm, width: 14mm, height: 14mm, icon: "{{lookup @tables.organisations seat 'emblem'}}" }
  - { left: 3mm, right: 3mm, bottom: 4.8mm, text: "{{seat}}", font-family: heading, font-size: 10pt, text-align: center }
