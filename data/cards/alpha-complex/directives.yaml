title: Directives
template: alpha-complex/directive
back: alpha-complex/directive-back
pile: directives
color: teal
icon: computer

fields:
  # The category or colour of Upgrade whose carriers are commanded.
  group: text
  timing: [Now, Move, Act, Lasting]
  icon: icon
  text: text
  flavour: text

derive:
  when: { expr: "tables.timings[card.timing]" }
  # A colour is shown by its stars. A category has none, and shows its icon.
  grade: { expr: "card.group in tables.grades ? tables.grades[card.group] : 0" }

rules:
  - count: 5
    per: group
    because: no group is safer to join than another
  - count: { min: 1, max: 3 }
    where: card.timing == "Move"
    per: group
    because: every group can be marched about, and none is only marched about
  - every: card.text.contains("move") || card.text.contains("Move")
    where: card.timing == "Move"
    because: a Directive for the Move phase says how to move
  - every: card.text.contains("must Use") == (card.timing == "Act")
    because: just the Directives for the Act phase make an agent Use a card
  - every: >-
      ["Offense", "Defense", "Special", "Red", "Silver", "Gold"].all(group,
        group == card.group || !card.text.lowerAscii().contains(group.lowerAscii() + " upgrade"))
    because: a Directive's text names no group but its own
  - unique: icon

cards:
  # By category
  - name: Infantry Wellness Program
    group: Offense
    timing: Move
    icon: game-icons:run
    text: Each must move its full distance.
    flavour: A tired citizen is a happy citizen.

  - name: Live-Fire Appreciation Hour
    group: Offense
    timing: Act
    icon: game-icons:target-laser
    text: Each must Use an Offense Upgrade, if it has a target in range.
    flavour: Ammunition unspent is ammunition unloved.

  - name: Advance to the Rear
    group: Offense
    timing: Move
    icon: game-icons:return-arrow
    text: Each must end its move as few steps from a start as it can.
    flavour: This is not a retreat. The front has been relocated.

  - name: Weapons Amnesty
    group: Offense
    timing: Now
    icon: game-icons:trash-can
    text: Each discards an Offense Upgrade or takes 1 damage. Its own Director chooses.
    flavour: No questions will be asked. We have the answers.

  - name: Sentry Secondment
    group: Offense
    timing: Lasting
    icon: game-icons:watchtower
    text: Turn each to its Watch side. Treason that it witnesses scores for you, not for its own Director.
    flavour: Your eyes have been lent to a good cause.

  - name: Protective Wear Stress Test
    group: Defense
    timing: Move
    icon: game-icons:laser-warning
    text: Each must end its move on a laser or enter waste, if it can. If not, it stays put.
    flavour: Science thanks you for your surface area.

  - name: Buddy System
    group: Defense
    timing: Move
    icon: game-icons:shaking-hands
    text: Each must end its move next to another of your agents, if it can. If not, it stays put.
    flavour: Your new friend will stand just behind you.

  - name: Scheduled Nap
    group: Defense
    timing: Now
    icon: game-icons:night-sleep
    text: Turn each to its Use side, and remove 1 damage from it.
    flavour: Dreams will be collected afterwards.

  - name: Hold That Position
    group: Defense
    timing: Lasting
    icon: game-icons:halt
    text: None may move in any Move phase. Cards can still shift them.
    flavour: You are now a load-bearing citizen.

  - name: Safety Equipment Recall
    group: Defense
    timing: Lasting
    icon: game-icons:cracked-shield
    text: Their Defense Upgrades have no effect.
    flavour: There is no fault. Hand it in at once.

  - name: Prototype Open Day
    group: Special
    timing: Act
    icon: game-icons:fizzing-flask
    text: Each must Use one of its Upgrades, if it can.
    flavour: Press the button. We are curious too.

  - name: Kiosk Satisfaction Survey
    group: Special
    timing: Move
    icon: game-icons:checklist
    text: Each must end its move on a new kiosk, if it can. If not, it stays put.
    flavour: Are you (a) delighted or (b) under arrest?

  - name: Innovation Dividend
    group: Special
    timing: Now
    icon: game-icons:light-bulb
    text: Draw a Directive for each, up to 3. You may play them this turn.
    flavour: Your idea was excellent. It is now my idea.

  - name: Hot-Desking Initiative
    group: Special
    timing: Now
    icon: game-icons:office-chair
    text: Choose two of them on one board. They swap squares.
    flavour: You have always worked here.

  - name: Open-Plan Experiment
    group: Special
    timing: Move
    icon: game-icons:broken-wall
    text: Move each up to 2 squares. It may pass through walls.
    flavour: Walls are a state of mind. Run faster.

  # By colour
  - name: Red Squad Maintenance Review
    group: Red
    timing: Act
    icon: game-icons:monkey-wrench
    text: Each must Use one of its red Upgrades, if it can.
    flavour: Equipment that explodes has passed.

  - name: Spontaneous Volunteer Drive
    group: Red
    timing: Move
    icon: game-icons:pointing
    text: Move each up to 2 squares, wherever you like.
    flavour: Your enthusiasm has been scheduled.

  - name: Ration Rightsizing
    group: Red
    timing: Now
    icon: game-icons:opened-food-can
    text: Each that has no damage takes 1 damage.
    flavour: Lunch has been increased to a smaller size.

  - name: Promotion Lottery
    group: Red
    timing: Now
    icon: game-icons:perspective-dice-six-faces-random
    text: Each discards a red Upgrade and draws a new Upgrade.
    flavour: Everyone is a winner, on average.

  - name: Fire Drill
    group: Red
    timing: Move
    icon: game-icons:siren
    text: Name north, east, south or west. Each must move that way as far as it can, up to its full distance.
    flavour: For realism, there is a fire.

  - name: Team-Building Huddle
    group: Silver
    timing: Move
    icon: game-icons:three-friends
    text: Name a square. Each must move 1 step nearer to it, if it can.
    flavour: There is no I in Computer.

  - name: Locker Inspection
    group: Silver
    timing: Now
    icon: game-icons:lockers
    text: Look at all their power-ups. Then discard one of those cards.
    flavour: The innocent have nothing to keep.

  - name: Fact-Finding Tour
    group: Silver
    timing: Move
    icon: game-icons:footsteps
    text: Each must end its move on a new society symbol, if it can. If not, it stays put.
    flavour: There are no secret societies. Go and count them.

  - name: Efficiency Sprint
    group: Silver
    timing: Move
    icon: game-icons:stopwatch
    text: Move each up to 5 squares, in one straight line.
    flavour: Corners are a waste of resources.

  - name: Eyes on Your Own Work
    group: Silver
    timing: Lasting
    icon: game-icons:blindfold
    text: Each Watches only 1 square, whatever its Upgrades say.
    flavour: Curiosity is being dealt with centrally.

  - name: Compulsory Show and Tell
    group: Gold
    timing: Act
    icon: game-icons:theater-curtains
    text: Each must Use a power-up, if it has one. Pick it at random.
    flavour: What have you brought for the class, citizen?

  - name: Urgent Board Meeting
    group: Gold
    timing: Now
    icon: game-icons:elevator
    text: Choose one. It drops any File and waits off the board, keeping its cards and damage.
    flavour: The agenda is why you were late.

  - name: Trickle-Down Scheme
    group: Gold
    timing: Now
    icon: game-icons:receive-money
    text: Each gives a gold Upgrade to an agent of your choice within 3 in a clear line, if there is one.
    flavour: Generosity has been deducted at source.

  - name: Lead From the Front
    group: Gold
    timing: Lasting
    icon: game-icons:human-target
    text: Each attack does 1 more damage to them.
    flavour: The shiny uniform helps everyone to find you.

  - name: Parade of Excellence
    group: Gold
    timing: Move
    icon: game-icons:ribbon-medal
    text: Each must end its move where another of your agents Watches it, if it can. If not, it stays put.
    flavour: Smile. Wave. Empty your pockets.
