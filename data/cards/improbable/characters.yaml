title: Characters
template: improbable/character
back: improbable/character-back
color: mustard
icon: game-icons:fedora

fields:
  icon: icon
  flavour: text
  tint: color
  # Advice for a first game: the attributes, best first.
  order: { list: [Stamina, Speed, Dexterity, Verbal, Visual] }

derive:
  forte: { expr: "card.order[0]" }

rules:
  - unique: forte
    because: each character suggests a different best attribute
  - every: card.order.sort() == tables.attributes.sort()
    because: a character ranks each attribute once

cards:
  - name: The Anvil
    icon: game-icons:strong-man
    order: [Stamina, Dexterity, Verbal, Speed, Visual]
    flavour: Left the circus. Kept the cannon.
    tint: orange

  - name: The Whippet
    icon: game-icons:full-motorcycle-helmet
    order: [Speed, Verbal, Visual, Dexterity, Stamina]
    flavour: Has never seen a red light.
    tint: mustard

  - name: The Magpie
    icon: game-icons:robber
    order: [Dexterity, Visual, Stamina, Verbal, Speed]
    flavour: Would you like your watch back?
    tint: teal

  - name: The Nightingale
    icon: game-icons:old-microphone
    order: [Verbal, Stamina, Speed, Visual, Dexterity]
    flavour: Lies fluently in eleven languages.
    tint: orange

  - name: The Owl
    icon: game-icons:barn-owl
    order: [Visual, Speed, Dexterity, Stamina, Verbal]
    flavour: Saw you read this.
    tint: teal
