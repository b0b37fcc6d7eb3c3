# No frame: one that printed off centre would give the suit away.
background: white
color: "{{tint}}"
stack:
  - { left: 4.5mm, top: 9mm, width: 32mm, height: 32mm, image: ../../data/art/agency/ring.svg }
  - { left: 12mm, top: 16.5mm, width: 17mm, height: 17mm, icon: "{{lower set}}" }
  - { use: agency/banner, with: { words: Decision }, left: 4mm, right: 3mm, top: 45mm, height: 7mm, font-size: 11pt }
