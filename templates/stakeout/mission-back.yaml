# A face-down mission card collects stakeout markers, so its back has a box for each player's.
background: white
color: "{{@deck.color}}"
padding: 3.5mm
gap: 1.5mm
align-items: center
column:
  - { text: "{{@deck.title}}", align-self: stretch, padding: 2mm 0mm 0.6mm, background: "{{@deck.color}}", color: white, font-family: heading, font-size: 13pt, text-align: center }
  - grow: 1
    align-self: stretch
    stack:
      - { icon: "{{@deck.icon}}", top: 0mm, height: 14.5mm }
      - { use: stakeout/stamp, with: { words: Eyes only }, left: 5mm, right: 5mm, bottom: 1.3mm, font-size: 9pt, background: white }
  - { text: "Seen by:", align-self: start, font-family: heading, font-size: 7.5pt, line-height: 1, color: ink }
  - width: 37mm
    height: 24.2mm
    flex-wrap: wrap
    gap: 1mm
    row:
      - { repeat: "{{length @game.seats}}", width: 11.6mm, height: 11.6mm, background: paper, border-width: 0.5pt, border-color: "{{@deck.color}}", border-style: dashed }
