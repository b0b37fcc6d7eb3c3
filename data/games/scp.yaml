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
templates: { cover: scp/cover, rulebook: scp/page }
smart-quotes: true

colors:
  ink: "#17181c"
  paper: "#fcfbf8"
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

styles:
  step: { font-family: heading, font-size: 118%, color: alarm }
  # A Power that effects only use to pick cards out, where a reminder would be in the way.
  named: { font-weight: bold, reminders: never }
  # An everyday word: it is in the glossary, but is neither marked nor explained on a card.
  quiet: { reminders: never }

keywords:
  # The Powers are bold wherever they are named, and a card that has room explains them.
  Fighting: { text: "{value tables.powers.fighting.meaning}", style: named }
  Tough: "{value tables.powers.tough.meaning}"
  Immortal: "{value tables.powers.immortal.meaning}"
  Free: "{value tables.powers.free.meaning}"
  Healing: "{value tables.powers.healing.meaning}"
  Non Unique: "{value tables.powers.non-unique.meaning}"
  Stealing: "{value tables.powers.stealing.meaning}"
  Changing: "{value tables.powers.changing.meaning}"
  Famous: "{value tables.powers.famous.meaning}"
  Dreadful: { text: "{value tables.powers.dreadful.meaning}", style: named }
  Location: { text: "{value tables.powers.location.meaning}", style: named, also: [Locations] }
  Equipment: { text: "{value tables.powers.equipment.meaning}", style: named }
  Leak: { text: Discard that many off the deck; SCPs go to Uncontained., also: [Leaks] }
  Bearer: { style: quiet, text: The card that Equipment is attached to. }
  Damage: { style: quiet, text: "Move {personnel} from a card to the supply." }
  Discard: { style: quiet, text: "Put in the discard pile, even an SCP. Its {personnel} go to the supply. It is not destroyed." }
  Gain: { style: quiet, also: [Lose], text: "Move {personnel} from the supply to your Administration, or back." }
  Here: { style: quiet, text: On this Mission. }
  Nearby: { style: quiet, text: "Any other card in the same space, or in one that shares a side with it." }
  Peek: { style: quiet, text: "Look at a face-down card, and put it back." }
  Recall: { style: quiet, text: "Move {personnel} from a Safe card to your Administration, and turn the card sideways." }
  Refill: { style: quiet, text: "Draw until you hold {value tables.limits.hand} cards, less any for Famous." }
  Regain: { style: quiet, text: "Move {personnel} from the supply onto a card, never past its P-Cost." }
  Send back: { style: quiet, text: "Put a card in a space of its player's Base, of their choice." }

tables:
  # The rulebook, the mat, the reference cards and the rules below all read these numbers.
  limits:
    personnel: 30
    class-d: 3
    hand: 7
    missions: 10
    uncontained: 10
    columns: 5
    regain: 2 # a turn, for a card in Base
    empty-deck: 2 # lost a turn
  # With the Powers and the kinds of Thing, these are all the words that an effect may give a capital.
  terms: [Administration, D-Cost, P-Cost, Failure, Field, Leak, Mission, Move, SCP, Scout, Uncontained, Upkeep]
  powers:
    - { name: Fighting, icon: "game-icons:crossed-swords", meaning: May attack. }
    - { name: Tough, icon: "game-icons:shield", meaning: "Takes half damage in a fight, rounded up." }
    - name: Immortal
      icon: game-icons:infinity
      meaning: Goes under your deck instead of being lost; or to your Base, if you won the fight.
    - { name: Free, icon: "game-icons:wingfoot", meaning: Has one Move a turn of its own. }
    - name: Healing
      icon: game-icons:health-normal
      amount: 2
      meaning: Regains {value row.amount} {personnel} a turn, up to its cost.
    - { name: Non Unique, icon: "game-icons:stack", meaning: Either player may play copies. }
    - { name: Stealing, icon: "game-icons:grab", meaning: "After a won fight, take an enemy card from it to your Base." }
    - name: Changing
      icon: game-icons:cycle
      meaning: May replace a card of yours. Pay with that card's {personnel}, the rest from Administration.
    - { name: Famous, icon: "game-icons:round-star", meaning: Your hand is one smaller. }
    - name: Dreadful
      icon: game-icons:dread-skull
      amount: 1
      meaning: Every player loses {value row.amount} {personnel} a turn.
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
    - name: The Unkillable Reptile
      number: "682"
      p-cost: 12
      strength: 12
      powers: [fighting, tough, immortal, healing, changing]
    - { name: Able, number: "076", p-cost: 10, strength: 8, powers: [fighting] }
    - { name: Bonehead Henchman, p-cost: 4, strength: 4, powers: [fighting] }
    - { name: Chef's Knife, number: "668", p-cost: 4, strength: 4, powers: [equipment] }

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
  - { deal: tables.limits.columns, from: missions, to: the Mission row }
  - { deal: tables.limits.hand, from: task-force, to: one player }
  - { deal: tables.limits.hand, from: deep-storage, to: the other player }
  - { deal: 1, from: reference, to: each player, leaves: 0 }

rules:
  - assert: >-
      tables.limits.personnel == 30 && tables.limits.class_d == 3 && tables.limits.hand == 7 &&
      tables.limits.missions == 10 && tables.limits.uncontained == 10
    because: the author's limits are 30 Personnel, 3 Class-D a turn, 7 cards, 10 Missions and 10 Uncontained
  - assert: tables.limits.regain == 2 && tables.powers.filter(p, has(p.amount)).map(p, [p.name, p.amount]) == [["Healing", 2], ["Dreadful", 1]]
    because: the author's Base and Healing each give back 2 Personnel, and Dreadful takes 1
  - assert: tables.limits.columns == 5
    because: the author has five Missions in a row, and so has the mat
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

  # Catches a card that grants a Power which does not exist. A card's name is typed as a reference, so it does not count.
  - in: [task-force, deep-storage, missions]
    every: >-
      cel.bind(known, (tables.powers.map(p, p.name) + tables.files.map(kind, kind) + tables.terms).join(" ").split(" "),
      cel.bind(effects, has(card.base) ? card.base + " " + card.field : card.success + " " + card.failure,
      cel.bind(words, effects.split("*").join("").split(" "),
        range(1, size(words) - 1).map(i, words[i].matches("^[A-Z].") && !words[i - 1].matches("[.:]$"), words[i])
          .all(word, word.matches("^(" + known.join("|") + ")s?\\b")))))
    because: a word with a capital in the middle of an effect is a Power, a kind of Thing or one of the game's terms

  - in: *things
    every: >-
      tables.powers.all(p, !(card.base + " " + card.field).matches("(has|have|lose|with) " + p.name.lowerAscii()))
    because: a Power has its capital, or it is not printed as a keyword
  - in: *things
    every: '[card.base, card.field].all(effect, !effect.matches("^[*]+[0-9]") || effect.contains("** {class-d}: "))'
    because: the price of an effect is in Class-D

  - in: samples
    every: >-
      (kit.task_force + kit.deep_storage).exists(c, c.name == row.name && c.?number.orValue("") == row.?number.orValue("") &&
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
  - in: [personnel, class-d]
    every: 'piece.value == (piece.id == "five" ? 5 : 1)'
    because: counters come in ones and fives
  - assert: kit.personnel.map(p, p.value).sum() >= players * tables.limits.personnel
    because: there are Personnel for two players
  - assert: size(kit.duration) >= tables.limits.columns * kit.missions.map(m, m.duration).max()
    because: all five Missions may be running at once
