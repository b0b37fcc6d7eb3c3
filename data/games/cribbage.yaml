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
smart-quotes: true
# The Game Master has no lane, and so is not counted.
players: 2-4
seats: [Spades, Hearts, Clubs, Diamonds]
color: bottle
icon: game-icons:poker-hand
templates: { cover: cribbage/cover, rulebook: cribbage/rulebook }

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

styles:
  term: { color: claret }
  skill: { color: bottle, font-weight: bold }
  speech: { color: walnut, font-style: italic }

# These words are marked wherever they print, and make the rulebook's glossary.
keywords:
  Aspect:
    text: A telling phrase about an agent, which adds dice when Exploited.
    style: term
    also: [Aspects]
  Drain:
    text: Move tokens from a pool to the Kitty.
    style: term
    also: [drain, drains, drained]
  Exploit:
    text: Narrate an Aspect into a Skill Test, for more dice.
    style: term
    also: [Exploits, Exploited, Exploiting]
  Kitty: { text: The tokens drained in this Scenario. Its winner pegs them; then they become Experience., style: term }
  Lead:
    text: A Solitary Skill Test on a Scenario's card, which can be followed once.
    style: term
    also: [Leads]
  Negative Aspect:
    text: "A weakness that any opponent may Exploit for {plural tables.dice.negative: # die | # dice}."
    style: term
    also: [Negative Aspects]
  Rating: { text: "An Aspect's Strength (its dice) and Known (how many others know of it).", style: term }
  Success:
    text: A die that shows {value tables.wording.success}. It is always pegged.
    style: term
    also: [Successes]
  Charm: { text: "{charm} A Skill. {value tables.skills.charm.covers}.", style: skill }
  Force: { text: "{force} A Skill. {value tables.skills.force.covers}.", style: skill }
  Insight: { text: "{insight} A Skill. {value tables.skills.insight.covers}.", style: skill }
  Speed: { text: "{speed} A Skill. {value tables.skills.speed.covers}.", style: skill }
  Stealth: { text: "{stealth} A Skill. {value tables.skills.stealth.covers}.", style: skill }
  Tech: { text: "{tech} A Skill. {value tables.skills.tech.covers}.", style: skill }

# The cards, the board, the Dossier and the rulebook all read their numbers from here.
tables:
  limits:
    test: 5 # dice in a Scenario Test
    shared: 6 # dice after sharing a Kitty
    rating: 3 # the most that a deal adds to a Rating
    tie: 1 # tokens drained by a tie
  dice:
    success: [5, 6]
    most: 8 # in any Test
    skill: 6 # the most in a Skill
    negative: 1 # added for an opponent's Negative Aspect
    personal: 1 # added for an Aspect about the opponent
  # A new agent's Skills, and the Rating of the Corporation's Aspect.
  start: { skills: [4, 4, 3, 3, 2, 2], strength: 2, known: 0 }
  # Those lists, as they read in a sentence.
  wording:
    success: '{calc tables.dice.success.join(" or ")}'
    skills: '{calc tables.start.skills.join(", ")}'
    best: "{calc max(tables.start.skills)}"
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
    Scenario Test: >-
      Roll {value tables.limits.test} dice, or {value tables.limits.shared} after a deal. Peg each
      {value tables.wording.success}, and put as many tokens in your pool.
    Solitary Skill Test: Follow a Lead and cover it. Peg each Success, and add as many tokens to your pool.
    Opposed Skill Test: Both agents peg. Drain the loser of the difference, or the defender of {value tables.limits.tie} on a tie.
    The Winner: The last agent with a pool wins the Scenario, and pegs one hole for each token in the Kitty.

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
  - assert: supplies.six_sided_dice >= tables.dice.most
    because: there are dice for the largest Test
  - assert: tables.dice.success == range(min(tables.dice.success), 6)
    because: a Success is any face from some number up to 6
  - assert: size(tables.start.skills) == size(tables.skills)
    because: a new agent has dice in every Skill
  - assert: max(tables.start.skills) < tables.dice.skill && tables.dice.skill < tables.dice.most
    because: every Skill can be raised, and the highest can still gain from an Aspect
  - assert: tables.start.strength + tables.start.known <= tables.limits.rating
    because: a Corporation's Aspect is no better than one from a deal
  - assert: tables.limits.tie >= 1
    because: every challenge drains a pool, so every Scenario ends
  - every: card.skills.all(skill, tables.skills.exists(s, s.name == skill))
    in: scenarios
    because: each Lead names a Skill
  - assert: 2 * size(kit.missions.filter(m, m.end in boards.board.tracks[0].marks)) >= size(kit.missions)
    because: the board marks the End of Mission that at least half of the Missions use
  - every: card.end in boards.board.tracks[0].spaces
    in: missions
    because: each End of Mission total is on the board
  - covers: { scenarios: { from: scenarios } }
    in: missions
    times: { min: 1 }
    because: each Scenario is used by some Mission
  - assert: boards.board.tracks[0].lanes >= players
    because: every player needs a lane
