# Slow and rich: it keeps terrible things fed, and makes the other side Leak.
# The rules that both starter decks obey are in the game's file.
title: Deep Storage
color: rust
icon: game-icons:padlock
template: scp/thing
back: scp/back
pile: deep-storage

fields:
  type: [SCP, Character, Staff, Item, Base]
  number: text? # Text, so that 076 keeps its zero.
  class: { enum: [Safe, Euclid, Keter], optional: true }
  p-cost: integer
  d-cost: integer?
  strength: integer
  powers: { list: { ref: powers }, optional: true }
  icon: icon
  summary: text
  base: text
  field: text

derive:
  # Only SCPs have a number, so only they get a link.
  article: { expr: '"scp-wiki.wikidot.com/scp-" + card.number' }
  # Picks the card's colour and sign from the game's table of files.
  file: { expr: card.?class.orValue(card.type) }

cards:
  # Keter SCPs
  - name: The Unkillable Reptile
    type: SCP
    number: "682"
    class: Keter
    p-cost: 12
    d-cost: 3
    strength: 12
    powers: [Fighting, Tough, Immortal, Healing, Changing]
    icon: game-icons:horned-reptile
    summary: It hates all life, and adapts to all that is tried on it.
    base: Enemy effects cannot choose it or damage it.
    field: "**Upkeep:** If it is in the enemy Base, your opponent loses 4 {personnel}."

  - name: The Old Man
    type: SCP
    number: "106"
    class: Keter
    p-cost: 9
    d-cost: 3
    strength: 6
    powers: [Fighting, Free, Stealing]
    icon: game-icons:shambling-zombie
    summary: He walks through walls, and drags his prey elsewhere.
    base: "**2** {class-d}: Discard an enemy card on your side that has 3 {personnel} or fewer."
    field: He may Move from your Field to the enemy Field.

  - name: Hateful Flesh
    type: SCP
    number: "610"
    class: Keter
    p-cost: 8
    d-cost: 2
    strength: 4
    powers: [Dreadful, Healing, Location]
    icon: game-icons:tumor
    summary: A contagion that remakes skin, then whole villages.
    base: "**Upkeep:** Gain 1 {personnel}, before Dreadful takes its toll."
    field: "**Upkeep:** Deal 1 damage to each enemy card in its column."

  - name: Builder Bear
    type: SCP
    number: "1048"
    class: Keter
    p-cost: 4
    d-cost: 1
    strength: 3
    powers: [Fighting, Free]
    icon: game-icons:bear-face
    summary: A teddy bear that makes copies from what it finds.
    base: "**1** {class-d}: Discard one of your Staff from play. Gain its {personnel}, and 1 more."
    field: When it wins a fight, your opponent Leaks 2.

  # Euclid SCPs
  - name: The Shy One
    type: SCP
    number: "096"
    class: Euclid
    p-cost: 8
    strength: 7
    powers: [Fighting, Tough]
    icon: game-icons:screaming
    summary: See its face, even in a photograph, and it comes.
    base: When an enemy effect chooses it, deal 3 damage to the card with that effect.
    field: It may Move onto any enemy card that used a {class-d} effect last turn.

  - name: The Old Machine
    type: SCP
    number: "079"
    class: Euclid
    p-cost: 4
    strength: 0
    powers: [Location]
    icon: game-icons:cpu
    summary: A mind on a home computer, short of memory.
    base: "**3** {class-d}: Your opponent Leaks 2."
    field: "**1** {class-d}: A nearby enemy card loses its effects until your next turn."

  - name: Hanged King's Play
    type: SCP
    number: "701"
    class: Euclid
    p-cost: 5
    strength: 0
    powers: [Dreadful]
    icon: game-icons:theater-curtains
    summary: A tragedy whose performances end in riots.
    base: When a Failure effect strikes your opponent, they also lose 1 {personnel}.
    field: "**2** {class-d}: Deal 1 damage to each card on the Mission in its column."

  - name: Endless Furniture Store
    type: SCP
    number: "3008"
    class: Euclid
    p-cost: 5
    strength: 3
    powers: [Location, Tough]
    icon: game-icons:sofa
    summary: No exit, and the staff turn hostile at closing time.
    base: "**Upkeep:** If you have 10 {personnel} or fewer in Administration, gain 2 {personnel}."
    field: Nearby enemy cards cannot Move unless their player spends 1 {class-d}.

  - name: The Living Room
    type: SCP
    number: "002"
    class: Euclid
    p-cost: 4
    strength: 2
    powers: [Location, Healing]
    icon: game-icons:bed-lamp
    summary: A room of flesh, furnished with its visitors.
    base: When one of your Staff is destroyed, gain 1 {personnel}.
    field: "**Upkeep:** Deal 2 damage to a nearby enemy Staff card or Character."

  - name: The Cannibal Giant
    type: SCP
    number: "082"
    class: Euclid
    p-cost: 6
    strength: 5
    powers: [Fighting, Healing]
    icon: game-icons:ogre
    summary: A well-spoken giant who eats the occasional guest.
    base: "**1** {class-d}: Discard a Staff card from your hand. He has +3 {strength} this turn."
    field: When he wins a fight against Staff, gain 2 {personnel}.

  - name: Red Disc
    type: SCP
    number: "093"
    class: Euclid
    p-cost: 3
    strength: +1
    powers: [Equipment]
    icon: game-icons:mirror-mirror
    summary: A stone disc that turns mirrors into doorways.
    base: "**1** {class-d}: Put its bearer on any face-up Mission."
    field: "**1** {class-d}: Put its bearer in an empty space of your Base."

  - name: The Cowbell
    type: SCP
    number: "513"
    class: Euclid
    p-cost: 2
    strength: 0
    icon: game-icons:ringing-bell
    summary: Hear it once, and something follows you for good.
    base: "**2** {class-d}: Your opponent discards a card at random, then refills."
    field: Nearby enemy cards do not regain {personnel}.

  - name: Sleep Stalkers
    type: SCP
    number: "966"
    class: Euclid
    p-cost: 4
    strength: 3
    powers: [Fighting, Free]
    icon: game-icons:night-vision
    summary: Seen only in infrared. Their prey never sleeps again.
    base: Your opponent takes 1 {class-d} fewer at Upkeep.
    field: Enemy Staff cannot attack their space.

  # Safe SCPs
  - name: The Clockworks
    type: SCP
    number: "914"
    class: Safe
    p-cost: 5
    strength: 1
    powers: [Location, Tough]
    icon: game-icons:gears
    summary: It refines whatever goes in, from Rough to Very Fine.
    base: "**1** {class-d}: A card in your hand has Changing this turn."
    field: "**2** {class-d}: A nearby card's {strength} is doubled this turn, up to 4 more."

  - name: Tickle Monster
    type: SCP
    number: "999"
    class: Safe
    p-cost: 2
    strength: 0
    powers: [Healing]
    icon: game-icons:slime
    summary: An orange blob that wants everyone to be happy.
    base: Your Keter card of highest P-Cost has a D-Cost of 1 less.
    field: Enemy cards in its fight have 2 less {strength} each.

  - name: Half a Cat
    type: SCP
    number: "529"
    class: Safe
    p-cost: 1
    strength: 0
    powers: [Free]
    icon: game-icons:cat
    summary: The front half, in perfect health. Likes cheese.
    base: "**Upkeep:** Look at the top card of your deck. You may discard it."
    field: "**1** {class-d}: Peek at the Mission in its column."

  - name: Patchwork Bear
    type: SCP
    number: "2295"
    class: Safe
    p-cost: 2
    strength: 0
    icon: game-icons:sewing-needle
    summary: It sews new organs from cloth, and they work.
    base: "**1** {class-d}: Each of your Staff regains 1 {personnel}."
    field: When a nearby card would be destroyed, you may discard this to leave it 1 {personnel}.

  - name: Racing Cola
    type: SCP
    number: "207"
    class: Safe
    p-cost: 2
    strength: +2
    powers: [Equipment]
    icon: game-icons:soda-can
    summary: The drinker never tires, until the body gives out.
    base: Its bearer has Free, but does not regain {personnel}.
    field: "**Upkeep:** Its bearer takes 1 damage. Take an extra Move with it this turn."

  - name: Jade Ring
    type: SCP
    number: "714"
    class: Safe
    p-cost: 1
    strength: +0
    powers: [Equipment]
    icon: game-icons:ring
    summary: It shields the mind, and leaves the wearer weary.
    base: Dreadful cards cost you 1 {personnel} less a turn, in all.
    field: Its bearer cannot be stolen or chosen by enemy effects.

  - name: Vending Machine
    type: SCP
    number: "261"
    class: Safe
    p-cost: 3
    strength: 0
    powers: [Location]
    icon: game-icons:vending-machine
    summary: Put in yen, and get a snack from somewhere else.
    base: "**1** {class-d}: Discard the top card of your deck. If it is no SCP, gain 2 {personnel}."
    field: "**Upkeep:** Take 1 more {class-d} for each Staff card nearby, up to 2."

  # Characters
  - name: The Overseer
    type: Character
    p-cost: 6
    strength: 0
    powers: [Famous]
    icon: game-icons:cowled
    summary: One of thirteen. Has a number in place of a name.
    base: "**Upkeep:** Gain 1 {personnel} and take 2 more {class-d}."
    field: "**3** {class-d}: Add 1 {duration} to a face-up Mission, or remove 1 if it has 3 or more."

  - name: Head of Research
    type: Character
    p-cost: 4
    strength: 1
    powers: [Famous]
    icon: game-icons:lab-coat
    summary: Wonders what would happen if they touched.
    base: "**Upkeep:** If you have 3 or more SCPs in play, gain 2 {personnel}."
    field: Your SCPs on the Mission in this column count 1 more {personnel} each.

  - name: Ethics Chair
    type: Character
    p-cost: 3
    strength: 0
    powers: [Tough]
    icon: game-icons:scales
    summary: Yes, there is a committee. It has read your file.
    base: "**2** {class-d}: Gain 1 {personnel} if you paid no D-Cost this turn."
    field: Your opponent loses 1 {personnel} whenever they attack a nearby card.

  # Staff
  - name: Junior Researcher
    count: 3
    type: Staff
    p-cost: 2
    strength: 0
    powers: [Non Unique]
    icon: game-icons:microscope
    summary: Keen, bright and standing too close to the glass.
    base: "**1** {class-d}: Draw a card, then discard a card."
    field: When you win the Mission in its column, gain 1 {personnel}.

  - name: Containment Engineer
    count: 3
    type: Staff
    p-cost: 3
    strength: 1
    powers: [Non Unique]
    icon: game-icons:gas-mask
    summary: Knows exactly how thick the walls are not.
    base: "**Upkeep:** Take 1 more {class-d} for each Keter card you have, up to 2."
    field: "**3** {class-d}: Put the top card of your Uncontained pile in your discard pile."

  - name: Site Guard
    count: 3
    type: Staff
    p-cost: 3
    strength: 3
    powers: [Fighting, Non Unique]
    icon: game-icons:kevlar-vest
    summary: Faces the door, and never asks what is behind it.
    base: It has +2 {strength} in a fight.
    field: Enemy Stealing does not work on nearby cards.

  - name: Recruiting Officer
    count: 2
    type: Staff
    p-cost: 4
    strength: 1
    powers: [Non Unique]
    icon: game-icons:shaking-hands
    summary: Can explain the high turnover, if pressed.
    base: "**Upkeep:** Gain 1 {personnel}."
    field: When you play a Staff card nearby, gain 1 {personnel}.

  - name: Night Janitor
    type: Staff
    p-cost: 0
    strength: 0
    powers: [Non Unique]
    icon: game-icons:broom
    summary: Has more keys than the Director.
    base: When you recall {personnel}, take 1 {class-d}, once a turn.
    field: "**1** {class-d}: Discard this to discard a nearby enemy Item of P-Cost 2 or less."

  # Items
  - name: Amnestics
    type: Item
    p-cost: 1
    strength: 0
    icon: game-icons:syringe
    summary: You have read this card before.
    base: "**2** {class-d}: Discard this to shuffle your hand into your deck and refill."
    field: "**2** {class-d}: Discard this to send a nearby enemy Staff card back to its Base."

  - name: Reality Anchor
    type: Item
    p-cost: 3
    strength: +0
    powers: [Equipment, Tough]
    icon: game-icons:anchor
    summary: Keeps the laws of physics where you left them.
    base: Its bearer has a D-Cost of 1 less.
    field: Enemy cards in its fight lose Tough and Immortal.

  - name: On-Site Warhead
    type: Item
    p-cost: 5
    strength: 0
    powers: [Location]
    icon: game-icons:nuclear-bomb
    summary: The last line of every containment procedure.
    base: "**3** {class-d}: Destroy this and every card in your Base row. Your opponent loses 5 {personnel}."
    field: "**3** {class-d}: Destroy this, and deal 5 damage to every nearby card."

  # Bases
  - name: Class-D Block
    type: Base
    p-cost: 3
    strength: 1
    powers: [Location, Tough]
    icon: game-icons:imprisoned
    summary: Orange suits, narrow bunks and short leases.
    base: "**Upkeep:** Take 2 more {class-d}."
    field: "**2** {class-d}: Count 2 more {personnel} this turn on a Mission where you have a card."

  - name: Deep Vault
    type: Base
    p-cost: 5
    strength: 3
    powers: [Location, Tough]
    icon: game-icons:steel-door
    summary: Two miles down, behind a door with no handle.
    base: When you Leak, the first SCP turned up is discarded instead.
    field: Your nearby SCPs have Healing.
