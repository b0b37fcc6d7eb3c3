title: PURGE
size: mini
template: alpha-complex/power-up
back: alpha-complex/power-up-back
pile: purge
color: purge
icon: purge

fields:
  rank: 1-3
  icon: icon
  range: integer?
  damage: integer?
  text: text
  flavour: text

# The rules that the three societies share are in the game's file.
cards:
  - name: Firecracker
    rank: 1
    icon: game-icons:firework-rocket
    range: 4
    damage: 1
    text: Blast a square in range.
    flavour: Every revolution starts small.

  - name: Smoke Pot
    rank: 1
    icon: game-icons:smoke-bomb
    text: Turn every other agent within 3 in a clear line to its Use side.
    flavour: Nothing to see here.

  - name: Shaken Soda
    rank: 1
    icon: game-icons:soda-can
    range: 3
    damage: 1
    text: Attack one target, then push it up to 3 squares.
    flavour: Now with extra fizz.

  - name: Acid in the Works
    rank: 1
    icon: game-icons:acid-tube
    text: An agent within 3 in a clear line discards an Upgrade of your choice.
    flavour: Warranty void.

  - name: Exploding Lunchbox
    rank: 2
    icon: game-icons:time-dynamite
    range: 3
    damage: 2
    text: Blast a square in range.
    flavour: Contains nuts. And bolts.

  - name: Breaching Charge
    rank: 2
    icon: game-icons:dynamite
    damage: 2
    text: Move this agent 1 square, even through a wall. Attack every target next to it.
    flavour: Knock first.

  - name: Letter Bomb
    rank: 2
    icon: game-icons:letter-bomb
    damage: 2
    text: Attack one target anywhere on this board.
    flavour: Marked for your urgent attention.

  - name: Rocket Jump
    rank: 2
    icon: game-icons:rocket-flight
    text: Place this agent on an empty square within 6 in a line, clear or not.
    flavour: Landing is bourgeois.

  - name: The Big One
    rank: 3
    icon: game-icons:nuclear-bomb
    range: 2
    damage: 3
    text: Blast a square in range.
    flavour: Run first. Then light it.

  - name: Burst Main
    rank: 3
    icon: game-icons:leak
    damage: 3
    text: Attack every target on or next to waste on this board.
    flavour: What goes down must come up.

  - name: Last Word
    rank: 3
    icon: game-icons:bright-explosion
    damage: 3
    text: Attack every target within 3 in a clear line. This agent is then vaporised.
    flavour: There are more of me.

  - name: Records Fire
    rank: 3
    icon: game-icons:burning-book
    text: Every other Director discards two Directives at random.
    flavour: Filed under ash.
