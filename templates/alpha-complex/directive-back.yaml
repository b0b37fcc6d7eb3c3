background: white
padding: 4mm
stack:
  - background: radial-gradient(white 35%, screen)
    border-width: 1.8pt
    border-radius: 4mm
    overflow: hidden
    color: teal
    text-align: center
    stack:
      - { image: ../../data/art/alpha-complex/rays.svg, color: "#cdebd9" }
      - { use: alpha-complex/stripes, top: 0, left: 0, right: 0, height: 4mm }
      - { use: alpha-complex/stripes, bottom: 0, left: 0, right: 0, height: 4mm }
      - { top: 8.5mm, left: 0, right: 0, text: DIRECTIVE, font-family: heading, font-size: 21pt }
      - { use: parts/emblem, with: { sign: computer, size: 39mm, rim: 6mm }, top: 21mm, left: 8.2mm, border-width: 1.8pt }
      - bottom: 9.5mm
        left: 5mm
        right: 5mm
        rotate: -5
        padding: 1mm
        background: paper
        border-width: 1.3pt
        border-radius: 1mm
        color: red
        text: YOU HAVE VOLUNTEERED
        font-family: heading
        font-size: 9pt
