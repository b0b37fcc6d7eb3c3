title: Objectives
template: improbable/objective
back: improbable/back
pile: stacks

fields:
  set: [Baccarat, Snowblind, Brimstone]
  icon: icon
  # A blank Objective has neither of the next two.
  slack: { type: integer, minimum: -1, maximum: 1, optional: true }
  text: text?
  flavour: text

derive:
  # The fails allowed for 2 to 5 players: the set's par, plus this card's slack.
  limits: { expr: "tables.sets[card.set].par.map(par, par + card.slack)" }

rules:
  - count: 5
    per: set
    because: each set has 5 Objectives, one for each stack
  - count: { min: 3 }
    per: set
    where: has(card.slack)
    because: at least 3 of a set's Objectives are real, or the mission could not end
  - sum: 0
    of: card.slack
    per: set
    because: a set's strict and lenient Objectives cancel out
  - every: size(card.limits) == size(tables.teams) && card.limits.min() >= 1
    where: has(card.slack)
    because: an Objective has a limit for each size of team, and allows at least one fail
  - every: has(card.text) == has(card.slack)
    because: a real Objective has an effect, and a blank one has none

cards:
  # Strict Objectives (slack -1) help most if reached early, and lenient ones (+1) hurt.
  - name: Break the Bank
    set: Baccarat
    icon: game-icons:money-stack
    slack: -1
    text: Each player gains 2 in any attribute.
    flavour: The Syndicate’s payroll is on table four.

  - name: Copy the Ledger
    set: Baccarat
    icon: game-icons:secret-book
    slack: 0
    text: The Agent peeks at every stack.
    flavour: Every bribe since the war, in violet ink.

  - name: Unmask the Banker
    set: Baccarat
    icon: game-icons:domino-mask
    slack: 0
    text: The Agent takes a spent Gadget.
    flavour: It is always the one who tips.

  - name: Swap the Diamond
    set: Baccarat
    icon: game-icons:cut-diamond
    slack: 0
    text: Each player gives a Challenge from hand to the player on their left.
    flavour: Ours is paste. So, it turns out, is theirs.

  - name: Sink the Yacht
    set: Baccarat
    icon: game-icons:sinking-ship
    slack: +1
    text: Each player loses 1 from their highest attribute.
    flavour: Nobody said to get off it first.

  - name: Find the Defector
    set: Snowblind
    icon: game-icons:nun-face
    slack: -1
    text: Discard a card from the Fail pile.
    flavour: Berth twelve, dressed as a nun.

  - name: Recover the Film
    set: Snowblind
    icon: game-icons:film-spool
    slack: 0
    text: The Agent reorders two stacks.
    flavour: Forty frames of missiles, and one of a picnic.

  - name: Switch the Points
    set: Snowblind
    icon: game-icons:rail-road
    slack: 0
    text: The Agent may move the top card of one stack onto another.
    flavour: The express now calls at freedom.

  - name: Cross the Frontier
    set: Snowblind
    icon: game-icons:watchtower
    slack: +1
    text: Each player discards a Challenge from hand.
    flavour: Anything to declare?

  - name: The Wrong Train
    set: Snowblind
    icon: game-icons:railway
    flavour: A faultless operation, aboard the 9.15 milk service.

  - name: Free the Scientists
    set: Brimstone
    icon: game-icons:manacles
    slack: -1
    text: Each player takes a spent Gadget, starting with the Agent.
    flavour: They have been busy in there.

  - name: Ground the Rocket
    set: Brimstone
    icon: game-icons:rocket
    slack: 0
    text: The Agent gains 2 in any attribute.
    flavour: The big red lever, clearly labelled.

  - name: Flood the Lair
    set: Brimstone
    icon: game-icons:big-wave
    slack: +1
    text: Each player loses 1 {stamina} Stamina.
    flavour: Exits are here, here and underwater.

  - name: A Cardboard Mastermind
    set: Brimstone
    icon: game-icons:target-dummy
    flavour: The chair swivels round. The voice was a gramophone.

  - name: The Wrong Volcano
    set: Brimstone
    icon: game-icons:island
    flavour: Lovely view, though. You can see the right one from here.
