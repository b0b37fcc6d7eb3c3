title: Advantages
template: cryptic-city/advantage
back: cryptic-city/back
pile: advantages
color: verdigris
icon: advantage

fields:
  kind: [Gear, Contact, Relic]
  icon: icon
  combat: integer?
  stealth: integer?
  interrogation: integer?
  technical: integer?
  text: text?
  flavour: text

derive:
  # A stat that a card leaves out is 0.
  combat: { expr: "0" }
  stealth: { expr: "0" }
  interrogation: { expr: "0" }
  technical: { expr: "0" }
  stats: { expr: "size([card.combat, card.stealth, card.interrogation, card.technical].filter(n, n != 0))" }
  bonus: { expr: card.combat + card.stealth + card.interrogation + card.technical }
  tint: { expr: '{"Gear": "slate", "Contact": "verdigris", "Relic": "wine"}[card.kind]' }

rules:
  - count: 8
    per: kind
    because: Secrets ask for each kind, so each is as easy to draw
  - every: 'card.bonus + (!has(card.text) ? 0 : card.kind == "Relic" ? 2 : 1) == 2'
    because: every Advantage is worth 2, where a Contact's ability counts 1 and a Relic's 2
  - assert: >-
      ["combat", "stealth", "interrogation", "technical"].all(stat, kit.advantages.map(v, v[stat]).sum() == 8)
    because: the deck favours no stat

cards:
  # Gear is plain and dependable.
  - name: Brass Knuckles
    kind: Gear
    icon: game-icons:brass-knuckles
    combat: +2
    flavour: Engraved backwards, so that the bruise can be read.

  - name: Gumshoes
    kind: Gear
    icon: game-icons:chelsea-boot
    stealth: +2
    flavour: They leave the puddles exactly as they found them.

  - name: Truth Serum
    kind: Gear
    icon: game-icons:syringe
    interrogation: +2
    flavour: The hard part is getting them to stop.

  - name: Safecracker's Roll
    kind: Gear
    icon: game-icons:lockpicks
    technical: +2
    flavour: Nineteen picks, and a twentieth for locks that bite.

  - name: Sword Umbrella
    kind: Gear
    icon: game-icons:umbrella-bayonet
    combat: +1
    stealth: +1
    flavour: In this city, only those without one draw a glance.

  - name: Service Revolver
    kind: Gear
    icon: game-icons:revolver
    combat: +1
    interrogation: +1
    flavour: Laid on the table, it asks most of the questions.

  - name: Buttonhole Camera
    kind: Gear
    icon: game-icons:photo-camera
    stealth: +1
    technical: +1
    flavour: Count the faces in the print. Then count again.

  - name: Wire Recorder
    kind: Gear
    icon: game-icons:old-microphone
    interrogation: +1
    technical: +1
    flavour: It catches what they said, and what they nearly said.

  # A Contact gives a little, and bends a rule.
  - name: Old Prizefighter
    kind: Contact
    icon: game-icons:boxing-ring
    combat: +1
    text: This agent wins tied fights.
    flavour: Never won on points.

  - name: Cellar Surgeon
    kind: Contact
    icon: game-icons:scalpel
    combat: +1
    text: When this agent loses a fight, you may pay 2 {influence}. If you do, it is not incapacitated.
    flavour: No names, no ether.

  - name: Night Cabbie
    kind: Contact
    icon: game-icons:steering-wheel
    stealth: +1
    text: Once in Reveal, you may swap your new marker here with the one you put on a neighbour.
    flavour: The meter runs backwards.

  - name: Hotel Doorman
    kind: Contact
    icon: game-icons:top-hat
    stealth: +1
    text: You pay no crowd charge for your orders on this agent.
    flavour: There is always a side door.

  - name: Crooked Alderman
    kind: Contact
    icon: game-icons:cigar
    interrogation: +1
    text: Take 1 more {influence} in Income.
    flavour: Stays bought, by the week.

  - name: Crime Reporter
    kind: Contact
    icon: game-icons:newspaper
    interrogation: +1
    text: When this agent takes a Secret, take 2 more {influence}.
    flavour: Hold the front page.

  - name: Switchboard Clerk
    kind: Contact
    icon: game-icons:candlestick-phone
    technical: +1
    text: Once in Planning, you may look at one rival's hand of Actions.
    flavour: Trying to connect you.

  - name: Pawnbroker
    kind: Contact
    icon: game-icons:diamond-ring
    technical: +1
    text: Once in Planning, you may discard an Action to take 2 {influence}.
    flavour: Souls are in the back.

  # A Relic is strong at a price, or does something strange.
  - name: Hangman's Glove
    kind: Relic
    icon: game-icons:gloves
    combat: +3
    technical: -1
    flavour: A fine grip. It does not care to let go.

  - name: Bottled Shadow
    kind: Relic
    icon: game-icons:bottled-shadow
    stealth: +3
    interrogation: -1
    flavour: Nobody sees you. Nobody hears your questions, either.

  - name: Whispering Skull
    kind: Relic
    icon: game-icons:skull-in-jar
    interrogation: +3
    stealth: -1
    flavour: It names every lie, at the top of its whisper.

  - name: Thirteen-Hour Watch
    kind: Relic
    icon: game-icons:pocket-watch
    technical: +3
    combat: -1
    flavour: The extra hour comes out of your own.

  - name: Blood Contract
    kind: Relic
    icon: game-icons:scroll-quill
    text: While you control this agent, your bids for it count 2 higher.
    flavour: Payable to the bearer.

  - name: Black Mirror
    kind: Relic
    icon: game-icons:mirror-mirror
    text: When this agent investigates, you may swap two of its stats, after all bonuses.
    flavour: The other you has other talents.

  - name: Warding Candle
    kind: Relic
    icon: game-icons:candle-skull
    text: A rival must pay 2 {influence} to start a fight that has this agent on either side.
    flavour: It burns in the rain.

  - name: Seeing Stone
    kind: Relic
    icon: game-icons:crystal-ball
    text: When this agent investigates, look at the top Secret of the deck. It may take that one.
    flavour: Cloudy, with revelations later.
