title: Actions
template: cryptic-city/action
back: cryptic-city/back
pile: actions
color: wine
icon: action

fields:
  timing: text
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
  when: { expr: "tables.timings[card.timing].when" }
  tint: { expr: "tables.timings[card.timing].tint" }

rules:
  - every: card.timing in tables.timings
    because: every Action has a timing from the fixed list
  - every: max([card.combat, card.stealth, card.interrogation, card.technical]) * card.bonus == 4
    where: card.timing == "Investigate" && card.bonus > 0
    because: plain help in an investigation is +2 to one stat, or +1 to all four
  - every: "card.bonus <= (has(card.text) ? 2 : 3)"
    where: card.timing == "Fight"
    because: help in a fight is at most +3, or +2 if the card does more
  - chance: { min: 70% }
    draw: 3
    where: card.timing == "Investigate"
    because: most players hold help for an investigation by their first orders

cards:
  - name: Call In a Favour
    timing: Planning
    icon: game-icons:black-book
    text: Take 3 {influence}.
    flavour: You remember the night of the flood. So do I.

  - name: Cold Trail
    timing: Planning
    icon: game-icons:boot-prints
    text: Put up to two Secrets from the row under their deck, and refill the row.
    flavour: The rain gets to every clue first.

  - name: Sticky Fingers
    timing: Planning
    icon: game-icons:robber-hand
    text: Move an Advantage from any agent to one of its neighbours.
    flavour: Possession is nine tenths of the curse.

  - name: Wiretap
    timing: Planning
    icon: game-icons:headphones
    text: Name a rival and an agent. That rival orders that agent now, face up.
    flavour: Two clicks, then breathing.

  - name: Change of Plan
    timing: Reveal
    icon: game-icons:back-forth
    text: Swap two of the markers that you placed this turn.
    flavour: Burn the first envelope.

  - name: Double Bluff
    timing: Reveal
    icon: game-icons:card-joker
    text: Replace one of your Bluffs with an unplaced marker from your set.
    flavour: I lied about lying.

  - name: Lost in the Post
    timing: Reveal
    icon: game-icons:envelope
    text: One rival's Fight, Advantage or Action marker goes home.
    flavour: No such street. Not since Thursday.

  - name: Blackmail
    timing: Bid
    icon: game-icons:film-strip
    text: Your bid counts 2 higher.
    flavour: The negatives are somewhere dry.

  - name: Fairy Gold
    timing: Bid
    icon: game-icons:banknote
    text: If you win this bid, pay only half of it, rounded down.
    flavour: Dead leaves by morning.

  - name: Finder's Fee
    timing: Bid
    icon: game-icons:receive-money
    text: If a rival wins this bid, up to 3 {influence} of the payment goes to you.
    flavour: I only came to raise the price.

  - name: Hail of Lead
    timing: Fight
    icon: game-icons:thompson-m1928
    combat: +3
    flavour: Every fifth round is silver, in case.

  - name: Sucker Punch
    timing: Fight
    icon: game-icons:punch-blast
    combat: +2
    text: If your agent wins, draw an Action.
    flavour: Got a light?

  - name: Shakedown
    timing: Fight
    icon: game-icons:grab
    combat: +1
    text: If your agent wins, take 2 {influence} from the loser's controller, if a rival.
    flavour: Pockets, please.

  - name: Alley Ambush
    timing: Fight
    icon: game-icons:cloak-dagger
    text: Add your agent's printed {stealth} to its {combat} for this fight.
    flavour: The street lamp was paid to go out.

  - name: Live Wire
    timing: Fight
    icon: game-icons:lightning-arc
    text: Add your agent's printed {technical} to its {combat} for this fight.
    flavour: Mind the puddle.

  - name: Vanishing Act
    timing: Fight
    icon: game-icons:smoke-bomb
    text: The fight ends at once. Neither agent wins or loses.
    flavour: An empty coat, still buttoned.

  - name: Kick the Door
    timing: Investigate
    icon: game-icons:boot-kick
    combat: +2
    flavour: The warrant is a size eleven.

  - name: Harbour Fog
    timing: Investigate
    icon: game-icons:fog
    stealth: +2
    flavour: It comes when called, and stays to watch.

  - name: Third Degree
    timing: Investigate
    icon: game-icons:desk-lamp
    interrogation: +2
    flavour: From the beginning, and this time with the names.

  - name: Stolen Blueprints
    timing: Investigate
    icon: game-icons:notebook
    technical: +2
    flavour: The inside measures more than the outside.

  - name: Midnight Séance
    timing: Investigate
    icon: game-icons:candles
    combat: +1
    stealth: +1
    interrogation: +1
    technical: +1
    flavour: The dead have advice on everything.

  - name: Grease the Wheels
    timing: Investigate
    icon: game-icons:pay-money
    text: Pay up to 3 {influence}. For each, your agent has +1 in a stat of your choice.
    flavour: Every door has a coin slot.

  - name: Forged Papers
    timing: Investigate
    icon: game-icons:id-card
    text: Ignore the Secret's requirements other than stats.
    flavour: Better than the real ones.

  - name: Accomplice
    timing: Investigate
    icon: game-icons:two-shadows
    text: In one stat, use a neighbour's printed number in place of your agent's.
    flavour: Two sets of prints went in.
