title: Missions
color: ink
icon: game-icons:radar-sweep
template: scp/mission
back: scp/back
pile: missions

fields:
  operation: [Recovery, Survey, Cover-up, Lockdown]
  duration: integer
  total: integer
  icon: icon
  summary: text
  success: text
  failure: text

derive:
  # Every Mission pays a third of its total, on top of its own effect.
  reward: { expr: floor(card.total / 3) }

rules:
  - assert: size(kit.missions) > players * (tables.limits.missions - 1)
    because: both players can be one Mission short of the goal, and one more must be there to win
  - every: card.duration in [3, 5]
    because: the author's durations are 3 and 5, and an odd one ends on the turn of the player who revealed it
  - every: "card.total in (card.duration == 3 ? range(4, 9) : range(10, 16))"
    because: a short Mission asks for 4 to 9 Personnel, and a long one for 10 to 16
  - count: { min: 6 }
    per: operation
    because: no kind of operation is rare

cards:
  - name: Strange Yard Sale
    operation: Recovery
    duration: 3
    total: 4
    icon: game-icons:price-tag
    summary: Everything must go. Some of it goes by itself.
    success: Draw 2 cards, then discard 2.
    failure: Discard 2 cards at random, then refill.

  - name: Viral Video
    operation: Cover-up
    duration: 3
    total: 4
    icon: game-icons:smartphone
    summary: Nine thousand views, and it blinks back.
    success: Look at your opponent's hand.
    failure: You Leak 2.

  - name: Missing Hikers
    operation: Survey
    duration: 3
    total: 4
    icon: game-icons:pine-tree
    summary: Four went into the woods. Five came out.
    success: Peek at 2 face-down Missions.
    failure: You lose 1 {personnel}.

  - name: Fire Drill
    operation: Lockdown
    duration: 3
    total: 5
    icon: game-icons:ringing-alarm
    summary: The alarm was not scheduled, and is not ours.
    success: Take an extra Move at once, but not to attack.
    failure: Send one of your cards in your Field back to your Base.

  - name: Nosy Reporter
    operation: Cover-up
    duration: 3
    total: 5
    icon: game-icons:microphone
    summary: She has three sources and one clear photograph.
    success: Discard a card of your choice from your opponent's hand.
    failure: Show your hand. Your opponent discards a card from it.

  - name: Sealed Auction
    operation: Recovery
    duration: 3
    total: 5
    icon: game-icons:gavel
    summary: Lot 40 is whispering to the bidders.
    success: Put an Item from your discard pile on top of your deck.
    failure: Discard one of your Items from play, or lose 2 {personnel}.

  - name: Numbers Station
    operation: Survey
    duration: 3
    total: 6
    icon: game-icons:radio-tower
    summary: Tonight it read out the staff list.
    success: Look at the top 3 Missions of the deck and reorder them.
    failure: You Leak 1 and lose 1 {personnel}.

  - name: Power Cut
    operation: Lockdown
    duration: 3
    total: 6
    icon: game-icons:electrical-resistance
    summary: Every magnetic lock has ninety seconds left.
    success: Your opponent takes 2 {class-d} fewer at their next Upkeep.
    failure: Take 2 {class-d} fewer at your next Upkeep.

  - name: Prison Transfer
    operation: Recovery
    duration: 3
    total: 6
    icon: game-icons:bus
    summary: Forty volunteers, one bus and no paperwork.
    success: Take 3 more {class-d} at your next Upkeep.
    failure: Your opponent takes 2 more {class-d} at their next Upkeep.

  - name: Budget Hearing
    operation: Cover-up
    duration: 3
    total: 7
    icon: game-icons:pie-chart
    summary: Explain the line marked "goats".
    success: Gain 1 more {personnel} for each Character you have in play.
    failure: You lose 3 {personnel}.

  - name: Ghost Ship
    operation: Survey
    duration: 3
    total: 6
    icon: game-icons:ship-wreck
    summary: Lost for a century, with dinner still warm.
    success: Put an SCP from your discard pile on top of your deck.
    failure: Each of your cards here takes 1 damage.

  - name: Hospital Ward Zero
    operation: Lockdown
    duration: 3
    total: 7
    icon: game-icons:hospital-cross
    summary: The lift stops at a floor that was never built.
    success: Each of your cards regains 2 {personnel}.
    failure: Your cards do not regain {personnel} at your next Upkeep.

  - name: Mole Hunt
    operation: Cover-up
    duration: 3
    total: 7
    icon: game-icons:magnifying-glass
    summary: Somebody here has been taking work home.
    success: Discard an enemy Staff card of P-Cost 3 or less.
    failure: Discard one of your Staff from play, or lose 2 {personnel}.

  - name: Meteor Fall
    operation: Recovery
    duration: 3
    total: 8
    icon: game-icons:meteor-impact
    summary: It slowed down before it landed.
    success: Search your deck for an SCP. Shuffle, and put it on top.
    failure: Each of your cards in this column takes 2 damage.

  - name: Cave of Echoes
    operation: Survey
    duration: 3
    total: 8
    icon: game-icons:cave-entrance
    summary: The echo comes first.
    success: Peek at every face-down Mission.
    failure: Your card here with fewest {personnel} is destroyed.

  - name: Cult Compound
    operation: Recovery
    duration: 3
    total: 8
    icon: game-icons:clockwork
    summary: They are building their god from spare parts.
    success: Deal 3 damage to an enemy card.
    failure: You Leak 2 and lose 1 {personnel}.

  - name: Convoy Ambush
    operation: Lockdown
    duration: 3
    total: 9
    icon: game-icons:truck
    summary: The route was secret until this morning.
    success: Your opponent Leaks 3.
    failure: Your SCP in play of lowest P-Cost is destroyed.

  - name: Town That Forgot
    operation: Cover-up
    duration: 3
    total: 9
    icon: game-icons:village
    summary: Two thousand people need a different Tuesday.
    success: Discard the top card of your Uncontained pile.
    failure: Discard your hand, refill, and lose 2 {personnel}.

  - name: Polar Dig
    operation: Survey
    duration: 3
    total: 9
    icon: game-icons:iceberg
    summary: The ice core has a door in it.
    success: Search your deck for a Location. Shuffle, and put it on top.
    failure: You have no Move on your next turn.

  - name: Memetic Outbreak
    operation: Lockdown
    duration: 5
    total: 10
    icon: game-icons:brain
    summary: Do not hum it. Do not think about humming it.
    success: Your opponent discards their hand, refills and loses 1 {personnel}.
    failure: Each of your Staff takes 2 damage.

  - name: Museum After Hours
    operation: Recovery
    duration: 5
    total: 10
    icon: game-icons:sarcophagus
    summary: The new exhibit has been rearranging the others.
    success: Play an Item from your hand, paid from the supply.
    failure: You Leak 3.

  - name: Hostile Takeover
    operation: Cover-up
    duration: 5
    total: 11
    icon: game-icons:briefcase
    summary: A rival firm has patented the impossible.
    success: Your opponent loses 3 {personnel}.
    failure: You lose 2 {personnel} and your opponent gains 2 {personnel}.

  - name: Deep Trench Signal
    operation: Survey
    duration: 5
    total: 10
    icon: game-icons:giant-squid
    summary: Seven miles down, something has cleared its throat.
    success: Play a Staff card from your hand, paid from the supply.
    failure: Each of your cards here takes 3 damage.

  - name: Rival Site Raid
    operation: Recovery
    duration: 5
    total: 11
    icon: game-icons:dynamite
    summary: They took it from us, after we took it from them.
    success: Deal 5 damage to an enemy Location, or 2 to any enemy card.
    failure: Each of your Locations takes 2 damage. You lose 2 {personnel}.

  - name: Time Loop
    operation: Survey
    duration: 5
    total: 12
    icon: game-icons:backward-time
    summary: You have already failed this one twice.
    success: Shuffle your discard pile into your deck.
    failure: Put a Mission you have won under the Mission deck.

  - name: Quarantined City
    operation: Lockdown
    duration: 5
    total: 12
    icon: game-icons:biohazard
    summary: Nothing gets out, including the news.
    success: Discard the top 2 cards of your Uncontained pile.
    failure: You lose 4 {personnel}.

  - name: Broken Masquerade
    operation: Cover-up
    duration: 5
    total: 13
    icon: game-icons:tv
    summary: It is on every channel, and it is waving.
    success: Your opponent loses 2 {personnel} and Leaks 2.
    failure: You lose 3 {personnel} and Leak 2.

  - name: Door to Nowhere
    operation: Recovery
    duration: 5
    total: 13
    icon: game-icons:magic-portal
    summary: It opens on a different wrong place each hour.
    success: Play an SCP of P-Cost 5 or less from your hand, paid from the supply.
    failure: Discard all your cards here. You lose 1 {personnel}.

  - name: Site-Wide Breach
    operation: Lockdown
    duration: 5
    total: 14
    icon: game-icons:broken-wall
    summary: All of them. All at once.
    success: Your opponent Leaks 5.
    failure: You Leak 5.

  - name: End of the World
    operation: Lockdown
    duration: 5
    total: 16
    icon: game-icons:earth-crack
    summary: Scheduled for Thursday, unless you object.
    success: Your opponent loses 5 {personnel}.
    failure: You lose 5 {personnel}, and your opponent loses 2 {personnel}.
