title: SCP-TCG
description: >-
  Two rival sites, one world to keep in the dark. Your Personnel are both your money and your life: spend them on
  monsters, agents and Missions, and hope that the doors hold.
credit: >-
  After "SCP-TCG (Archived)" on the SCP Wiki, scp-wiki.wikidot.com. Each SCP card links to its article, which names its
  author. The cards beyond the author's samples, and the house rulings, were written by a model and have not been played
  by people.
license: CC BY-SA 3.0 (creativecommons.org/licenses/by-sa/3.0), as is the wiki. None of the wiki's pictures are used.
version: "1.0"
players: 2
color: ink
icon: game-icons:biohazard

colors:
  ink: "#17181c"
  paper: "#f6f5f0"
  steel: "#5b626c"
  warning: "#f5c400"
  alarm: "#c4161c"
  clear: "#1d7a3e"
  navy: "#1f4479"
  rust: "#b5480f"

fonts:
  # Both faces are heavy already, so bold uses the same file and is not thickened.
  heading:
    regular: ../fonts/scp/BarlowCondensed-Bold.ttf
    bold: ../fonts/scp/BarlowCondensed-Bold.ttf
  stencil:
    regular: ../fonts/scp/SairaStencilOne-Regular.ttf
    bold: ../fonts/scp/SairaStencilOne-Regular.ttf

icons:
  personnel: { icon: ../art/scp/personnel.svg, color: alarm }
  class-d: { icon: ../art/scp/class-d.svg, color: clear }
  strength: game-icons:fist
  duration: game-icons:hourglass

keywords:
  Leak: { text: discard that many off the deck; SCPs go to Uncontained, also: [Leaks] }

tables:
  # The rulebook, the mat and the rules below all read these numbers.
  limits:
    personnel: 30
    class-d: 3
    hand: 7
    missions: 10
    uncontained: 10
  powers:
    - { name: Fighting, icon: "game-icons:crossed-swords", meaning: May attack. }
    - { name: Tough, icon: "game-icons:shield", meaning: "Takes half damage in a fight, rounded up." }
    - name: Immortal
      icon: game-icons:infinity
      meaning: Goes under your deck instead of being lost; or to your Base, if you won the fight.
    - { name: Free, icon: "game-icons:wingfoot", meaning: Has one Move a turn of its own. }
    - { name: Healing, icon: "game-icons:health-normal", meaning: "Regains 2 {personnel} a turn, up to its cost." }
    - { name: Non Unique, icon: "game-icons:stack", meaning: Exempt from uniqueness. }
    - { name: Stealing, icon: "game-icons:grab", meaning: "After a won fight, take an enemy card from it to your Base." }
    - name: Changing
      icon: game-icons:cycle
      meaning: May replace a card of yours. Pay with that card's {personnel}, the rest from Administration.
    - { name: Famous, icon: "game-icons:round-star", meaning: Your hand is one smaller. }
    - { name: Dreadful, icon: "game-icons:dread-skull", meaning: "Every player loses 1 {personnel} a turn." }
    - { name: Location, icon: "game-icons:position-marker", meaning: Cannot move. }
    - { name: Equipment, icon: "game-icons:spanner", meaning: "Attaches to a card and travels with it, at no Move." }
  # How each class or type of Thing looks. A sign and a word go with each colour, so a greyscale print still plays.
  files:
    Safe: { color: "#2f9e55", sign: "game-icons:checked-shield", scene: cell }
    Euclid: { color: "#f0b400", sign: "game-icons:hazard-sign", scene: cell }
    Keter: { color: "#d0242a", sign: "game-icons:biohazard", scene: cell }
    Character: { color: "#6a4c9c", sign: "game-icons:id-card", scene: lineup }
    Staff: { color: "#356a9e", sign: "game-icons:person", scene: lineup }
    Item: { color: "#17787f", sign: "game-icons:toolbox", scene: blueprint }
    Base: { color: "#5b626c", sign: "game-icons:bunker", scene: blueprint }
  operations:
    Recovery: "#b5480f"
    Survey: "#17787f"
    Cover-up: "#1f4479"
    Lockdown: "#c4161c"
  # The author's four sample cards, which a rule below holds the decks to.
  samples:
    - name: The Unkillable Reptile # SCP-682
      p-cost: 12
      strength: 12
      powers: [fighting, tough, immortal, healing, changing]
    - { name: Able, p-cost: 10, strength: 8, powers: [fighting] }
    - { name: Bonehead Henchman, p-cost: 4, strength: 4, powers: [fighting] }
    - { name: Chef's Knife, p-cost: 4, strength: 4, powers: [equipment] } # SCP-668

contents:
  task-force: 40
  deep-storage: 40
  missions: 30
  reference: 2
  mat: 1
  personnel: 80
  class-d: 20
  duration: 25

supplies:
  coin, to toss for first turn: 1

setup:
  - { deal: 5, from: missions, to: the Mission row }
  - { deal: tables.limits.hand, from: task-force, to: one player }
  - { deal: tables.limits.hand, from: deep-storage, to: the other player }
  - { deal: 1, from: reference, to: each player, leaves: 0 }

rules:
  - assert: >-
      tables.limits.personnel == 30 && tables.limits.class_d == 3 && tables.limits.hand == 7 &&
      tables.limits.missions == 10 && tables.limits.uncontained == 10
    because: the author's limits are 30 Personnel, 3 Class-D a turn, 7 cards, 10 Missions and 10 Uncontained
  - in: powers
    covers:
      name: [Fighting, Tough, Immortal, Free, Healing, Non Unique, Stealing, Changing, Famous, Dreadful, Location, Equipment]
    because: the Powers are the author's twelve

  # What a Thing may be
  - in: &things [task-force, deep-storage]
    every: card.p_cost >= 0 && card.p_cost <= 12
    because: P-Cost is 0 to 12
  - in: *things
    every: has(card.class) == (card.type == "SCP") && has(card.number) == (card.type == "SCP")
    because: exactly the SCPs have a class, and a number that links to their article
  - in: *things
    every: has(card.d_cost) == (card.file == "Keter")
    because: exactly the Keter cards have a D-Cost

  # Powers. The field's type already refuses one that is not among the twelve.
  - in: *things
    count: { min: 1 }
    per: powers
    because: each of the twelve Powers is used
  - in: *things
    where: '"dreadful" in card.powers'
    count: { max: 2 }
    because: Dreadful is on at most two cards
  - in: *things
    where: card.count > 1
    every: '"non-unique" in card.powers'
    because: only Non Unique cards have copies
  - in: *things
    where: '"location" in card.powers'
    every: '!("free" in card.powers)'
    because: no Location is Free, since it cannot move
  - in: *things
    where: card.type == "Base"
    every: '"location" in card.powers && "tough" in card.powers'
    because: places stay put and resist attack

  - in: samples
    every: >-
      (kit.task_force + kit.deep_storage).exists(c, c.name == row.name &&
        c.p_cost == row.p_cost && c.strength == row.strength &&
        c.powers.filter(p, p != "non-unique").sort() == row.powers.sort())
    because: the sample cards have the author's numbers

  # The cost curve
  - in: *things
    every: card.strength <= card.p_cost
    because: each point of Strength costs at least 1 Personnel
  - in: *things
    where: card.file != "Keter"
    every: card.strength + size(card.?powers.orValue([])) <= card.p_cost + 2
    because: Strength and Powers together pass the P-Cost by at most 2, unless there is upkeep to pay
  - in: *things
    where: has(card.d_cost)
    every: card.d_cost == ceil(card.p_cost / 4)
    because: a D-Cost is a quarter of the P-Cost, rounded up

  # Each starter deck
  - in: *things
    where: '!("non-unique" in card.?powers.orValue([]))'
    unique: name
    because: the starter decks have no unique card in common
  - in: *things
    unique: number
    because: an SCP is on one card only
  - assert: >-
      [kit.task_force, kit.deep_storage].all(deck, tables.limits.uncontained <=
        size(deck.filter(c, c.type == "SCP" && !("immortal" in c.?powers.orValue([])))))
    because: each deck needs enough SCPs that are not Immortal, or the third way to win is dead
  - in: *things
    where: card.p_cost <= 4
    chance: { min: 95% }
    draw: 7
    per: component
    because: an opening hand holds a card of cost 4 or less

  # Counters
  - assert: kit.personnel.map(p, p.value).sum() >= players * tables.limits.personnel
    because: there are Personnel for two players
  - assert: size(kit.duration) >= 5 * kit.missions.map(m, m.duration).max()
    because: all five Missions may be running at once
