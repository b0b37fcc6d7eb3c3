# The base deck, used in every mission. The game file checks its dice together with the special Challenges.
title: Base Challenges
template: improbable/challenge
back: improbable/back
pile: stacks

fields:
  icon: icon
  tests: { list: [Stamina, Speed, Dexterity, Verbal, Visual] }
  dice: integer
  flavour: text
  pass: text?
  fail: text?

derive:
  # Grades compare the dice with the attributes that must beat them.
  grade:
    expr: >-
      card.dice < size(card.tests) ? "Routine" : card.dice == size(card.tests) ? "Risky" : "Improbable"
  # Spreads the six backdrops over the deck, and keeps each card's the same when others are added.
  backdrop: { expr: size(card.name) % 6 }

rules:
  - count: equal
    per: tests
    because: each attribute is tested equally often in the base deck
  - every: has(card.pass)
    where: card.grade == "Improbable"
    because: a long shot always pays a reward
  - every: has(card.fail) && !has(card.pass)
    where: card.grade == "Routine"
    because: an easy Challenge pays no reward, and hurts to fail
  - count: 25
    where: card.grade == "Risky"
    because: just over half of the deck is close to an even chance

cards:
  # One attribute and one die, with no extra result.
  - name: Hold Your Breath
    icon: game-icons:snorkel
    tests: [Stamina]
    dice: 1
    flavour: The sentry has chosen this very pond to eat his lunch by.

  - name: Catch the Tram
    icon: game-icons:subway-train
    tests: [Speed]
    dice: 1
    flavour: Your contact is aboard. So is your hat.

  - name: Pick the Lock
    icon: game-icons:lockpicks
    tests: [Dexterity]
    dice: 1
    flavour: Five pins, one hairgrip, and footsteps on the stairs.

  - name: Give the Password
    icon: game-icons:goose
    tests: [Verbal]
    dice: 1
    flavour: The geese fly south on Tuesday. Or was it the ducks?

  - name: Spot the Tail
    icon: game-icons:newspaper
    tests: [Visual]
    dice: 1
    flavour: One of these men is reading his paper upside down.

  # One attribute and one die, with a stake.
  - name: Hang from the Ledge
    icon: game-icons:grab
    tests: [Stamina]
    dice: 1
    flavour: They have opened the window to admire the view.
    fail: Lose 1 {dexterity} Dexterity.

  - name: Dive for the Lift
    icon: game-icons:elevator
    tests: [Speed]
    dice: 1
    flavour: Going up, with you or without.
    pass: Gain 1 {speed} Speed.

  - name: Lift the Wallet
    icon: game-icons:wallet
    tests: [Dexterity]
    dice: 1
    flavour: So sorry. How clumsy of me.
    pass: Draw a card.

  - name: Flatter the Clerk
    icon: game-icons:stamper
    tests: [Verbal]
    dice: 1
    flavour: Nobody has ever asked about his rubber stamps.
    pass: Peek at two stacks.

  - name: Read Their Lips
    icon: game-icons:lips
    tests: [Visual]
    dice: 1
    flavour: It was “midnight”. Or “mint tea”.
    fail: Discard a Challenge from hand.

  # One attribute against two dice.
  - name: Bend the Bars
    icon: game-icons:prisoner
    tests: [Stamina]
    dice: 2
    flavour: The brochure called it escape-proof.
    pass: Discard a card from the Fail pile.

  - name: Outrun the Hounds
    icon: game-icons:hound
    tests: [Speed]
    dice: 2
    flavour: You regret the sausage in your pocket.
    pass: Skip the Team phase.

  - name: Crack the Safe
    icon: game-icons:strongbox
    tests: [Dexterity]
    dice: 2
    flavour: Left 14, right 9, and do stop humming.
    pass: Take a spent Gadget.

  - name: Turn the Double Agent
    icon: game-icons:duality-mask
    tests: [Verbal]
    dice: 2
    flavour: That makes her a triple. You think.
    pass: Reorder a stack.

  - name: Find the Microdot
    icon: game-icons:magnifying-glass
    tests: [Visual]
    dice: 2
    flavour: It is a full stop in the telephone book.
    pass: Gain 2 {visual} Visual.

  # Every pair of attributes, on two dice.
  - name: Rooftop Chase
    icon: game-icons:jump-across
    tests: [Stamina, Speed]
    dice: 2
    flavour: The gaps are getting wider, and the tiles are getting wetter.

  - name: Scale the Embassy
    icon: game-icons:grapple
    tests: [Stamina, Dexterity]
    dice: 2
    flavour: Six floors of ivy, in evening dress.
    fail: Lose 1 {stamina} Stamina.

  - name: Sit Out the Grilling
    icon: game-icons:desk-lamp
    tests: [Stamina, Verbal]
    dice: 2
    flavour: You are a salesman. You sell buttons.
    fail: Discard a Gadget.

  - name: All-Night Stakeout
    icon: game-icons:binoculars
    tests: [Stamina, Visual]
    dice: 2
    flavour: Nine hours, one flask, no heater.
    pass: Peek at a stack.

  - name: Switch the Briefcases
    icon: game-icons:briefcase
    tests: [Speed, Dexterity]
    dice: 2
    flavour: One holds the plans. The other holds your sandwiches.

  - name: Talk Past the Checkpoint
    icon: game-icons:barrier
    tests: [Speed, Verbal]
    dice: 2
    flavour: Keep walking, keep waving, keep talking.
    pass: Gain 1 {verbal} Verbal.

  - name: Lose the Black Sedan
    icon: game-icons:city-car
    tests: [Speed, Visual]
    dice: 2
    flavour: Left at the fountain, through the fruit stall.
    fail: Lose 1 {speed} Speed.

  - name: Tap the Telephone
    icon: game-icons:rotary-phone
    tests: [Dexterity, Verbal]
    dice: 2
    flavour: Good morning, madam. I have come about the crackle.

  - name: Forge the Passport
    icon: game-icons:passport
    tests: [Dexterity, Visual]
    dice: 2
    flavour: The ink is dry. The country is nearly real.
    pass: Gain 1 {dexterity} Dexterity.

  - name: Break the Cipher
    icon: game-icons:abacus
    tests: [Verbal, Visual]
    dice: 2
    flavour: Either the fleet sails at dawn, or your aunt needs more wool.

  # Two attributes against three dice.
  - name: Board the Moving Plane
    icon: game-icons:airplane-departure
    tests: [Stamina, Speed]
    dice: 3
    flavour: No ticket, no steps, no runway left.
    pass: Gain 2 {stamina} Stamina.

  - name: Defuse the Bomb
    icon: game-icons:time-bomb
    tests: [Speed, Dexterity]
    dice: 3
    flavour: Every wire is red.
    pass: Discard a card from the Fail pile.
    fail: Lose 1 {dexterity} Dexterity.

  - name: Be the Surgeon
    icon: game-icons:scalpel
    tests: [Dexterity, Verbal]
    dice: 3
    flavour: You only borrowed the coat.
    pass: Gain 2 {dexterity} Dexterity.

  - name: Double for the General
    icon: game-icons:pickelhaube
    tests: [Verbal, Visual]
    dice: 3
    flavour: His mother has come to lunch.
    pass: Take a spent Gadget.
    fail: Lose 1 {verbal} Verbal.

  - name: Cross the Minefield
    icon: game-icons:land-mine
    tests: [Stamina, Visual]
    dice: 3
    flavour: Two miles on your elbows, by moonlight.
    pass: Each player gains 1 in any attribute.

  # Three attributes against two dice.
  - name: Vault the Garden Wall
    icon: game-icons:brick-wall
    tests: [Stamina, Speed, Dexterity]
    dice: 2
    flavour: Mind the roses.
    fail: Lose 2 {stamina} Stamina.

  - name: Pose as a Waiter
    icon: game-icons:hot-meal
    tests: [Speed, Dexterity, Verbal]
    dice: 2
    flavour: Table nine wants soup and secrets.
    fail: Lose 2 {verbal} Verbal.

  - name: Make the Dead Drop
    icon: game-icons:park-bench
    tests: [Dexterity, Verbal, Visual]
    dice: 2
    flavour: Third bench from the bandstand.
    fail: Discard a Gadget.

  - name: Work the Reception
    icon: game-icons:martini
    tests: [Stamina, Verbal, Visual]
    dice: 2
    flavour: Four hours of small talk and olives.
    fail: Lose 2 {visual} Visual.

  - name: Shadow the Courier
    icon: game-icons:footsteps
    tests: [Stamina, Speed, Visual]
    dice: 2
    flavour: He walks everywhere, for his health.
    fail: Lose 2 {speed} Speed.

  # Three attributes against three dice.
  - name: Tango with the Enemy
    icon: game-icons:ballerina-shoes
    tests: [Stamina, Speed, Verbal]
    dice: 3
    flavour: She leads. You ask the questions.
    pass: Gain 1 in any attribute.

  - name: Thread the Alarm Beams
    icon: game-icons:laser-warning
    tests: [Speed, Dexterity, Visual]
    dice: 3
    flavour: Over, under, and breathe in.
    fail: Discard a Challenge from hand.

  - name: Smuggle Out the Professor
    icon: game-icons:cargo-crate
    tests: [Stamina, Dexterity, Verbal]
    dice: 3
    flavour: He is heavier than he looks, and the crate keeps asking questions.

  - name: Hail a Getaway
    icon: game-icons:scooter
    tests: [Speed, Verbal, Visual]
    dice: 3
    flavour: "Follow that car. No, the other way: it is following us."

  - name: Crawl the Air Ducts
    icon: game-icons:computer-fan
    tests: [Stamina, Dexterity, Visual]
    dice: 3
    flavour: The plans did not mention a fan.
    pass: Peek at a stack.
    fail: Lose 1 {visual} Visual.

  # Three attributes against four dice.
  - name: Fight on the Wing
    icon: game-icons:biplane
    tests: [Stamina, Speed, Dexterity]
    dice: 4
    flavour: Mind the step.
    pass: Gain 2 {speed} Speed.
    fail: Lose 1 {stamina} Stamina.

  - name: Steal It at the Auction
    icon: game-icons:gavel
    tests: [Speed, Dexterity, Verbal]
    dice: 4
    flavour: Going, going, gone.
    pass: Take a spent Gadget, and draw a card.

  - name: Fake a Whole Hotel
    icon: game-icons:bed-lamp
    tests: [Dexterity, Verbal, Visual]
    dice: 4
    flavour: He must wake up sure that it is Vienna.
    pass: Gain 2 {verbal} Verbal, and skip the Team phase.

  - name: Resist the Hypnotist
    icon: game-icons:oily-spiral
    tests: [Stamina, Verbal, Visual]
    dice: 4
    flavour: You are not feeling at all sleepy.
    pass: Gain 3 in any attribute.

  - name: Leap Without a Parachute
    icon: game-icons:falling
    tests: [Stamina, Speed, Visual]
    dice: 4
    flavour: The man below you has one.
    pass: Discard two cards from the Fail pile.
