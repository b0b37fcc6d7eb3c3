title: Missions
size: poker
template: omnitech/mission
back: omnitech/mission-back
pile: missions

# Rooms, items and agents are references, so a mission cannot ask for something that is not in the box.
fields:
  grade: { ref: grades }
  icon: icon
  room: { ref: rooms, optional: true }
  items: { list: { ref: items } }
  agent: { ref: agents, optional: true }
  when: { list: { ref: situations }, optional: true }
  effect: text?
  flavour: text

derive:
  conditions:
    expr: "size(card.items) + size(card.?when.orValue([])) + (has(card.room) ? 1 : 0) + (has(card.agent) ? 1 : 0)"

rules:
  - every: size(card.items) <= tables.limits.carry
    because: no mission needs more than the two items that an agent can carry
  - count: 3
    per: room
    because: each room is wanted by some mission, and all of them equally often
  - count: 2-3
    per: items
    because: each item is wanted by some mission, and none by too many
  - count: 3
    per: agent
    because: each agent is named equally often

  # What a mission says must agree with what it needs.
  - every: '!card.effect.matches("[a-z,] [A-Z]")'
    where: has(card.effect)
    because: an effect names a room, item or agent by a reference in braces, so that it must exist
  - every: >-
      kit.items.all(i, i.id in card.items || !card.effect.contains("items/" + i.id + "}")) &&
      kit.agents.all(a, a.id == card.?agent.orValue("") || !card.effect.contains("agents/" + a.id + "}"))
    where: has(card.effect)
    because: an effect uses only the items and the agent that its mission needs
  - every: kit.agents.exists(a, a.id == card.agent && card.name.contains(a.name))
    where: has(card.agent) || card.name.contains("Agent")
    because: a mission is named after the agent that it needs
  - every: kit.rooms.exists(r, r.id == card.room && card.name.contains(r.name))
    where: card.name.matches("\\b(Room|Lab|Station|Dock|Office|Vault|Reactor)\\b")
    because: a room in a mission's name is the one that it needs

  # Conditions must be able to hold together.
  - every: >-
      cel.bind(asked, tables.situations.filter(s, s.id in card.when),
        (asked.map(s, s.?least.orValue(0)) + [has(card.agent) ? 1 : 0]).max() <=
        asked.map(s, s.?most.orValue(size(kit.agents) - 1)).min())
    where: has(card.when)
    because: a mission cannot need more agents in the room than it allows there
  - every: has(card.agent) || "company" in card.when
    where: tables.situations.exists(s, has(s.partner) && s.id in card.when)
    because: a condition about "they" or a third agent needs a second agent

  # The curve
  - every: tables.grades.exists(g, g.name.lowerAscii() == card.grade && g.conditions == card.conditions)
    because: a Routine mission has two conditions, a Covert one three, and a Critical one four
  - every: has(card.effect)
    where: card.grade != "covert"
    because: a Routine mission has a cost, and a Critical one a bonus
  - count: { max: 6 }
    where: card.grade == "critical"
    because: a hand needs five missions that can be finished
  - chance: { min: 90% }
    draw: 7
    at-least: 2
    where: card.grade == "routine"
    because: nine hands in ten start with two easy missions

cards:
  # Routine: two conditions, and the agent gives up an item.
  - name: Bug the Director's Phone
    grade: Routine
    icon: game-icons:rotary-phone
    room: office
    items: [bug]
    effect: Drop the {items/bug}.
    flavour: Every call now has a third party.

  - name: Jam the Alarms
    grade: Routine
    icon: game-icons:ringing-alarm
    room: control-room
    items: [scrambler]
    effect: Drop the {items/scrambler}, then move one room counterclockwise.
    flavour: All quiet, says the big board.

  - name: Upload a Virus
    grade: Routine
    icon: game-icons:laptop
    room: server-room
    items: [flash-disk]
    effect: Put the {items/flash-disk} in the {rooms/office}.
    flavour: Someone will hand it in to lost property.

  - name: Crack the Safe
    grade: Routine
    icon: game-icons:combination-lock
    room: vault
    items: [lockpicks]
    effect: Drop everything the agent carries.
    flavour: This job needs both hands.

  - name: Spoil the Batch
    grade: Routine
    icon: game-icons:fizzing-flask
    room: chem-lab
    items: [poison-pill]
    effect: Drop the {items/poison-pill}. Every agent here moves one room clockwise.
    flavour: It was not meant to turn green.

  - name: Tag the Shipment
    grade: Routine
    icon: game-icons:cargo-crate
    room: loading-dock
    items: [tracking-device]
    effect: Put the {items/tracking-device} in the room across the ring.
    flavour: The label says office furniture.

  - name: Fake an Inspection
    grade: Routine
    icon: game-icons:checklist
    room: reactor
    items: [lab-coat]
    effect: Put the {items/lab-coat} in the {rooms/chem-lab}.
    flavour: Frown, tick a box, keep walking.

  - name: Cut the Outside Line
    grade: Routine
    icon: game-icons:unplugged
    room: comm-station
    items: [wire-cutters]
    effect: Drop the {items/wire-cutters}, then move one room clockwise.
    flavour: Your call is important to us.

  - name: Bribe the Gate Guard
    grade: Routine
    icon: game-icons:police-officer-head
    room: loading-dock
    items: [cash]
    effect: Put the {items/cash} in the {rooms/vault}.
    flavour: He saw nothing, and has a receipt.

  - name: Blow the Strongroom
    grade: Routine
    icon: game-icons:bright-explosion
    room: vault
    items: [explosives]
    effect: Put the {items/explosives} in the {rooms/loading-dock}.
    flavour: Subtlety was over budget.

  - name: Brew a Sample
    grade: Routine
    icon: game-icons:test-tube-held
    room: chem-lab
    items: [formula]
    effect: Put the {items/formula} in the {rooms/server-room}.
    flavour: Stir gently. Do not inhale.

  - name: Photograph the Core
    grade: Routine
    icon: game-icons:radioactive
    room: reactor
    items: [camera]
    effect: Put the {items/camera} one room clockwise from here.
    flavour: No flash needed.

  - name: Forge the Contract
    grade: Routine
    icon: game-icons:fountain-pen
    room: office
    items: [documents]
    effect: Put the {items/documents} in the {rooms/comm-station}.
    flavour: Nobody reads page forty.

  - name: Pay Off the Black Agent
    grade: Routine
    icon: game-icons:pay-money
    items: [cash]
    agent: black
    effect: "{agents/black} takes the {items/cash}."
    flavour: Loyalty, by the hour.

  - name: Tail the Violet Agent
    grade: Routine
    icon: game-icons:boot-prints
    items: [tracking-device]
    agent: violet
    effect: "{agents/violet} takes the {items/tracking-device}."
    flavour: A friendly pat on the shoulder.

  - name: Clone a Security Pass
    grade: Routine
    icon: game-icons:finger-print
    items: [keycard, flash-disk]
    effect: Drop the {items/keycard} or the {items/flash-disk}.
    flavour: The head of security is now in two places.

  # Covert: three conditions. The first four are the author's samples.
  - name: Assassinate Orange Agent
    grade: Covert
    icon: game-icons:human-target
    items: [pistol]
    agent: orange
    when: [private]
    effect: "{agents/orange} drops its items and is removed from the game."
    flavour: Head office has closed the file.

  - name: Pass Documents to the White Agent
    grade: Covert
    icon: game-icons:envelope
    items: [documents]
    agent: white
    when: [free-hand]
    effect: "{agents/white} takes the {items/documents}."
    flavour: Two strangers, one newspaper.

  - name: Observe Espionage
    grade: Covert
    icon: game-icons:spyglass
    items: [camera]
    when: [company, caught]
    flavour: Hold that pose.

  - name: Intercept Communications
    grade: Covert
    icon: game-icons:satellite-communication
    room: comm-station
    items: [descrambler, flash-disk]
    flavour: The static has a lot to say.

  - name: Smuggle Out the Formula
    grade: Covert
    icon: game-icons:truck
    room: loading-dock
    items: [formula]
    when: [alone]
    flavour: A copy leaves with the laundry.

  - name: Spike the White Agent's Coffee
    grade: Covert
    icon: game-icons:coffee-cup
    items: [poison-pill]
    agent: white
    when: [private]
    effect: "{agents/white} drops everything it carries."
    flavour: Half a dose. It is only business.

  - name: Hold Up the Violet Agent
    grade: Covert
    icon: game-icons:revolver
    items: [pistol]
    agent: violet
    when: [loaded]
    effect: Pick up one of the items that {agents/violet} carries.
    flavour: Slowly, and with two fingers.

  - name: Record the Black Agent's Deal
    grade: Covert
    icon: game-icons:audio-cassette
    items: [bug]
    agent: black
    when: [witness]
    flavour: Could you say that price again?

  - name: Erase the Security Tapes
    grade: Covert
    icon: game-icons:vhs
    room: control-room
    items: [keycard]
    when: [alone]
    flavour: Nothing happened between two and three.

  - name: Decrypt the Archive
    grade: Covert
    icon: game-icons:cpu
    room: server-room
    items: [descrambler]
    when: [lookout]
    flavour: Ninety-nine per cent. Footsteps.

  - name: Debrief the Orange Agent
    grade: Covert
    icon: game-icons:microphone
    room: comm-station
    items: [scrambler]
    agent: orange
    effect: Move {agents/orange} one room either way.
    flavour: This line is secure. Probably.

  - name: Search the Black Agent's Case
    grade: Covert
    icon: game-icons:suitcase
    items: [lockpicks]
    agent: black
    when: [loaded]
    effect: "{agents/black} drops one item of your choice."
    flavour: Three passports and a sandwich.

  - name: Give the Violet Agent a Tour
    grade: Covert
    icon: game-icons:microscope
    room: chem-lab
    items: [lab-coat]
    agent: violet
    effect: Move both agents one room, the same way.
    flavour: And on your left, nothing at all.

  - name: Make a Dead Drop
    grade: Covert
    icon: game-icons:mailbox
    items: [documents]
    when: [alone, bare]
    effect: Drop the {items/documents}.
    flavour: Third ceiling tile from the door.

  # Critical: four conditions, and a bonus that helps towards the next mission.
  - name: Trigger a Meltdown
    grade: Critical
    icon: game-icons:nuclear-plant
    room: reactor
    items: [explosives, wire-cutters]
    when: [alone]
    effect: Move each agent to any room you like.
    flavour: This is not a drill.

  - name: Seize the Control Room
    grade: Critical
    icon: game-icons:lever
    room: control-room
    items: [pistol, keycard]
    when: [lookout]
    effect: Give any agent one extra order, now. It needs no token.
    flavour: Under new management.

  - name: Expose the Director
    grade: Critical
    icon: game-icons:newspaper
    room: office
    items: [camera, bug]
    when: [alone]
    effect: Draw two missions and keep them.
    flavour: Front page, with pictures.

  - name: Switch the Payroll
    grade: Critical
    icon: game-icons:gold-bar
    room: vault
    items: [lockpicks, cash]
    when: [alone]
    effect: Drop both items. Pick up two that lie in any rooms.
    flavour: Real notes on top, as is traditional.

  - name: Turn the Orange Agent
    grade: Critical
    icon: game-icons:double-face-mask
    items: [formula, poison-pill]
    agent: orange
    when: [private]
    effect: See a rival's missions. You may force a 1-for-1 trade.
    flavour: The poison, or the recipe for the cure?

  - name: Extract the White Agent
    grade: Critical
    icon: game-icons:helicopter
    room: server-room
    items: [lab-coat, scrambler]
    agent: white
    effect: Move both agents to any room, then pick up an item.
    flavour: Up the cable shaft, and do not look down.
