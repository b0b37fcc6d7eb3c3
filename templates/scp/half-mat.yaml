# One player's two rows, as that player sees them.
height: 191.5mm
with:
  field: Field effects work here. Play here to reveal a Mission.
  base: Base effects work here. Cards regain {value tables.limits.regain} {personnel} a turn.
stack:
  - { use: scp/hazard, top: 0mm, height: 3mm }
  - { left: 0mm, width: 14mm, top: 94.6mm, height: 0.4mm, background: ink }
  - { right: 0mm, width: 14mm, top: 94.6mm, height: 0.4mm, background: ink }
  - { use: scp/row-label, left: 1.5mm, top: 3.6mm, rotate: 270, with: { label: Field, words: "{{field}}" } }
  - { use: scp/row-label, right: 1.5mm, top: 3.6mm, rotate: 90, with: { label: Field, words: "{{field}}" } }
  - { use: scp/row-label, left: 1.5mm, top: 95mm, rotate: 270, with: { label: Base, words: "{{base}}" } }
  - { use: scp/row-label, right: 1.5mm, top: 95mm, rotate: 90, with: { label: Base, words: "{{base}}" } }
  - bottom: 2.5mm
    left: 15mm
    right: 15mm
    font-family: heading
    font-size: 8pt
    line-height: 1
    letter-spacing: 1pt
    justify-content: space-around
    row:
      - { each: [Deck, Discard pile, Administration, Missions won, Uncontained], text: "↓ {{upper item}}", width: 65mm, text-align: center }
