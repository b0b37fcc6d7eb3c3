title: "Codename: Cribbage"
description: >-
  Six corporations keep a table at the same quiet club, and none of them came for the cards. A role-playing game of
  industrial espionage for a Game Master and rival agents, who peg every Success on a cribbage board.
credit: >-
  Mission rules by the author of Codename: Cribbage, also called Disconnect (diceandpen.blogspot.com, December 2009). The
  cards beyond the author's four sample titles, and the house rulings, were written by a model and have not been played
  by people.
license: The author gave no terms. This is a non-commercial playtest mock-up, with credit.
version: "1.0"
# The Game Master has no lane, and so is not counted.
players: 2-4
seats: [Spades, Hearts, Clubs, Diamonds]
color: bottle
icon: game-icons:poker-hand

colors:
  bottle: "#17493a"
  walnut: "#5a3a22"
  claret: "#7a2230"
  gold: "#b8923c"
  bronze: "#7c5c14"
  ivory: "#fcf9ef"
  mint: "#e5eee2"
  vellum: "#f3ead2"
  # A colour named after a seat is that seat's colour.
  spades: "#4a6485"
  hearts: "#b0524f"
  clubs: "#4a7d5c"
  diamonds: "#cf9f3f"

fonts:
  heading:
    # One weight serves for both, so that bold is not thickened further.
    regular: ../fonts/cribbage/PlayfairDisplaySC-Bold.ttf
    bold: ../fonts/cribbage/PlayfairDisplaySC-Bold.ttf
  script:
    regular: ../fonts/cribbage/PinyonScript-Regular.ttf

icons:
  # Skills
  charm: game-icons:martini
  force: game-icons:fist
  insight: game-icons:magnifying-glass
  speed: game-icons:run
  stealth: game-icons:domino-mask
  tech: game-icons:cog
  # Stances
  protect: game-icons:shield
  plot: game-icons:plain-dagger
  meddle: game-icons:monkey-wrench
  # Seats
  spades: game-icons:spades
  hearts: game-icons:hearts
  clubs: game-icons:clubs
  diamonds: game-icons:diamonds
  kitty: game-icons:cat
  opener: game-icons:round-star

tables:
  # Dice in a Scenario Test, dice after sharing a Kitty, and the most that a deal adds to a Rating.
  limits:
    test: 5
    shared: 6
    rating: 3
  skills:
    - { name: Charm, covers: "Flattery, lies, bribes and rank" }
    - { name: Force, covers: "Fists, threats and heavy lifting" }
    - { name: Insight, covers: "Clues, ledgers and reading faces" }
    - { name: Speed, covers: "Running, driving and quick hands" }
    - { name: Stealth, covers: "Shadows, locks and disguises" }
    - { name: Tech, covers: "Wires, code and chemistry" }
  # The rulebook and the Dossier both print this, so a price is changed in one place.
  prices:
    - { name: Raise a Skill by 1, cost: 2 × its new dice }
    - { name: Special Training, cost: as on its card }
    - { name: Clear a Used box, cost: 2 }
    - { name: Lose a Negative Aspect, cost: 4 }
  # Printed along the foot of the board.
  pegging:
    Scenario Test: Roll 5 dice, or 6 after a deal. Peg each 5 or 6, and put as many tokens in your pool.
    Solitary Skill Test: Follow a Lead and cover it. Peg each Success, and add as many tokens to your pool.
    Opposed Skill Test: Both agents peg. Drain the loser of the difference, or the defender of 1 on a tie.
    Experience Kitty: The last agent with a pool wins the Scenario, and pegs one hole for each token in the Kitty.

contents:
  board: 1
  mat: 1
  dossiers: 4
  missions: 6
  corporations: 6
  reference: 1
  scenarios: 30
  training: 12
  tokens: 60
  pegs: 8
  marker: 1

supplies:
  six-sided dice: 8
  pencil with an eraser: 1 each

setup:
  - { deal: 1, from: missions, to: the Game Master }
  - { deal: 1, from: corporations, to: each player }
  - { deal: 1, from: dossiers, to: each player, because: every player needs a Dossier }
  - { deal: 2, from: pegs, to: each player, because: every lane needs two pegs }
  - { deal: 1, from: marker, to: the board }
  - deal: tables.limits.shared
    from: tokens
    to: each player
    leaves: { min: 30 }
    because: the best Scenario Tests must leave tokens for Leads

rules:
  - assert: tables.limits.test == 5 && tables.limits.shared == 6 && tables.limits.rating == 3
    because: the author's numbers are 5 dice, 6 after a Share, and a Rating of at most 3
  - assert: >-
      tables.pegging["Scenario Test"].startsWith(
        "Roll " + string(tables.limits.test) + " dice, or " + string(tables.limits.shared) + " ")
    because: the board gives the same numbers as the rulebook
  - every: card.end in boards.board.tracks[0].spaces
    in: missions
    because: each End of Mission total is on the board
  - covers: { scenarios: { from: scenarios } }
    in: missions
    times: { min: 1 }
    because: each Scenario is used by some Mission
  - assert: boards.board.tracks[0].lanes >= players
    because: every player needs a lane
