title: Gadgets
size: mini-american
template: improbable/gadget
back: improbable/gadget-back

fields:
  set: [Baccarat, Snowblind, Brimstone]
  icon: icon
  matches: { list: [Stamina, Speed, Dexterity, Verbal, Visual] }
  text: text?
  flavour: text?

rules:
  - count: 6
    per: set
    because: each set has 6 Gadgets
  - count: { min: 1 }
    per: [set, matches]
    because: each attribute is matched by a Gadget in each set
  - every: "size(card.matches) == (has(card.text) ? 2 : 3)"
    because: a Gadget matches two attributes and has an extra, or matches three

cards:
  # Operation Baccarat
  - name: Spring-Heeled Brogues
    set: Baccarat
    icon: game-icons:chelsea-boot
    matches: [Stamina, Speed]
    text: Then gain 1 {speed} Speed.

  - name: Magnetic Cufflinks
    set: Baccarat
    icon: game-icons:magnet
    matches: [Speed, Dexterity]
    text: You may turn one rolled die to a 1.

  - name: Sleeping Lipstick
    set: Baccarat
    icon: game-icons:lipstick
    matches: [Dexterity, Verbal]
    text: If you pass, skip the Team phase.

  - name: Olive Transmitter
    set: Baccarat
    icon: game-icons:olive
    matches: [Verbal, Visual]
    text: Reorder a second stack.

  - name: Espresso Spectacles
    set: Baccarat
    icon: game-icons:spectacles
    matches: [Stamina, Visual]
    text: Then gain 1 {stamina} Stamina.

  - name: Reversible Tuxedo
    set: Baccarat
    icon: game-icons:bow-tie
    matches: [Stamina, Dexterity, Verbal]
    flavour: Guest on one side, waiter on the other.

  # Operation Snowblind
  - name: Piton Pistol
    set: Snowblind
    icon: game-icons:harpoon-chain
    matches: [Stamina, Dexterity]
    text: If you fail, discard the Challenge instead.

  - name: Camera Lighter
    set: Snowblind
    icon: game-icons:lighter
    matches: [Dexterity, Visual]
    text: Then peek at every stack.

  - name: Rocket Skis
    set: Snowblind
    icon: game-icons:ski-boot
    matches: [Speed, Visual]
    text: You may remove one more die, and lose 1 {speed} Speed.

  - name: Talking Phrase Book
    set: Snowblind
    icon: game-icons:book-cover
    matches: [Speed, Verbal]
    text: Then gain 1 {verbal} Verbal.

  - name: Bottomless Flask
    set: Snowblind
    icon: game-icons:water-flask
    matches: [Stamina, Verbal]
    text: Another player gains 1 in any attribute.

  - name: Cello Toboggan
    set: Snowblind
    icon: game-icons:violin
    matches: [Stamina, Speed, Visual]
    flavour: Seats two. Plays badly afterwards.

  # Operation Brimstone
  - name: Pocket Jet Pack
    set: Brimstone
    icon: game-icons:jetpack
    matches: [Stamina, Speed]
    text: You may reroll one die.

  - name: Laser Wristwatch
    set: Brimstone
    icon: game-icons:watch
    matches: [Speed, Dexterity]
    text: Then gain 1 {dexterity} Dexterity.

  - name: Rubber Face
    set: Brimstone
    icon: game-icons:double-face-mask
    matches: [Dexterity, Verbal]
    text: Its owner may lend it to the Agent, as their one Gadget.

  - name: Periscope Pen
    set: Brimstone
    icon: game-icons:fountain-pen
    matches: [Verbal, Visual]
    text: Then draw a card.

  - name: Crocodile Submarine
    set: Brimstone
    icon: game-icons:croc-jaws
    matches: [Stamina, Visual]
    text: If you fail, take this Gadget back.

  - name: All-Purpose Umbrella
    set: Brimstone
    icon: game-icons:umbrella
    matches: [Speed, Dexterity, Verbal]
    flavour: Glider, crowbar, loudhailer. Leaks.
