title: Secrets
template: cryptic-city/secret
back: cryptic-city/back
pile: secrets
color: indigo
icon: game-icons:all-seeing-eye

fields:
  icon: icon
  points: 1-4
  influence: 1-4
  combat: integer?
  stealth: integer?
  interrogation: integer?
  technical: integer?
  # The other requirements: a kind of Advantage, Influence to pay, or a fight won this turn.
  needs: { enum: [Gear, Contact, Relic], optional: true }
  bribe: integer?
  after-fight: boolean?
  flavour: text

derive:
  # A stat that a card leaves out is 0.
  combat: { expr: "0" }
  stealth: { expr: "0" }
  interrogation: { expr: "0" }
  technical: { expr: "0" }
  stats: { expr: "size([card.combat, card.stealth, card.interrogation, card.technical].filter(n, n != 0))" }
  difficulty:
    expr: >-
      card.combat + card.stealth + card.interrogation + card.technical
        + card.?bribe.orValue(0) + (has(card.needs) ? 2 : 0) + (has(card.after_fight) ? 2 : 0)

rules:
  - every: card.difficulty == 4 * card.points + card.influence - 3
    because: rewards follow difficulty, and a point is worth four Influence
  - count: { min: 3 }
    per: points
    because: the row should offer both quick Secrets and long ones
  - count: { min: 7 }
    where: >-
      !has(card.needs) && !has(card.after_fight) && kit.agents.exists(a, a.combat >= card.combat
        && a.stealth >= card.stealth && a.interrogation >= card.interrogation && a.technical >= card.technical)
    because: a third of the Secrets need only the right agent, so the game starts quickly

cards:
  - name: The Ferryman's Ledger
    icon: game-icons:secret-book
    points: 1
    influence: 3
    stealth: 4
    flavour: Forty crossed the river on Tuesday. Forty-one came back.

  - name: Knocking in the Cellar
    icon: game-icons:cellar-barrels
    points: 1
    influence: 3
    combat: 4
    flavour: It knocks politely. It has been getting less polite.

  - name: The Thirteenth Juror
    icon: game-icons:scales
    points: 1
    influence: 3
    interrogation: 4
    flavour: Every verdict this year has had one vote too many.

  - name: The Dead Frequency
    icon: game-icons:radio-tower
    points: 1
    influence: 3
    technical: 4
    flavour: At three each night it reads out tomorrow's obituaries.

  - name: What the Ravens Saw
    icon: game-icons:raven
    points: 1
    influence: 4
    stealth: 2
    interrogation: 2
    bribe: 1
    flavour: They will talk, but not for breadcrumbs.

  - name: The Empty Coffin
    icon: game-icons:coffin
    points: 2
    influence: 2
    combat: 4
    interrogation: 3
    flavour: The lid was unscrewed from the inside, and neatly.

  - name: Platform Zero
    icon: game-icons:subway-train
    points: 2
    influence: 2
    stealth: 4
    technical: 3
    flavour: The last train stops at a station that was never built.

  - name: The Drowned Choir
    icon: game-icons:ringing-bell
    points: 2
    influence: 2
    interrogation: 5
    needs: Relic
    flavour: At low tide you can make out the words.

  - name: The Twice-Dead Boxer
    icon: game-icons:boxing-glove
    points: 2
    influence: 2
    combat: 5
    after-fight: true
    flavour: He speaks only to winners.

  - name: The Mayor's Shadow
    icon: game-icons:shadow-follower
    points: 2
    influence: 3
    stealth: 3
    interrogation: 3
    bribe: 2
    flavour: It leaves City Hall an hour after he does.

  - name: The Backward Clock
    icon: game-icons:clock-tower
    points: 2
    influence: 3
    technical: 6
    needs: Gear
    flavour: It is not wrong. It is counting down.

  - name: The Missing Floor
    icon: game-icons:3d-stairs
    points: 2
    influence: 3
    combat: 3
    stealth: 3
    technical: 2
    flavour: The lift takes a full minute between twelve and fourteen.

  - name: The Second Vault
    icon: game-icons:locked-door
    points: 3
    influence: 1
    stealth: 5
    technical: 5
    flavour: The gold upstairs is there to weigh the door down.

  - name: The Inland Lighthouse
    icon: game-icons:lighthouse
    points: 3
    influence: 1
    combat: 3
    stealth: 5
    needs: Gear
    flavour: Six miles from the sea, it guides something in.

  - name: The Endless Masquerade
    icon: game-icons:carnival-mask
    points: 3
    influence: 2
    stealth: 5
    interrogation: 4
    needs: Contact
    flavour: Midnight has not come since the band struck up.

  - name: The Reservoir Thing
    icon: game-icons:kraken-tentacle
    points: 3
    influence: 2
    combat: 7
    technical: 4
    flavour: The Water Board lists it as a member of staff.

  - name: The Bishop's Last Word
    icon: game-icons:wax-seal
    points: 3
    influence: 2
    interrogation: 6
    technical: 3
    bribe: 2
    flavour: It is on a wax cylinder, and it is still going on.

  - name: The Ninth Lamp
    icon: game-icons:lantern-flame
    points: 3
    influence: 2
    combat: 6
    interrogation: 3
    after-fight: true
    flavour: Eight are out. Its keepers do not sleep.

  - name: The City's True Name
    icon: game-icons:scroll-unfurled
    points: 4
    influence: 1
    stealth: 5
    interrogation: 7
    needs: Relic
    flavour: Say it once, and every street turns to look.

  - name: The Rain Engine
    icon: game-icons:clockwork
    points: 4
    influence: 1
    combat: 4
    stealth: 3
    technical: 7
    flavour: Somebody switched it on. Ask what it is keeping damp.

  - name: The Sleeper in the Bay
    icon: game-icons:giant-squid
    points: 4
    influence: 2
    combat: 6
    stealth: 3
    interrogation: 3
    technical: 3
    flavour: The city is its dream, and morning is near.
