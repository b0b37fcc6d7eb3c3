# A small heading between two gold rules. Takes `label`. `lower` keeps its words from being keywords.
align-items: center
gap: 1.5mm
row:
  - { grow: 1, height: 0.6pt, background: gold }
  - { text: "{{lower label}}", text-transform: uppercase, font-size: 7pt, font-weight: bold, letter-spacing: 0.8pt, color: bronze }
  - { grow: 1, height: 0.6pt, background: gold }
