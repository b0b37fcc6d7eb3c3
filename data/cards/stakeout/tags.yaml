title: TAG cards
color: mustard
icon: game-icons:briefcase
template: stakeout/tag
back: stakeout/tag-back
pile: tags

fields:
  kind: [Technique, Associate, Gadget]
  matches: { ref: preparations }
  icon: icon
  report: text

derive:
  tint: { expr: "tables.kinds[card.kind].tint" }

cards:
  # Techniques
  - name: Forgery
    kind: Technique
    matches: Pass the Checkpoint
    icon: game-icons:passport
    report: Three nationalities before lunch, and the ink is dry on two of them.
  - name: Disguise
    kind: Technique
    matches: Crash the Gala
    icon: game-icons:prank-glasses
    report: Nobody has ever looked twice at a man with a tray.
  - name: Safecracking
    kind: Technique
    matches: Open the Vault
    icon: game-icons:stethoscope
    report: Left to forty, right to twelve. Kindly stop breathing so loudly.
  - name: Codebreaking
    kind: Technique
    matches: Break the Cipher
    icon: game-icons:abacus
    report: Every message ends with the weather. How very careless.
  - name: Free Climbing
    kind: Technique
    matches: Scale the Wall
    icon: game-icons:mountain-climbing
    report: Old mortar, strong fingers and no imagination at all.
  - name: Lockpicking
    kind: Technique
    matches: Force the Gate
    icon: game-icons:lockpicks
    report: Five pins, forty seconds, and not a scratch to show for it.
  - name: Judo
    kind: Technique
    matches: Drop the Bodyguard
    icon: game-icons:black-belt
    report: The larger the gentleman, the more of the work he does himself.
  - name: Lip Reading
    kind: Technique
    matches: Overhear the Meeting
    icon: game-icons:lips
    report: They chose a noisy café. They should not have sat by the window.
  # Associates
  - name: The Sergeant
    kind: Associate
    matches: Pass the Checkpoint
    icon: game-icons:police-officer-head
    report: Two years from his pension, and it is not a large pension.
  - name: The Countess
    kind: Associate
    matches: Crash the Gala
    icon: game-icons:tiara
    report: Invited everywhere. Never brings the same nephew twice.
  - name: The Cashier
    kind: Associate
    matches: Open the Vault
    icon: game-icons:keyring
    report: Passed over for promotion again. Has an excellent head for numbers.
  - name: The Professor
    kind: Associate
    matches: Break the Cipher
    icon: game-icons:teacher
    report: Believes that she is helping us with a crossword.
  - name: The Kennel Hand
    kind: Associate
    matches: Quiet the Dogs
    icon: game-icons:whistle
    report: Raised them all from pups. They still roll over when he coughs.
  - name: The Electrician
    kind: Associate
    matches: Cut the Alarm
    icon: game-icons:screwdriver
    report: Fitted the system himself, and is still waiting to be paid.
  - name: The Watchman
    kind: Associate
    matches: Blind the Cameras
    icon: game-icons:flashlight
    report: Minds nine screens. For a bottle, one of them shows the football.
  - name: The Cabbie
    kind: Associate
    matches: Lose the Tail
    icon: game-icons:steering-wheel
    report: Knows every alley in town, and leaves the meter running.
  # Gadgets
  - name: Grappling Hook
    kind: Gadget
    matches: Scale the Wall
    icon: game-icons:grapple
    report: Folds into an umbrella. Do not open it in the rain.
  - name: Bolt Cutters
    kind: Gadget
    matches: Force the Gate
    icon: game-icons:bolt-cutter
    report: The workshop spent a year on a laser. Take these.
  - name: Dart Pen
    kind: Gadget
    matches: Drop the Bodyguard
    icon: game-icons:fountain-pen
    report: One click to write, two for a long nap. Count carefully.
  - name: Bugged Olive
    kind: Gadget
    matches: Overhear the Meeting
    icon: game-icons:martini
    report: Carries fifty metres. Stops transmitting if swallowed.
  - name: Drugged Steak
    kind: Gadget
    matches: Quiet the Dogs
    icon: game-icons:steak
    report: Best sirloin, four hours' sleep. Keep it out of the staff fridge.
  - name: Signal Jammer
    kind: Gadget
    matches: Cut the Alarm
    icon: game-icons:pocket-radio
    report: The bell wire goes dead, and so does every radio in the street.
  - name: Tape Loop
    kind: Gadget
    matches: Blind the Cameras
    icon: game-icons:film-spool
    report: Ninety seconds of an empty corridor, showing all night.
  - name: Smoke Canister
    kind: Gadget
    matches: Lose the Tail
    icon: game-icons:smoke-bomb
    report: Clips to the exhaust. On our cars, few people notice the change.

rules:
  - count: 8
    per: kind
    because: there are eight TAG cards of each kind
  - covers: { matches: { from: preparations } }
    times: 2
    because: exactly two TAG cards match each preparation
  - unique: [matches, kind]
    because: the two ways to meet a preparation are of different kinds
