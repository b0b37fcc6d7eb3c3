# Both sides are drawn from the game's tables, so they cannot drift from the rulebook.
title: Power reference
size: tarot
template: scp/powers
back: scp/turn
fields:
  steps: { list: text }
  terms: { list: text }
cards:
  - name: Power reference
    count: 2
    steps:
      - "**Upkeep.** Take {value tables.limits.class-d} {class-d}. Cards in Base regain {value tables.limits.regain} {personnel}. Use Upkeep effects and Powers. Pay each D-Cost."
      - "**Act.** Play cards and use {class-d} effects. Once each: Move, Scout, discard a card."
      - "**Fight.** Each side deals its total {strength} as damage. More {personnel} left wins."
      - "**Count down.** Take 1 {duration} off every Mission. Settle those with none left."
      - "**Stand down.** Return unspent {class-d}."
    terms:
      - "**Gain, lose:** {personnel} to or from Administration."
      - "**Regain, damage:** {personnel} onto or off a card."
      - "**Nearby:** same space, or one sharing a side."
      - "**Recall:** take {personnel} back from a Safe card. It stops regaining."
      - "**Leak N:** turn up N cards of your deck. SCPs go to Uncontained; discard the rest."
