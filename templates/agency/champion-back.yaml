background: white
color: "{{lower seat}}"
stack:
  - left: 3.5mm
    right: 3.5mm
    top: 3.5mm
    bottom: 3.5mm
    overflow: hidden
    stack:
      - { bottom: 0mm, height: 34mm, image: ../../data/art/agency/hills.svg, opacity: 0.5 }
      - { left: 5.25mm, top: 5mm, width: 46mm, height: 46mm, image: ../../data/art/agency/ring.svg }
      - { left: 16.25mm, top: 16mm, width: 24mm, height: 24mm, icon: "{{lower seat}}" }
      - { use: agency/banner, with: { words: Agency }, left: 4mm, right: 2mm, top: 54mm, height: 10mm, color: ink, font-size: 16pt }
  - { use: parts/frame, with: { inset: 3.5mm }, border-width: 0.5mm }
