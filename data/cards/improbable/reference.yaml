title: Reference cards
template: improbable/odds
back: improbable/turn

fields:
  name: text

derive:
  # A row for each target. Rounding must not make a slim chance look like none, or a near miss look certain.
  rows:
    expr: >-
      range(1, tables.limits.top * tables.limits.rolling).map(target,
        {"target": target, "shaded": target % 2 == 1, "odds": range(1, tables.limits.rolling).map(dice,
          cel.bind(p, rollAtMost(target, dice),
            p == 0 ? "–" : p < 0.005 ? "<1%" : p < 1 && p > 0.995 ? ">99%" : percent(p)))})

cards:
  - name: What Are the Odds?
    count: 4
