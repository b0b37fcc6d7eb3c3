title: Champions
size: poker
template: agency/champion
back: agency/champion-back
pile: champions

# No card is typed out: 5 elements x 5 agents x 2 players make all 50.
matrix:
  element: [Wood, Earth, Water, Fire, Metal]
  agent: [Beast, Angel, Wizard, Demon, Hero]
per-player: true

fields:
  element: text
  agent: text

# Change a chart in the game's file, and every card follows.
derive:
  name: "{{element}} {{agent}}"
  beats-elements: { expr: "tables.elements[card.element]" }
  beats-agents: { expr: "tables.agents[card.agent]" }
  epithet: { expr: "tables.cast[card.agent][card.element].name" }
  portrait: { expr: "'game-icons:' + tables.cast[card.agent][card.element].art" }

rules:
  - covers: { element: { from: elements }, agent: { from: agents } }
    per: seat
    because: each deck has every element with every agent exactly once
  - unique: epithet
    per: seat
    because: each champion has a name of its own
  - unique: portrait
    per: seat
    because: each champion has a portrait of its own
