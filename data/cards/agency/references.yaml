title: Reference cards
size: tarot
template: agency/reference
back: agency/reference-back

fields:
  steps: { list: text }

cards:
  - name: Reference
    count: 2
    steps:
      - "**Choose.** Play a Decision card face down. Its suit picks one of your champions."
      - "**Reveal** together."
      - "**Compare** on the axis that the marker shows. If they match, use the other axis."
      - "**Score.** The winner gains 1 point. If both axes match, nobody does."
      - "**Refill.** Discard both champions, and fill the gaps. Take back your Decision card, and shuffle your hand."
      - "**Set the axis.** The loser picks. With no loser, it stays."
