# A row's name and rule, written along the edge of the mat.
width: 13mm
height: 91mm
text-align: center
justify-content: center
column:
  - { text: "{{upper label}}", font-family: stencil, font-size: 20pt, line-height: 1.1, letter-spacing: 3pt }
  - { text: "{{words}}", font-size: 9pt }
