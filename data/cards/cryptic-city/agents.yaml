title: Agents
template: cryptic-city/agent
back: cryptic-city/back
color: slate
icon: game-icons:spy

fields:
  trade: text
  icon: icon
  combat: 1-5
  stealth: 1-5
  interrogation: 1-5
  technical: 1-5
  ability: text
  # The number in the ability, where the rulebook reads it too.
  bonus: integer?
  text: text

rules:
  - every: >-
      !kit.agents.exists(a, a.id != card.id && a.combat >= card.combat && a.stealth >= card.stealth
        && a.interrogation >= card.interrogation && a.technical >= card.technical)
    because: no agent is at least as good as another in all four stats
  - every: card.combat + card.stealth + card.interrogation + card.technical == 11
    because: every agent costs the same to hire, so each has 11 points of stats
  - unique: text
    because: each agent has an ability of its own

cards:
  - name: The Sexton
    trade: Digs graves, and fills them
    icon: game-icons:grim-reaper
    combat: 5
    stealth: 2
    interrogation: 3
    technical: 1
    ability: Burial Fees
    text: When {value card.name} wins a fight, take 2 {influence}.

  - name: The Moth
    trade: Burglar of lit windows
    icon: game-icons:hooded-assassin
    combat: 1
    stealth: 5
    interrogation: 2
    technical: 3
    ability: Hard to Pin
    bonus: 3
    text: "{value card.name} has +{value card.bonus} {combat} in fights that another agent starts."

  - name: The Confessor
    trade: Defrocked, still listening
    icon: game-icons:prayer
    combat: 2
    stealth: 1
    interrogation: 5
    technical: 3
    ability: One More Sin
    text: When {value card.name} takes a Secret, draw an Action.

  - name: The Horologist
    trade: Mends clocks, opens safes
    icon: game-icons:mustache
    combat: 2
    stealth: 2
    interrogation: 2
    technical: 5
    ability: Deep Pockets
    text: "{value card.name} may carry up to {calc tables.limits.carry + 2} Advantages."

  - name: The Widow
    trade: Medium to the lately drowned
    icon: game-icons:female-vampire
    combat: 1
    stealth: 4
    interrogation: 4
    technical: 2
    ability: Table Rapping
    text: Once in Planning, you may put a Secret from the row under its deck, and refill the row.

  - name: The Gargoyle
    trade: Came down from the cathedral
    icon: game-icons:gargoyle
    combat: 4
    stealth: 3
    interrogation: 1
    technical: 3
    ability: Set in Stone
    text: While you control {value card.name}, your bids for it count 1 higher.
