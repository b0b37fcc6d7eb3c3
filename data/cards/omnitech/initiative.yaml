title: Initiative
size: mini-american
template: omnitech/initiative
back: omnitech/initiative-back
pile: initiative

fields:
  number: integer

matrix:
  number: 1-16

derive:
  name: "Initiative {{number}}"
  # Each player after the second brings four more cards.
  min-players: { expr: "max(2, ceil(card.number / 4))" }

rules:
  # Checked for each player count, with only the cards that it uses.
  - assert: kit.initiative.map(c, c.number).sort() == range(1, 4 * players)
    because: Initiative runs from 1 to 16 with no gap; two players use 1 to 8, and three use 1 to 12
