title: Cryptic City
description: >-
  It has rained for nine years, and the city is keeping something from you. Rival organisations bid for
  {count agents} freelance agents, slip them orders in the dark, and send them after its Secrets.
credit: >-
  A game by Nestalawe, from the Game Design Showdown of May 2006. The cards' text and the house
  rulings were written by a model and have not been played by people.
license: The author gave no terms. This is a non-commercial playtest mock-up, with credit.
version: "1.0"
players: 2-5
seats: [Red, Blue, Green, Purple, Orange]
color: indigo
icon: game-icons:all-seeing-eye
templates: { cover: cryptic-city/cover, rulebook: cryptic-city/rules }
lang: en
smart-quotes: true

colors:
  night: "#15153a"
  indigo: "#2c2c6c"
  brass: "#d2ab55"
  bronze: "#7d5c17"
  paper: "#fdf9ee"
  lamplight: "#fbeec6"
  dusk: "#b4b6de"
  wine: "#6d1f3c"
  verdigris: "#175c5c"
  slate: "#33506f"
  # A colour named after a seat is that seat's colour.
  red: "#b02a30"
  blue: "#1f66b0"
  green: "#277a45"
  purple: "#7a3c9e"
  orange: "#b85a0c"

fonts:
  heading:
    regular: ../fonts/cryptic-city/Limelight-Regular.ttf
    # The face is heavy already, so bold uses the same file and is not thickened.
    bold: ../fonts/cryptic-city/Limelight-Regular.ttf

icons:
  influence: ../art/cryptic-city/influence.svg
  points: game-icons:round-star
  # Stats
  combat: game-icons:fist
  stealth: game-icons:domino-mask
  interrogation: game-icons:talk
  technical: game-icons:cog
  # Kinds of Advantage
  gear: game-icons:briefcase
  contact: game-icons:rotary-phone
  relic: game-icons:pentacle
  # Orders, and the moments at which Actions are played
  control: game-icons:shaking-hands
  fight: game-icons:crossed-pistols
  investigate: game-icons:magnifying-glass
  advantage: game-icons:upgrade
  action: game-icons:power-lightning
  bluff: game-icons:drama-masks
  planning: game-icons:sands-of-time
  reveal: game-icons:semi-closed-eye
  bid: game-icons:gavel

styles:
  term: { color: wine }
  step: { color: indigo, font-weight: bold }

# These stand out wherever they are used, and make the rulebook's glossary.
keywords:
  Bluff: { style: term, also: [Bluffs], text: An order that does nothing. It goes home before the others are resolved. }
  Control: { style: term, also: [Controls], text: "An order. {value tables.orders.control.basic}" }
  controller: { style: term, text: "The player whose Control lies face down on an agent. On that agent and its Advantages, \"you\" is this player." }
  crowd charge:
    style: term
    also: [Crowd charge]
    text: If several players order an Advantage, or an Action, on one agent, each pays {value tables.limits.crowd} {influence} per such order there.
  Fight: { style: term, text: "An order. {value tables.orders.fight.basic}" }
  free agent: { style: term, text: "One with no controller. It has its Advantages' stats, but no abilities." }
  go home: { style: term, also: [goes home], text: "A marker that is sent home returns to its owner's set, and does nothing more this turn." }
  incapacitated: { style: term, also: [Incapacitated], text: "Out of play until Clean-up, after losing a fight." }
  Investigate: { style: term, text: "An order. {value tables.orders.investigate.basic}" }
  neighbour: { style: term, also: [neighbours], text: An agent next to this one in the circle. }
  Omnipotence: { style: term, text: "The marker whose holder chooses which order of a type is resolved next. It passes clockwise each turn." }
  printed: { style: term, text: "The number on the agent's own card, with no bonus." }
  row: { style: term, text: "The {value tables.limits.row} face-up Secrets, which agents can investigate." }

tables:
  # The rulebook, the turn cards and the rules below all read these numbers.
  limits:
    goal: 10 # points to win
    income: 2 # Influence each turn
    draw: 1 # Actions each turn
    hire: 2 # Influence for a free agent
    crowd: 1 # Influence for each order in a crowd
    carry: 3 # Advantages on an agent
    hand: 6 # Actions kept at the end of a turn
    row: 3 # Secrets on show
  start: { influence: 3, actions: 2 }
  # An emblem goes with each seat's colour, so that a greyscale print still plays.
  organisations:
    Red: { title: The Red Lodge, emblem: "game-icons:candle-light" }
    Blue: { title: The Blue Anchor, emblem: "game-icons:anchor" }
    Green: { title: The Green Serpent, emblem: "game-icons:snake" }
    Purple: { title: The Purple Court, emblem: "game-icons:queen-crown" }
    Orange: { title: The Orange Fox, emblem: "game-icons:fox-head" }
  # The only moments at which an Action can be played.
  timings:
    Planning: { when: Before orders are placed, tint: indigo }
    Reveal: { when: Once orders are turned up, tint: slate }
    Bid: { when: Once bids are shown, tint: bronze }
    Fight: { when: When your agent fights, tint: wine }
    Investigate: { when: When your agent investigates, tint: verdigris }
  orders:
    - name: Control
      basic: Pay {value tables.limits.hire} {influence} for a free agent, or bid.
    - name: Fight
      basic: Name another agent. Lower {combat} is incapacitated.
    - name: Investigate
      basic: If you control the agent, take a Secret that it meets.
    - name: Advantage
      basic: Draw one for the agent.
    - name: Action
      basic: Draw one into your hand.
    - name: Bluff

contents:
  agents: 6
  secrets: 21
  advantages: 24
  actions: 24
  turn-cards: 5
  basic-orders: 50
  advanced-orders: 30
  influence: 48
  omnipotence: 1

setup:
  - { deal: 6, from: agents, to: the circle, leaves: 0 }
  - { deal: tables.limits.row, from: secrets, to: the row }
  - { deal: 10, from: basic-orders, to: each player, leaves: 0 }
  - { deal: 6, from: advanced-orders, to: each player, leaves: 0 }
  - { deal: 1, from: turn-cards, to: each player }
  - { deal: 1, from: omnipotence, to: the youngest player }
  - deal: tables.start.influence
    from: influence
    to: each player
  - deal: tables.start.actions
    from: actions
    to: each player
  - { deal: tables.limits.income, from: influence, to: each player, because: the bank must also pay the first income }
  - { deal: tables.limits.draw, from: actions, to: each player, because: everyone must also draw in the first turn }

rules:
  - assert: tables.limits.goal == 10
    because: the author's goal is 10 points
  - assert: tables.limits.income == 2 && tables.limits.hire == 2
    because: the author's income is 2 Influence, and a free agent costs 2
  - assert: tables.limits.draw == 1 && tables.limits.crowd == 1
    because: the author draws 1 Action a turn, and charges 1 Influence for each order in a crowd
  - assert: tables.limits.hand >= tables.start.actions + tables.limits.draw
    because: nobody must discard in the first turn without having drawn an extra Action
  - assert: seats.all(seat, seat in tables.organisations)
    because: each seat has a name and an emblem
  - assert: tables.limits.row == 3 && tables.start.influence == 3 && tables.start.actions == 2
    because: the author starts with 3 Secrets in the row, and 3 Influence and 2 Actions each
  - assert: tables.orders.map(o, o.name) == ["Control", "Fight", "Investigate", "Advantage", "Action", "Bluff"]
    because: the turn cards list the orders as the author resolves them
  - assert: >-
      [size(kit.agents), size(kit.secrets), size(kit.advantages), size(kit.actions), size(kit.influence)]
        == [6, 21, 24, 24, 48]
    because: the author lists 6 agents, 21 Secrets, 24 Advantages, 24 Actions and 48 Influence
  - assert: size(kit.advantages) > size(kit.agents) * tables.limits.carry
    because: an Advantage is left to draw when every agent carries its usual limit

  - assert: kit.secrets.map(s, s.points).sum() > players * (tables.limits.goal - 1)
    because: the Secrets total at least 46 points, so that five players cannot all stall on 9

  # Tries each agent with two Advantages (x and y) and an Action (c), of those that could help at all.
  - in: secrets
    every: >-
      cel.bind(useful, kit.advantages.filter(v,
        v.combat * card.combat + v.stealth * card.stealth + v.interrogation * card.interrogation
          + v.technical * card.technical > 0 || v.kind == card.?needs.orValue("")),
      cel.bind(help, kit.actions.filter(c, c.timing == "Investigate" && c.bonus > 0),
      kit.agents.exists(a, useful.exists(x, x.kind == card.?needs.orValue(x.kind) &&
        useful.exists(y, y.id != x.id && help.exists(c,
          a.combat + x.combat + y.combat + c.combat >= card.combat &&
          a.stealth + x.stealth + y.stealth + c.stealth >= card.stealth &&
          a.interrogation + x.interrogation + y.interrogation + c.interrogation >= card.interrogation &&
          a.technical + x.technical + y.technical + c.technical >= card.technical))))))
    because: some agent can meet each Secret with at most two Advantages and one Action

  - assert: size(kit.basic_orders.filter(m, m.name != "Control")) / players >= size(kit.agents)
    because: a player whose Controls are all in use still has a marker for every agent
