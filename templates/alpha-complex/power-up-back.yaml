use: alpha-complex/small-back
with:
  tint: "{{@deck.id}}"
  emblem: "{{@deck.id}}"
  pattern: "{{@deck.id}}"
  outline: octagon
  motto: '{{lookup @tables.societies @deck.id "motto"}}'
