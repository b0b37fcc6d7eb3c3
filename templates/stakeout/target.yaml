background: manila
color: ink
min-font-size: 7pt
padding: 3mm
gap: 1.5mm
column:
  - { use: stakeout/heading, with: { tint: rust, badge: "{{points}}", symbol: false, label: Target } }
  - { use: stakeout/photo, with: { subject: "{{icon}}", tint: rust, pattern: ../../data/art/stakeout/sight.svg }, grow: 1, margin: 0.8mm 0.6mm, rotate: 2 }
  - height: 18mm
    background: paper
    padding: 1.5mm
    column:
      - { text: "{{report}}", grow: 1, font-family: heading, font-size: 7.5pt, line-height: 1.1, vertical-align: middle }
      - { text: "**{{points}} points:** {value tables.limits.cut} to an ally for each token, the rest to you.", font-size: 7pt, color: rust }
