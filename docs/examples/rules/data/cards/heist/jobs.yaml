matrix:
  tactic: [Sneak, Bribe, Force]
  pay: 3-4

derive:
  name: "{{tactic}} job"
  odds: { expr: "percent(rollAtLeast(card.pay * 2, 2))" }

rules:
  - covers: { tactic: { from: tactics }, pay: 3-4 }
  - sum: 21
    of: card.pay
