title: Psion
size: mini
template: alpha-complex/power-up
back: alpha-complex/power-up-back
pile: psion
color: psion
icon: psion

fields:
  rank: 1-3
  icon: icon
  range: integer?
  damage: integer?
  text: text
  flavour: text

# The rules that the three societies share are in the game's file.
cards:
  - name: Stray Thoughts
    rank: 1
    icon: game-icons:telepathy
    text: Look at a Director's Directives, and take one.
    flavour: Do stop humming.

  - name: Mental Nudge
    rank: 1
    icon: game-icons:psychic-waves
    text: Move another agent on this board up to 2 squares.
    flavour: It was your own idea.

  - name: Migraine
    rank: 1
    icon: game-icons:screaming
    damage: 1
    text: Attack one target anywhere on this board.
    flavour: I am thinking of you.

  - name: Premonition
    rank: 1
    icon: game-icons:crystal-ball
    text: Look at the top 4 Directives. Take one; put the rest back in any order.
    flavour: You knew that.

  - name: Out of Phase
    rank: 2
    icon: game-icons:ghost
    text: Place this agent on any empty square up to 3 steps away, ignoring walls.
    flavour: Matter is a habit.

  - name: Body Swap
    rank: 2
    icon: game-icons:body-swapping
    text: This agent swaps squares with another on its board.
    flavour: You were never really here.

  - name: Hot Temper
    rank: 2
    icon: game-icons:fire-silhouette
    range: 4
    damage: 2
    text: Attack one target.
    flavour: Count to ten. Too late.

  - name: Share the Pain
    rank: 2
    icon: game-icons:heart-drop
    text: Move all this agent's damage to an agent within 3 in a clear line.
    flavour: Empathy, outbound.

  - name: Puppet Strings
    rank: 3
    icon: game-icons:puppet
    text: An agent within 3 in a clear line must Use a random power-up, as you direct.
    flavour: Dance.

  - name: Mind Crush
    rank: 3
    icon: game-icons:brain-leak
    range: 2
    damage: 3
    text: Attack one target. Walls and machinery do not block the line.
    flavour: Hold that thought.

  - name: Long Blink
    rank: 3
    icon: game-icons:magic-portal
    text: Place this agent on any empty Psion symbol, on any board.
    flavour: Distance is gossip.

  - name: Clouded Minds
    rank: 3
    icon: game-icons:brainstorm
    text: This is never treason. Move this agent up to 3 squares, then Watch.
    flavour: You saw a loyal citizen.
