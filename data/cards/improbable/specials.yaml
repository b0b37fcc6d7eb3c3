# Ten for each Mission set. Those without dice are Tasks, which the Agent really performs.
title: Special Challenges
template: improbable/challenge
back: improbable/back
pile: stacks

fields:
  set: [Baccarat, Snowblind, Brimstone]
  icon: icon
  tests: { list: [Stamina, Speed, Dexterity, Verbal, Visual] }
  dice: integer?
  text: text
  pass: text?
  fail: text?

derive:
  # Grades compare the dice with the attributes that must beat them.
  grade:
    expr: >-
      !has(card.dice) ? "Task" :
      card.dice < size(card.tests) ? "Routine" : card.dice == size(card.tests) ? "Risky" : "Improbable"
  # Spreads the six backdrops over the deck, and keeps each card's the same when others are added.
  backdrop: { expr: size(card.name) % 6 }

rules:
  - count: 10
    per: set
    because: each set has 10 special Challenges
  - count: 4
    per: set
    where: card.grade == "Task"
    because: four of each set's special Challenges are Tasks
  - count: 3-4
    per: [set, tests]
    because: no set leans on one attribute

cards:
  # Operation Baccarat
  - name: Beat the Wheel
    set: Baccarat
    icon: game-icons:cartwheel
    tests: [Visual]
    dice: 1
    text: Before you roll, you may call a number. If it comes up, you pass.

  - name: Deal from the Bottom
    set: Baccarat
    icon: game-icons:card-pickup
    tests: [Dexterity, Visual]
    dice: 2
    text: "If you roll a double, you are caught: you fail."

  - name: Bluff the Countess
    set: Baccarat
    icon: game-icons:poker-hand
    tests: [Verbal]
    dice: 2
    text: You may turn one rolled die upside down.
    pass: Take a spent Gadget.

  - name: Swing on the Chandelier
    set: Baccarat
    icon: game-icons:candles
    tests: [Stamina, Speed, Dexterity]
    dice: 3
    text: After you roll, you may lose 1 {stamina} Stamina to reroll one die.

  - name: Race Along the Coast
    set: Baccarat
    icon: game-icons:race-car
    tests: [Speed, Visual]
    dice: 3
    text: Ignore your highest die if it is a 6.
    pass: Skip the Team phase.

  - name: Drink the Baron Under
    set: Baccarat
    icon: game-icons:champagne-cork
    tests: [Stamina, Verbal]
    dice: 2
    text: Roll twice. Both rolls must pass.
    pass: Gain 2 {stamina} Stamina.

  - name: Stack the Chips
    set: Baccarat
    icon: game-icons:coins-pile
    tests: [Dexterity]
    text: With one hand, stack the {value tables.limits.rolling} rolling dice in a tower in 5 seconds.

  - name: Poker Face
    set: Baccarat
    icon: game-icons:wine-glass
    tests: [Stamina, Verbal]
    text: For 15 seconds, praise the house wine without a smile. The others may heckle.

  - name: Count the Cards
    set: Baccarat
    icon: game-icons:card-random
    tests: [Speed, Visual]
    text: The player on your right rolls {value tables.limits.rolling} dice and covers them after 1 second. Name them all.

  - name: Grab the Stake
    set: Baccarat
    icon: game-icons:take-my-money
    tests: [Speed]
    text: Hold finger and thumb apart. The player on your right drops this card between them. Catch it.

  # Operation Snowblind
  - name: Walk the Carriage Roof
    set: Snowblind
    icon: game-icons:steam-locomotive
    tests: [Stamina, Dexterity]
    dice: 2
    text: "If you roll a 1, duck for a tunnel: lose 1 {stamina} Stamina, pass or fail."

  - name: Ski the Black Run
    set: Snowblind
    icon: game-icons:skier
    tests: [Speed, Visual]
    dice: 2
    text: You may roll one more die. If you do and pass, discard a card from the Fail pile.

  - name: Outpace the Avalanche
    set: Snowblind
    icon: game-icons:falling-rocks
    tests: [Stamina, Speed]
    dice: 3
    text: Each other player may lose 1 {speed} Speed to take 2 off your roll.
    pass: Gain 2 {speed} Speed.

  - name: Fool the Ticket Inspector
    set: Snowblind
    icon: game-icons:ticket
    tests: [Verbal]
    dice: 1
    text: You cannot discard a Challenge to remove this die.

  - name: Ride the Cable Car
    set: Snowblind
    icon: game-icons:ropeway
    tests: [Stamina, Dexterity, Visual]
    dice: 4
    text: Ignore any dice that show the same number as another.
    pass: Take a spent Gadget.

  - name: Search the Sleeper
    set: Snowblind
    icon: game-icons:bunk-beds
    tests: [Verbal, Visual]
    dice: 2
    text: If you fail, you may discard a Gadget of any kind to pass instead.

  - name: Frozen Stiff
    set: Snowblind
    icon: game-icons:frozen-body
    tests: [Stamina]
    text: Hold both arms straight out for 30 seconds, with a die on the back of each hand.

  - name: Slide the Message
    set: Snowblind
    icon: game-icons:curling-stone
    tests: [Dexterity]
    text: Flick a die from a forearm’s length away. It must end up on or against this card.

  - name: Announce the Stations
    set: Snowblind
    icon: game-icons:megaphone
    tests: [Speed, Verbal]
    text: The player on your right picks a letter. Name four towns that start with it in 10 seconds.

  - name: Who Left the Dining Car?
    set: Snowblind
    icon: game-icons:meal
    tests: [Visual]
    text: Shut your eyes while the others move one thing on the table. Look, and name it in 10 seconds.

  # Operation Brimstone
  - name: Swim the Shark Tank
    set: Brimstone
    icon: game-icons:shark-fin
    tests: [Stamina, Speed]
    dice: 2
    text: Each 6 that you roll is a bite, and counts as 9.
    pass: Gain 1 {stamina} Stamina.

  - name: Keep Him Gloating
    set: Brimstone
    icon: game-icons:cat
    tests: [Verbal]
    dice: 2
    text: Take 1 off your roll for each card in the Fail pile, up to 4.
    pass: Peek at three stacks.

  - name: Hijack the Monorail
    set: Brimstone
    icon: game-icons:subway
    tests: [Speed, Dexterity, Visual]
    dice: 3
    text: You may reroll all your dice once. The second roll stands.
    fail: Lose 1 {speed} Speed.

  - name: Wrestle the Henchman
    set: Brimstone
    icon: game-icons:brute
    tests: [Stamina, Dexterity]
    dice: 3
    text: Each other player may discard a Challenge to remove one die.
    pass: Take a spent Gadget.

  - name: Pass for a Technician
    set: Brimstone
    icon: game-icons:lab-coat
    tests: [Verbal, Visual]
    dice: 2
    text: Another player may lend you their {verbal} Verbal, to use in place of your own.

  - name: Cross the Lava Bridge
    set: Brimstone
    icon: game-icons:rope-bridge
    tests: [Stamina, Dexterity, Visual]
    dice: 4
    text: If you discard a Challenge, it removes one more die.
    pass: Discard a card from the Fail pile.

  - name: Stop the Countdown
    set: Brimstone
    icon: game-icons:stopwatch
    tests: [Speed, Verbal]
    text: Count down aloud from 30 to 0 in threes, in 6 seconds, with no slip.

  - name: Carry the Fuel Rod
    set: Brimstone
    icon: game-icons:radioactive
    tests: [Dexterity]
    text: Stand, and turn one full circle with two stacked dice on the back of your hand.

  - name: Memorise the Launch Code
    set: Brimstone
    icon: game-icons:dial-padlock
    tests: [Visual]
    text: The player on your right writes seven digits and shows them for 3 seconds. Say them backwards.

  - name: Hide Among the Pipes
    set: Brimstone
    icon: game-icons:pipes
    tests: [Stamina, Speed]
    text: At once, shut your eyes and stand on one leg. Stay so while the others count to 15.
