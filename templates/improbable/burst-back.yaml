# A back that is mostly bare paper: `sign` in a burst of `tint`, over `words`.
background: white
color: ink
font-family: heading
text-align: center
padding: 4mm
gap: 2mm
column:
  - grow: 1
    overflow: hidden
    path: M0 3L100 0L99 96L1 100Z
    stack:
      - { left: -10%, right: -10%, top: -10%, bottom: -10%, image: ../../data/art/improbable/rays.svg, color: "{{tint}}" }
      - { left: 10%, right: 10%, top: 16%, bottom: 16%, background: white, path: M30 2L72 0L98 28L100 68L70 99L28 100L1 72L2 30Z }
      - { left: 22%, right: 22%, top: 22%, bottom: 22%, icon: "{{sign}}" }
  - { text: "{{upper words}}", line-height: 1, rotate: -3 }
  - { text: "{{upper @game.title}}", font-size: 8pt, letter-spacing: 0.6pt, color: rust }
