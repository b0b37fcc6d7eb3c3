title: Scenarios
size: poker
template: cribbage/scenario
back: cribbage/back
pile: scenarios
color: bottle
icon: game-icons:skeleton-key

fields:
  number: integer
  icon: icon
  # Vague on purpose: the table decides what is really going on.
  prompt: text
  # A Skill, and what an agent might do with it.
  leads:
    type: object
    propertyNames: { enum: [Charm, Force, Insight, Speed, Stealth, Tech] }
    additionalProperties: { type: string }
  twist: text

derive:
  skills: { expr: "card.leads.map(skill, skill)" }

rules:
  - count: 30
  - covers: { number: 1-30 }
    because: Missions call for Scenarios by number
  - every: size(card.leads) == 3
    because: three Leads are all that can refill the pools, so every Scenario ends
  - count: equal
    per: skills
    because: no Skill has more Leads than another
  - count: 4
    where: card.name in ["Chase Scene", "The Lady of the House", "Race Against Time", "Dr. Stevenson's Laboratory"]
    because: the author's four samples stay in the deck

cards:
  - name: Chase Scene
    number: 1
    icon: game-icons:city-car
    prompt: Somebody is getting away with something.
    leads:
      Speed: Take the next bend flat out
      Force: Run them off the road
      Tech: Turn every light red
    twist: After you win an Opposed Skill Test with Speed, peg 1 more hole.

  - name: The Lady of the House
    number: 2
    icon: game-icons:chess-queen
    prompt: She knows everything, and she is bored.
    leads:
      Charm: Ask for the next dance
      Insight: Notice whose letters she keeps
      Stealth: Try the dressing room
    twist: She will not have brawling. Nobody may test Force.

  - name: Race Against Time
    number: 3
    icon: game-icons:stopwatch
    prompt: Whatever it is, it happens at midnight.
    leads:
      Speed: Take the stairs three at a time
      Tech: Cut the right wire
      Force: Go through the door, not round
    twist: Once all three Leads are covered, every drain takes 1 more.

  - name: Dr. Stevenson's Laboratory
    number: 4
    icon: game-icons:microscope
    prompt: The doctor is out. The experiment is not.
    leads:
      Tech: Rerun the last trial
      Insight: Decipher the notebook
      Stealth: Pocket a sample
    twist: On Tech Tests, a 6 counts as two Successes.

  - name: The Night Watchman
    number: 5
    icon: game-icons:flashlight
    prompt: Thirty years without one mistake.
    leads:
      Stealth: Move between his rounds
      Charm: Bring him a flask of tea
      Force: Lock him in his own hut
    twist: "If you follow a Lead and roll no Success, he spots you: your pool is drained of 1."

  - name: The Loading Dock
    number: 6
    icon: game-icons:cargo-crane
    prompt: One of these crates is not on the manifest.
    leads:
      Force: Take a crowbar to the lot
      Tech: Borrow the crane
      Speed: Jump on the departing lorry
    twist: Goods go astray here. The Kitty gains 1 token from the supply whenever a Lead is covered.

  - name: The Card Room
    number: 7
    icon: game-icons:poker-hand
    prompt: The real stakes are not on the table.
    leads:
      Insight: Spot the tell
      Charm: Lose gracefully to the right man
      Speed: Deal from the bottom
    twist: Before you challenge, you may call double. That Test drains twice as much, whoever loses.

  - name: The Nineteenth Hole
    number: 8
    icon: game-icons:golf-flag
    prompt: More is signed here than at head office.
    leads:
      Charm: Stand the next round
      Force: Lean on the caddie
      Stealth: Go through the lockers
    twist: Handicaps apply. In an Opposed Skill Test, the agent with the smaller pool adds 1 die.

  - name: The Darkroom
    number: 9
    icon: game-icons:photo-camera
    prompt: Something is coming up in the tray.
    leads:
      Tech: Enlarge the corner of the frame
      Insight: Name the face in the mirror
      Stealth: Switch the negatives
    twist: Nothing stays hidden. Exploiting a Negative Aspect adds {calc tables.dice.negative + 2} dice, not {value tables.dice.negative}.

  - name: The Morning Edition
    number: 10
    icon: game-icons:newspaper
    prompt: The presses roll at four, true or not.
    leads:
      Charm: Take the editor to supper
      Speed: Beat the deadline
      Force: Jam the presses
    twist: "The winner makes the headlines: they peg 3 more holes, and take a Negative Aspect."

  - name: The Keynote Address
    number: 11
    icon: game-icons:old-microphone
    prompt: Six hundred delegates, all facing front.
    leads:
      Insight: Ask the awkward question
      Tech: Swap the slides
      Charm: Talk your way backstage
    twist: All are watching. No agent may be challenged twice running, unless only two are still in.

  - name: Room Service
    number: 12
    icon: game-icons:hot-meal
    prompt: Suite 904 did not order anything.
    leads:
      Stealth: Ride in under the trolley
      Charm: Tip the chambermaid
      Tech: Copy the key card
    twist: A Lead takes no time here. After following one, you may challenge in the same turn.

  - name: The Night Train
    number: 13
    icon: game-icons:steam-locomotive
    prompt: Nine carriages, and no stop before dawn.
    leads:
      Speed: Run along the roof
      Force: Uncouple the last carriage
      Insight: Study the passenger list
    twist: The corridor is narrow. You may challenge only the next agent to your left who is still in.

  - name: The Border Post
    number: 14
    icon: game-icons:passport
    prompt: Your papers, please. And your other papers.
    leads:
      Charm: Claim diplomatic immunity
      Stealth: Cross by the goat track
      Force: Crash the barrier
    twist: Before the first turn, the guards drain each pool of all but 2 tokens.

  - name: The Safe House
    number: 15
    icon: game-icons:house-keys
    prompt: It was safe when they named it.
    leads:
      Force: Kick in the back door
      Insight: Count the cups on the table
      Tech: Sweep for microphones
    twist: The defender has the walls on their side, and adds 1 die.

  - name: The Private Clinic
    number: 16
    icon: game-icons:hospital-cross
    prompt: The patient in the end room has no name.
    leads:
      Tech: Alter the chart
      Stealth: Put on a white coat
      Speed: Make off with the ambulance
    twist: "The first agent whose pool is emptied is patched up: it gains 1 token from the supply, and they stay in."

  - name: The Trade Fair
    number: 17
    icon: game-icons:factory-arm
    prompt: Everything is on show, except what matters.
    leads:
      Charm: Pose as a buyer
      Tech: Make the exhibit misbehave
      Speed: Grab it and lose the crowd
    twist: There is plenty for all. Each Lead may be followed twice, by different agents.

  - name: The Vault
    number: 18
    icon: game-icons:dial-padlock
    prompt: Two keys, one dial and a foot of steel.
    leads:
      Tech: Fool the time lock
      Force: Bring the big drill
      Stealth: Get yourself locked inside
    twist: It is worth the trouble. Roll 1 die fewer on a Lead, but peg 2 holes for each Success.

  - name: The Server Room
    number: 19
    icon: game-icons:server-rack
    prompt: Cold, loud, and it remembers everything.
    leads:
      Tech: Log in as the chairman
      Insight: Find what was deleted
      Speed: Pull the drive and run
    twist: Everything is on file. Once each, agents may Exploit an opponent's Aspect that they do not know of.

  - name: Across the Rooftops
    number: 20
    icon: game-icons:modern-city
    prompt: The street is watched. The sky is not.
    leads:
      Speed: Leap the alley
      Force: Haul yourself up the cable
      Stealth: Drop through the skylight
    twist: It is a long way down. If you lose an Opposed Skill Test with no Success, you are drained of 1 more.

  - name: Sealed Bids
    number: 21
    icon: game-icons:banging-gavel
    prompt: Lot 41 is not what the catalogue says.
    leads:
      Insight: Guess the reserve
      Charm: Bid with money you do not have
      Speed: Switch the envelopes
    twist: Before you roll, you may move 1 token from your pool to the Kitty to add 2 dice. Never bid your last.

  - name: Between Floors
    number: 22
    icon: game-icons:elevator
    prompt: The lift stops. Nobody is surprised.
    leads:
      Force: Prise the doors apart
      Tech: Hot-wire the panel
      Speed: Climb the shaft before it moves
    twist: There is no room to back off. A challenger may use the same Skill turn after turn.

  - name: The Glasshouse
    number: 23
    icon: game-icons:greenhouse
    prompt: A fortune is growing under the lamps.
    leads:
      Insight: Pick out the odd seedling
      Stealth: Crawl beneath the benches
      Force: Wrench open the frost vents
    twist: Do not throw stones. After a challenge with Force, the challenger's pool is drained of 1, if it has 2 or more.

  - name: The Whistleblower
    number: 24
    icon: game-icons:whistle
    prompt: A frightened clerk will talk, but only once.
    leads:
      Charm: Promise a new life abroad
      Force: Be the greater fear
      Insight: Hear what is left unsaid
    twist: "As soon as a Lead scores 2 or more Successes, cover the others: the clerk has gone."

  - name: Blackout
    number: 25
    icon: game-icons:candle-light
    prompt: Every light in the district, all at once.
    leads:
      Stealth: Walk straight past the guards
      Tech: Choose what comes back on
      Speed: Be gone before the generator
    twist: "Who is that? After a challenger names the Skill, each rival still in rolls a die. The lowest defends."

  - name: The Paper Trail
    number: 26
    icon: game-icons:archive-research
    prompt: Forty years of minutes, less one page.
    leads:
      Insight: Follow the money
      Charm: Befriend the archivist
      Speed: Get there before the shredder
    twist: Reading pays. Each Success on a Lead also earns its agent 1 Experience.

  - name: The Founder's Funeral
    number: 27
    icon: game-icons:coffin
    prompt: Everyone has come to make quite sure.
    leads:
      Charm: Console the heir
      Insight: See who is not weeping
      Stealth: Look inside the coffin
    twist: Show some respect. Nobody may challenge until all three Leads are covered.

  - name: The Masked Ball
    number: 28
    icon: game-icons:carnival-mask
    prompt: Tonight, everybody is somebody else.
    leads:
      Stealth: Wear the host's costume
      Charm: Cut in on the waltz
      Insight: Know them by their shoes
    twist: Reputations are left at the door. Nobody may Exploit an Aspect, Negative or not.

  - name: Aboard the Yacht
    number: 29
    icon: game-icons:sailboat
    prompt: Twelve miles out, no law applies.
    leads:
      Speed: Come alongside by launch
      Force: Take the wheel
      Stealth: Stow away in the tender
    twist: Finders keepers. Whoever empties a rival's pool adds 1 token from the supply to their own.

  - name: The Annual General Meeting
    number: 30
    icon: game-icons:round-table
    prompt: "Item nine: any other business."
    leads:
      Charm: Sway the small shareholders
      Insight: Raise a point of order
      Tech: Rig the voting machines
    twist: The vote is close. A tied Opposed Skill Test drains {calc tables.limits.tie + 1}, not {value tables.limits.tie}.
