background: white
color: bronze
stack:
  - { left: 1mm, right: 1mm, top: 1mm, bottom: 1mm, image: ../../data/art/cryptic-city/rays.svg, color: brass }
  - { left: 2mm, right: 2mm, top: 2mm, bottom: 2mm, shape: circle, background: paper, low-ink: drop }
  - { left: 2mm, right: 2mm, top: 2mm, bottom: 2mm, icon: influence }
