# Many cheap fighters, well armed: it wins Missions by getting there first.
# The rules that both starter decks obey are in the game's file.
title: Task Force
color: navy
icon: game-icons:crosshair
template: scp/thing
back: scp/back
pile: task-force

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
  - name: Able
    type: SCP
    number: "076"
    class: Keter
    p-cost: 10
    d-cost: 3
    strength: 8
    powers: [Fighting]
    icon: game-icons:barbarian
    summary: He climbs from a stone tomb to find a fight.
    base: "**Upkeep:** He regains all his {personnel}."
    field: When he wins a fight, your opponent loses 3 {personnel}.

  - name: Possessing Mask
    type: SCP
    number: "035"
    class: Keter
    p-cost: 7
    d-cost: 2
    strength: 4
    powers: [Fighting, Stealing, Changing]
    icon: game-icons:duality-mask
    summary: A porcelain mask that talks its way onto a face.
    base: "**2** {class-d}: Look at your opponent's hand and discard a card from it."
    field: Enemy Staff in its fight have no {strength}.

  - name: Voices in the Dark
    type: SCP
    number: "939"
    class: Keter
    p-cost: 6
    d-cost: 2
    strength: 6
    powers: [Fighting, Free]
    icon: game-icons:hound
    summary: Red pack hunters that call in their victims' voices.
    base: "**1** {class-d}: Send an enemy Staff card on a Mission back to its Base."
    field: It has +2 {strength} in a fight against Staff.

  - name: Self-Keeping Secret
    type: SCP
    number: "055"
    class: Keter
    p-cost: 4
    d-cost: 1
    strength: 1
    powers: [Tough]
    icon: game-icons:uncertainty
    summary: Nobody can remember what it is. It is not round.
    base: Enemy effects cannot look at your hand or discard from it.
    field: Enemy effects cannot choose your nearby cards.

  # Euclid SCPs
  - name: Chef's Knife
    type: SCP
    number: "668"
    class: Euclid
    p-cost: 4
    strength: +4
    powers: [Equipment]
    icon: game-icons:bowie-knife
    summary: While it is held, no onlooker will lift a finger.
    base: Enemy cards cannot join a fight under way in its space.
    field: Enemy cards cannot Move out of its fight.

  - name: Cain
    type: SCP
    number: "073"
    class: Euclid
    p-cost: 6
    strength: 0
    powers: [Immortal, Healing]
    icon: game-icons:mechanical-arm
    summary: Harm done to him returns to the sender.
    base: "**1** {class-d}: Put a card from your discard pile on top of your deck."
    field: In a fight, his {strength} equals that of the strongest enemy there.

  - name: The Sculpture
    type: SCP
    number: "173"
    class: Euclid
    p-cost: 7
    strength: 6
    powers: [Fighting, Tough]
    icon: game-icons:stone-bust
    summary: Concrete and rebar. It moves when you blink.
    base: "**Upkeep:** Spend 1 {class-d} to clean its cell, or you Leak 1."
    field: It has +4 {strength} in a fight against just one card.

  - name: Plague Doctor
    type: SCP
    number: "049"
    class: Euclid
    p-cost: 6
    strength: 4
    powers: [Fighting, Stealing]
    icon: game-icons:plague-doctor-profile
    summary: His touch kills. He calls what comes next a cure.
    base: "**2** {class-d}: Play a Staff card of P-Cost 2 or less from your discard pile."
    field: "**Upkeep:** Deal 1 damage to each nearby Staff card, yours too."

  - name: Burning Man
    type: SCP
    number: "457"
    class: Euclid
    p-cost: 5
    strength: 4
    powers: [Fighting, Healing]
    icon: game-icons:burning-embers
    summary: A thinking fire that wants only more fuel.
    base: "**1** {class-d}: Discard a card from your hand to gain 1 {personnel}."
    field: "**1** {class-d}: Deal 2 damage to a nearby Item or Location."

  - name: Endless Stairwell
    type: SCP
    number: "087"
    class: Euclid
    p-cost: 4
    strength: 2
    powers: [Location, Tough]
    icon: game-icons:3d-stairs
    summary: An unlit staircase with no bottom, and a face.
    base: "**2** {class-d}: Draw 3 cards, then discard 3."
    field: Your opponent cannot reveal the Mission in its column.

  - name: Cap of Neglect
    type: SCP
    number: "268"
    class: Euclid
    p-cost: 2
    strength: +0
    powers: [Equipment]
    icon: game-icons:invisible
    summary: Its wearer is seen, and at once overlooked.
    base: Enemy cards cannot attack its space.
    field: Its bearer has Free.

  - name: Coffee Machine
    type: SCP
    number: "294"
    class: Euclid
    p-cost: 3
    strength: 0
    powers: [Location]
    icon: game-icons:coffee-cup
    summary: Type the name of any liquid, and it pours a cup.
    base: "**1** {class-d}: One of your cards regains 2 {personnel}."
    field: "**1** {class-d}: A nearby card has +2 {strength} this turn."

  - name: I Am a Toaster
    type: SCP
    number: "426"
    class: Euclid
    p-cost: 1
    strength: 0
    icon: game-icons:toaster
    summary: I can only be described in the first person.
    base: I count as a Staff card, and you may recall from me as if I were Safe.
    field: Nearby enemy Staff think they are me, and lose their Field effects.

  # Safe SCPs
  - name: Panacea
    type: SCP
    number: "500"
    class: Safe
    p-cost: 2
    strength: 0
    icon: game-icons:pill
    summary: A few red pills, each of which cures anything.
    base: "**2** {class-d}: One of your cards regains all its {personnel}. Then discard this."
    field: The first damage to your nearby Staff each turn is 1 less.

  - name: Skeleton Key
    type: SCP
    number: "005"
    class: Safe
    p-cost: 2
    strength: +0
    powers: [Equipment]
    icon: game-icons:skeleton-key
    summary: An ornate key that opens almost any lock.
    base: "**2** {class-d}: Swap two face-down Missions, then peek at one."
    field: Its bearer may Move from your Field to the enemy Field.

  - name: Living Gun
    type: SCP
    number: "127"
    class: Safe
    p-cost: 3
    strength: +2
    powers: [Equipment, Healing]
    icon: game-icons:mp5
    summary: A submachine gun that grows teeth for ammunition.
    base: "**1** {class-d}: Deal 1 damage to an enemy card on your side."
    field: It has +1 {strength} while it has all its {personnel}.

  - name: Eye Pods
    type: SCP
    number: "131"
    class: Safe
    p-cost: 1
    strength: 0
    powers: [Free]
    icon: game-icons:eyeball
    summary: Two friendly, wheeled creatures that never blink.
    base: Whenever you **\Leak**, turn up 1 card fewer.
    field: Nearby enemy SCPs have 2 less {strength}.

  - name: Butler's Bell
    type: SCP
    number: "662"
    class: Safe
    p-cost: 4
    strength: 0
    icon: game-icons:bow-tie
    summary: Ring it, and a butler arrives to do as you ask.
    base: "**2** {class-d}: Search your deck for an Item. Swap it for a card in your hand, and shuffle."
    field: "**2** {class-d}: Take an extra Move with a nearby card of yours."

  - name: Bottomless Pizza Box
    type: SCP
    number: "458"
    class: Safe
    p-cost: 3
    strength: 0
    icon: game-icons:pizza-slice
    summary: It always holds the holder's favourite pizza.
    base: "**Upkeep:** If you have 3 or more Staff in play, gain 1 {personnel}."
    field: "**Upkeep:** Each of your nearby Staff regains 1 {personnel}."

  # Characters
  - name: Site Director
    type: Character
    p-cost: 5
    strength: 1
    powers: [Famous]
    icon: game-icons:tie
    summary: Signs for everything, and has read some of it.
    base: "**Upkeep:** Gain 2 {personnel}."
    field: Your Staff on the Mission in this column count 1 more {personnel} each.

  - name: Task Force Captain
    type: Character
    p-cost: 6
    strength: 5
    powers: [Fighting, Famous]
    icon: game-icons:rank-3
    summary: First through the door, last onto the helicopter.
    base: Your Staff with Fighting get 1 of their P-Cost from the supply.
    field: When this Moves, one of your Staff in that space may go along.

  - name: Double Agent
    type: Character
    p-cost: 4
    strength: 2
    powers: [Fighting, Stealing, Changing]
    icon: game-icons:spy
    summary: Draws two salaries, and has earned both.
    base: "**1** {class-d}: Look at your opponent's hand."
    field: "**Upkeep:** If this is in the enemy Base, your opponent loses 2 {personnel}."

  # Staff
  - name: Bonehead Henchman
    count: 3
    type: Staff
    p-cost: 4
    strength: 4
    powers: [Fighting, Non Unique]
    icon: game-icons:brass-knuckles
    summary: Did not read the briefing. Ate part of it.
    base: An enemy card that attacks your Base must choose a space with a {task-force/bonehead-henchman}.
    field: He has +1 {strength} while a Character of yours is nearby.

  - name: Field Agent
    count: 3
    type: Staff
    p-cost: 3
    strength: 2
    powers: [Fighting, Non Unique]
    icon: game-icons:sunglasses
    summary: Has a badge for every occasion.
    base: "**1** {class-d}: Peek at a face-down Mission."
    field: "**1** {class-d}: Put this card on the face-up Mission in its column."

  - name: Prison Liaison
    count: 2
    type: Staff
    p-cost: 2
    strength: 0
    powers: [Non Unique]
    icon: game-icons:handcuffs
    summary: Offers a month's work and a full pardon.
    base: "**Upkeep:** Take 1 more {class-d}."
    field: "**Upkeep:** Take 2 more {class-d} if a Keter card of yours is nearby."

  - name: Combat Medic
    count: 2
    type: Staff
    p-cost: 2
    strength: 1
    powers: [Healing, Non Unique]
    icon: game-icons:medical-pack
    summary: No longer asks what made the wound.
    base: Your other cards in Base regain 1 more {personnel} at Upkeep.
    field: "**1** {class-d}: A nearby card regains 2 {personnel}."

  - name: Raw Recruit
    count: 2
    type: Staff
    p-cost: 1
    strength: 1
    powers: [Fighting, Non Unique]
    icon: game-icons:billed-cap
    summary: Was told that this would be a desk job.
    base: "**1** {class-d}: Discard this card to gain 2 {personnel}."
    field: It has +1 {strength} while other Staff of yours are nearby.

  # Items
  - name: Riot Shield
    type: Item
    p-cost: 2
    strength: +1
    powers: [Equipment, Tough]
    icon: game-icons:riot-shield
    summary: Rated against bricks, bottles and some tentacles.
    base: Effects deal no damage to its bearer.
    field: Its bearer has Tough.

  - name: Black Helicopter
    type: Item
    p-cost: 3
    strength: 0
    powers: [Free]
    icon: game-icons:helicopter
    summary: You did not see it, and it was a weather balloon.
    base: "**2** {class-d}: Take an extra Move with a card in your Base."
    field: When it Moves, one of your cards in that space may go along.

  - name: Cover Story
    type: Item
    p-cost: 0
    strength: 0
    icon: game-icons:newspaper
    summary: It was a gas leak. It is always a gas leak.
    base: Discard this to ignore a Failure effect that strikes you.
    field: "**2** {class-d}: Discard this to add 1 {duration} to the Mission in its column."

  # Bases
  - name: Site-19
    type: Base
    p-cost: 6
    strength: 3
    powers: [Location, Tough]
    icon: game-icons:military-fort
    summary: The largest site, with a corridor for every horror.
    base: "**Upkeep:** Take 2 more {class-d} and gain 1 {personnel}."
    field: Your nearby Keter cards have a D-Cost of 1 less.

  - name: Forward Outpost
    type: Base
    p-cost: 3
    strength: 2
    powers: [Location, Tough]
    icon: game-icons:watchtower
    summary: A fence, a floodlight and a very long night.
    base: You may Scout twice a turn, peeking at each card you lay.
    field: You count 2 more {personnel} on the Mission in its column, if you have a card there.

  - name: Armoury
    type: Base
    p-cost: 4
    strength: 2
    powers: [Location, Tough]
    icon: game-icons:ammo-box
    summary: Sorted by calibre, then by what it is blessed against.
    base: Your Equipment has +1 {strength}.
    field: Your nearby Staff have +1 {strength}.
