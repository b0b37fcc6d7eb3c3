title: Raid on OmniTech
description: >-
  OmniTech's ring-shaped headquarters has {count agents} agents loose in it, and each of them obeys all of you. Outbid your
  rivals, or let them do your legwork, and complete {value tables.limits.goal} secret missions first. 45 to 60 minutes.
credit: >-
  A game by OutsideLime, from the Game Design Showdown of May 2006. The cards beyond the author's samples, and the house
  rulings, were written by a model and have not been played by people.
license: The author gave no terms. This is a non-commercial playtest mock-up, with credit.
version: "1.0"
players: 2-4
# The agents are named by colour and belong to nobody, so the players go by the compass.
seats: [North, East, South, West]
color: blueprint
icon: logo
templates: { cover: omnitech/cover, rulebook: omnitech/rules }
lang: en
smart-quotes: true

colors:
  graphite: "#232c35"
  steel: "#586875"
  blueprint: "#086f96"
  cyan: "#19b9e0"
  sky: "#a9e0f0"
  ice: "#e8f6fb"
  # Agents
  orange: "#f28a1e"
  violet: "#7443b6"
  # A colour named after a seat is that seat's colour.
  north: "#1757a6"
  east: "#1d7a4c"
  south: "#b3263e"
  west: "#8a6a00"

fonts:
  heading:
    regular: ../fonts/omnitech/ChakraPetch-SemiBold.ttf
    bold: ../fonts/omnitech/ChakraPetch-Bold.ttf

icons:
  logo: ../art/omnitech/logo.svg

styles:
  term: { color: blueprint, font-weight: bold }

# The words that missions use in a special way. They stand out on the cards, and make the rulebook's glossary.
keywords:
  across the ring: { style: term, text: "{calc size(kit.rooms) / 2} rooms from here." }
  controller: { style: term, text: 'The player with the highest Initiative for this agent. On a mission, "you" is this player.' }
  here: { style: term, text: In the room of the agent that is doing the mission. }
  lies: { style: term, also: [lie], text: An item lies in a room if nobody is carrying it. }
  Put: { style: term, text: "Take the item off the pawn, and lay it in that room." }
  takes: { style: term, text: That agent gets the item from the one that is doing the mission. }
  They: { style: term, text: "The other agent, whom the mission is done with." }

tables:
  # The rulebook, the boards and the rules below all read these numbers.
  limits:
    goal: 5 # missions to win
    missions: 7 # dealt to each player
    carry: 2 # items on an agent
    stock: 2 # items in each room at the start
  initials: { North: N, East: E, South: S, West: W }
  # Every mission counts the same, so the easy ones cost something and the hard ones pay a bonus.
  grades:
    - { name: Routine, conditions: 2, outcome: Cost, panel: ice, lines: cyan, accent: steel }
    - { name: Covert, conditions: 3, outcome: Then, panel: sky, lines: blueprint, accent: blueprint }
    - { name: Critical, conditions: 4, outcome: Bonus, panel: graphite, lines: cyan, accent: graphite }
  # Conditions other than a room, an item or a named agent. Missions refer to them, so each is worded once.
  # `least` and `most` bound the other agents in the room. `partner` speaks of the agent that the mission is done with.
  situations:
    - { id: alone, name: No other agent is here, icon: "game-icons:person", most: 0 }
    - { id: company, name: With any other agent, icon: "game-icons:shaking-hands", least: 1 }
    - { id: private, name: No third agent is here, icon: "game-icons:sight-disabled", most: 1, partner: true }
    - { id: witness, name: A third agent is here, icon: "game-icons:three-friends", least: 2, partner: true }
    - { id: lookout, name: An agent is one room away, icon: "game-icons:binoculars" }
    - { id: bare, name: No item lies in this room, icon: "game-icons:broom" }
    - { id: free-hand, name: They carry at most one item, icon: "game-icons:hand", partner: true }
    - { id: loaded, name: They carry an item, icon: "game-icons:briefcase", partner: true }
    - { id: caught, name: They completed a mission earlier this round, icon: "game-icons:stopwatch", partner: true }
  # The author's four sample missions, which a rule below holds the deck to.
  samples:
    - name: Assassinate Orange Agent
      needs: [pistol, orange, private]
      effect: "{agents/orange} drops its items and is removed from the game."
    - name: Pass Documents to the White Agent
      needs: [documents, white, free-hand]
      effect: "{agents/white} takes the {items/documents}."
    - { name: Observe Espionage, needs: [camera, company, caught] }
    - { name: Intercept Communications, needs: [comm-station, descrambler, flash-disk] }

contents:
  missions: 36
  initiative: 16
  rooms: 8
  orders-boards: 4
  orders: 40
  items: 16
  agents: 4

setup:
  - { deal: 8, from: rooms, to: the ring, leaves: 0 }
  - deal: tables.limits.stock * size(kit.rooms)
    from: items
    to: the rooms
    leaves: 0
  - { deal: 4, from: agents, to: alternate rooms, leaves: 0 }
  - { deal: 1, from: orders-boards, to: each player, leaves: 0 }
  - { deal: 10, from: orders, to: each player, leaves: 0 }
  - deal: size(kit.agents)
    from: initiative
    to: each player
    leaves: 0
    because: each player count deals out its Initiative cards exactly, one for each agent
  - deal: tables.limits.missions
    from: missions
    to: each player
    because: the missions must last for seven each at a table of four

rules:
  # What the author fixed
  - assert: tables.limits.goal == 5 && tables.limits.missions == 7 && tables.limits.carry == 2
    because: the author's numbers are 5 missions to win, 7 in hand, and 2 items to an agent
  - in: samples
    every: >-
      kit.missions.exists(m, m.name == row.name && m.?effect.orValue("") == row.?effect.orValue("") &&
        m.conditions == size(row.needs) &&
        row.needs.all(need, need in m.items + m.?when.orValue([]) + [m.?room.orValue(""), m.?agent.orValue("")]))
    because: the sample missions are as the author wrote them
  - in: [agents, rooms, items]
    where: >-
      piece.name in ["Orange", "White", "Chem Lab", "Office", "Comm. Station", "Control Room", "Pistol", "Camera", "Bug",
        "Documents", "Formula", "Tracking Device", "Scrambler", "Poison Pill", "Flash Disk"]
    count: 15
    because: the author named two agents, four rooms and nine items

  - assert: tables.limits.stock == 2
    because: the author starts each room with 2 items, and the tiles have two places for them

  # Supply
  - assert: size(kit.rooms) == 2 * size(kit.agents)
    because: the agents start in every second room
  - assert: seats.all(seat, seat in tables.initials)
    because: each seat has a letter for its tokens
  - assert: tables.limits.goal <= tables.limits.missions
    because: completed missions are not replaced, so a hand must hold enough to win

  - assert: size(kit.items) == tables.limits.stock * size(kit.rooms)
    because: items are twice the rooms, since each room starts with two

  - assert: >-
      size(kit.missions) - players * tables.limits.missions >= size(kit.missions.filter(m, m.agent == "orange"))
    because: the deck must be able to replace every mission that names Orange, who can be removed
