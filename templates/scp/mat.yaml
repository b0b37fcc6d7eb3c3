# White but for the Mission row, since it covers four pages.
background: white
color: ink
with:
  mission: Cards on a Mission lose their effects.
stack:
  - { top: 188.5mm, height: 99mm, background: "{{lighten 'warning' 0.8}}" }
  - { use: scp/half-mat, top: 0mm, rotate: 180 }
  - { use: scp/half-mat, bottom: 0mm }
  - { use: scp/row-label, left: 1.5mm, top: 192.5mm, rotate: 270, with: { label: Missions, words: "{{mission}}" } }
  - { use: scp/row-label, right: 1.5mm, top: 192.5mm, rotate: 90, with: { label: Missions, words: "{{mission}}" } }
