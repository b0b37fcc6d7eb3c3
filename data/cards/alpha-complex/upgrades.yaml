title: Upgrades
size: mini
template: alpha-complex/upgrade
back: alpha-complex/back
pile: upgrades
color: teal
icon: kiosk

fields:
  category: [Offense, Defense, Special]
  colour: [Red, Silver, Gold]
  mode: [Use, Always on]
  icon: icon
  range: integer?
  damage: integer?
  # What a weapon's text is worth on the curve below. A drawback is negative.
  perk: integer?
  text: text
  flavour: text

derive:
  grade: { expr: "tables.grades[card.colour]" }

rules:
  - covers: { category: [Offense, Defense, Special], colour: [Red, Silver, Gold] }
    times: 4
    because: Upgrades cover category and colour evenly
  - every: card.range + 2 * card.damage + card.perk == 2 + 2 * card.grade
    where: card.category == "Offense"
    because: a weapon's range, twice its damage and its perk come to 4 if red, 6 if silver and 8 if gold
  - every: has(card.damage) == (card.category == "Offense")
    because: exactly the Offense Upgrades are weapons
  - every: card.mode == "Use"
    where: has(card.damage)
    because: an attack takes an act
  - count: { min: 6 }
    where: card.colour == "Red" && card.mode == "Use"
    because: Red Squad Maintenance Review needs red Upgrades that can be Used
  - unique: icon

cards:
  # Offense
  - name: Starter Pistol
    category: Offense
    colour: Red
    mode: Use
    icon: game-icons:ray-gun
    range: 2
    damage: 1
    perk: 0
    text: Attack one target.
    flavour: Point the warm end away from the Computer.

  - name: Correction Baton
    category: Offense
    colour: Red
    mode: Use
    icon: game-icons:baton
    range: 1
    damage: 1
    perk: 1
    text: Attack one target, then push it 1 square.
    flavour: Feedback is a gift.

  - name: Surplus Grenade
    category: Offense
    colour: Red
    mode: Use
    icon: game-icons:stick-grenade
    range: 2
    damage: 2
    perk: -2
    text: Attack one target, then discard this card.
    flavour: Please return the pin.

  - name: Leaky Blaster
    category: Offense
    colour: Red
    mode: Use
    icon: game-icons:blaster
    range: 3
    damage: 2
    perk: -3
    text: Attack one target. This agent then takes 1 damage.
    flavour: The glow is a feature.

  - name: Corridor Carbine
    category: Offense
    colour: Silver
    mode: Use
    icon: game-icons:bolter-gun
    range: 4
    damage: 1
    perk: 0
    text: Attack one target.
    flavour: For colleagues who are leaving early.

  - name: Heavy Hole Punch
    category: Offense
    colour: Silver
    mode: Use
    icon: game-icons:drill
    range: 2
    damage: 2
    perk: 0
    text: Attack one target.
    flavour: Makes anyone fit a ring binder.

  - name: Stun Stapler
    category: Offense
    colour: Silver
    mode: Use
    icon: game-icons:stapler
    range: 3
    damage: 1
    perk: 1
    text: Attack one target. Turn it to its Use side.
    flavour: Please remain attached.

  - name: Form Incinerator
    category: Offense
    colour: Silver
    mode: Use
    icon: game-icons:flamethrower
    range: 2
    damage: 1
    perk: 2
    text: Attack every target in range along one clear line.
    flavour: Clears a backlog, and the queue.

  - name: Downsizing Cannon
    category: Offense
    colour: Gold
    mode: Use
    icon: game-icons:ion-cannon-blast
    range: 4
    damage: 2
    perk: 0
    text: Attack one target.
    flavour: Your position has been eliminated.

  - name: Final Stamp
    category: Offense
    colour: Gold
    mode: Use
    icon: game-icons:stamper
    range: 1
    damage: 3
    perk: 1
    text: Attack one target. This agent may then move 1 square.
    flavour: Case closed.

  - name: Reply-All Coil
    category: Offense
    colour: Gold
    mode: Use
    icon: game-icons:tesla-coil
    range: 3
    damage: 1
    perk: 3
    text: Attack every target in range along all eight clear lines.
    flavour: Keeps everyone in the loop.

  - name: Homing Memo
    category: Offense
    colour: Gold
    mode: Use
    icon: game-icons:paper-plane
    range: 3
    damage: 2
    perk: 1
    text: Attack one target. Walls and machinery do not block the line.
    flavour: You cannot say you missed it.

  # Defense
  - name: Rubber Boots
    category: Defense
    colour: Red
    mode: Always on
    icon: game-icons:rubber-boot
    text: Waste does no damage to this agent.
    flavour: Previous owner partly included.

  - name: Mirrored Visor
    category: Defense
    colour: Red
    mode: Always on
    icon: game-icons:sunglasses
    text: Lasers do no damage to this agent.
    flavour: The future is very, very bright.

  - name: Cardboard Vest
    category: Defense
    colour: Red
    mode: Always on
    icon: game-icons:cardboard-box
    text: When this agent would take damage, discard this card instead.
    flavour: This way up.

  - name: Cheerful Bandage
    category: Defense
    colour: Red
    mode: Use
    icon: game-icons:bandage-roll
    text: Remove 1 damage from this agent.
    flavour: Now there is nothing to see.

  - name: Armor
    category: Defense
    colour: Silver
    mode: Always on
    icon: game-icons:armor-vest
    text: Each attack does 1 less damage to this agent.
    flavour: Not that you are in any danger.

  - name: Hazard Suit
    category: Defense
    colour: Silver
    mode: Always on
    icon: game-icons:hazmat-suit
    text: Lasers and waste do no damage to this agent.
    flavour: Air is sold separately.

  - name: Magnetic Soles
    category: Defense
    colour: Silver
    mode: Always on
    icon: game-icons:metal-boot
    text: No rival Director can move, push, pull, place or swap this agent.
    flavour: Take a firm stand.

  - name: First-Aid Kit
    category: Defense
    colour: Silver
    mode: Use
    icon: game-icons:first-aid-kit
    text: Remove 2 damage from this agent or one next to it.
    flavour: Some organs may vary.

  - name: Personal Space
    category: Defense
    colour: Gold
    mode: Always on
    icon: game-icons:aura
    text: Attacks do no damage to this agent unless the attacker is next to it.
    flavour: By appointment only.

  - name: Blame Deflector
    category: Defense
    colour: Gold
    mode: Always on
    icon: game-icons:shield-reflect
    text: When an attack damages this agent, the attacker takes as much.
    flavour: Responsibility is shared.

  - name: Signed Exemption
    category: Defense
    colour: Gold
    mode: Always on
    icon: game-icons:diploma
    text: This agent's own Director may have it ignore any Directive.
    flavour: The signature is classified.

  - name: Spare Clone
    category: Defense
    colour: Gold
    mode: Always on
    icon: game-icons:two-shadows
    text: If this agent would be vaporised, discard this card and all its damage instead.
    flavour: Witnesses still score.

  # Special
  - name: Roller Skates
    category: Special
    colour: Red
    mode: Always on
    icon: game-icons:roller-skate
    text: This agent's full distance is {calc tables.limits.move + 1} squares.
    flavour: Brakes are a silver privilege.

  - name: Binoculars
    category: Special
    colour: Red
    mode: Always on
    icon: game-icons:binoculars
    text: This agent Watches {calc tables.limits.watch + 1} squares.
    flavour: Take an interest in your neighbours.

  - name: Recruiting Hook
    category: Special
    colour: Red
    mode: Use
    icon: game-icons:grapple
    text: Pull an agent within 3 in a clear line until it is next to this one.
    flavour: We need a volunteer.

  - name: Suggestion Box
    category: Special
    colour: Red
    mode: Use
    icon: game-icons:mailbox
    text: Discard a Directive, then draw one.
    flavour: The humming is not a shredder.

  - name: Commuter Jetpack
    category: Special
    colour: Silver
    mode: Use
    icon: game-icons:jetpack
    text: Move this agent up to 3 squares, unharmed by waste.
    flavour: Mind the ceiling.

  - name: Periscope
    category: Special
    colour: Silver
    mode: Always on
    icon: game-icons:periscope
    text: Walls and machinery do not block this agent's Watch.
    flavour: Privacy breeds loneliness.

  - name: Search Warrant
    category: Special
    colour: Silver
    mode: Use
    icon: game-icons:magnifying-glass
    text: A rival agent next to this one discards a random power-up. If it does, score 1 point.
    flavour: Just routine.

  - name: Transfer Form
    category: Special
    colour: Silver
    mode: Use
    icon: game-icons:trade
    text: Swap this card for an Upgrade of an agent next to this one.
    flavour: They will get a receipt.

  - name: Kiosk Teleporter
    category: Special
    colour: Gold
    mode: Use
    icon: game-icons:teleport
    text: Place this agent on any empty kiosk of its board.
    flavour: Most of you arrives at once.

  - name: Hat Camera
    category: Special
    colour: Gold
    mode: Always on
    icon: game-icons:cctv-camera
    text: This agent Watches even on its Use side.
    flavour: It blinks so that you need not.

  - name: Executive Megaphone
    category: Special
    colour: Gold
    mode: Use
    icon: game-icons:megaphone
    text: Move another agent within 3 in a clear line up to 3 squares.
    flavour: Leadership is volume.

  - name: Master Key
    category: Special
    colour: Gold
    mode: Always on
    icon: game-icons:key-card
    text: This agent may move through walls.
    flavour: Every wall is a door to the right sort.
