title: Corpore Metal
size: mini
template: alpha-complex/power-up
back: alpha-complex/power-up-back
pile: corpore-metal
color: corpore-metal
icon: corpore-metal

fields:
  rank: 1-3
  icon: icon
  range: integer?
  damage: integer?
  text: text
  flavour: text

# The rules that the three societies share are in the game's file.
cards:
  - name: Oil Change
    rank: 1
    icon: game-icons:oil-can
    text: Remove all damage from this agent.
    flavour: Flesh heals. Metal is serviced.

  - name: Piston Legs
    rank: 1
    icon: game-icons:robot-leg
    text: Move this agent up to 4 squares.
    flavour: Knees were only ever a first draft.

  - name: Magnet Hand
    rank: 1
    icon: game-icons:magnet
    text: Take an Upgrade from an agent next to this one.
    flavour: It wanted to come.

  - name: Friendly Vendor
    rank: 1
    icon: game-icons:vending-machine
    text: Draw 3 Upgrades. This agent takes one; discard the rest.
    flavour: Nobody else says please.

  - name: Hydraulic Handshake
    rank: 2
    icon: game-icons:mechanical-arm
    range: 1
    damage: 2
    text: Attack one target, then push it up to 3 squares.
    flavour: Firm, and then firmer.

  - name: Tunnel Bit
    rank: 2
    icon: game-icons:screw
    text: Move this agent up to 4 squares, through walls and machinery.
    flavour: A more direct approach.

  - name: Rogue Floor Polisher
    rank: 2
    icon: game-icons:vacuum-cleaner
    text: Move another agent on this board up to 3 squares.
    flavour: It has waited years for this.

  - name: Lights Out
    rank: 2
    icon: game-icons:unplugged
    text: Turn every other agent on this board to its Use side.
    flavour: Robots see in the dark.

  - name: Kiosk Uprising
    rank: 3
    icon: game-icons:robot-antennas
    damage: 3
    text: Attack one target on or next to a kiosk, on any board.
    flavour: Your call is not important.

  - name: Overclock
    rank: 3
    icon: game-icons:microchip
    text: This agent Uses its Upgrades three times in all.
    flavour: The smoke is normal.

  - name: Word With the Printer
    rank: 3
    icon: game-icons:server-rack
    text: Draw Directives until you hold {value tables.limits.hand}.
    flavour: Who do you think types them?

  - name: Full Conversion
    rank: 3
    icon: game-icons:robot-golem
    text: Remove all damage from this agent. It takes any one Upgrade from the deck; shuffle.
    flavour: At last.
