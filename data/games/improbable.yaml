title: "Mission: Improbable"
description: >-
  The plan is absurd, the fuse is lit, and you are the best that could be found. Pass Challenges as a team, or
  everybody loses. Pass more of them than your friends, and the glory is yours.
credit: >-
  A game by Scurra, from the Game Design Showdown of May 2006. The cards beyond the author's samples, and the house
  rulings, were written by a model and have not been played by people.
license: The author gave no terms. This is a non-commercial playtest mock-up, with credit.
version: "1.0"
players: 2-5
color: rust
icon: game-icons:sparky-bomb
templates: { cover: improbable/cover, rulebook: improbable/page }
smart-quotes: true

colors:
  ink: "#1c1a1b"
  paper: "#fffbf0"
  cream: "#f8efd8"
  orange: "#ec6a23"
  teal: "#1f9a96"
  mustard: "#eeb32e"
  smoke: "#a9a394"
  # Darker shades, for small text.
  rust: "#b8440e"
  petrol: "#0e6563"

fonts:
  heading:
    regular: ../fonts/improbable/LondrinaSolid-Regular.ttf
    # The face is heavy already, so bold uses the same file and is not thickened.
    bold: ../fonts/improbable/LondrinaSolid-Regular.ttf

icons:
  stamina: game-icons:biceps
  speed: game-icons:run
  dexterity: game-icons:hand
  verbal: game-icons:chat-bubble
  visual: ../art/improbable/eye.svg
  # The set marks
  baccarat: game-icons:spades
  snowblind: game-icons:snowflake-2
  brimstone: ../art/improbable/volcano.svg

styles:
  term: { color: petrol, font-weight: bold }
  step: { color: rust, font-family: heading, font-size: 115%, letter-spacing: 0.3pt }

# Each is picked out wherever it is printed, and has an entry in the rulebook's glossary.
keywords:
  Match: { style: term, also: [match, matches, matching], text: Two cards match if they show an attribute in common. }
  Peek: { style: term, also: [peek, peeks], text: "Look at a stack’s top card, and put it back." }
  Reorder:
    style: term
    also: [reorder, reorders]
    text: >-
      Look at the top {value tables.limits.reorder} cards of a stack, or all if it has fewer, and put them back in any
      order. This may move an Objective, but does not reach it.
  Reserve: { style: term, text: "The box for a die that no attribute has room for. It pays losses, and is never tested." }
  Skip: { style: term, also: [skip], text: "Turn up no card in this Team phase, but pass the marker on." }
  Spent: { style: term, also: [spent], text: "A Gadget in the discards, except one just used." }
  Task: { style: term, also: [Tasks], text: "A Challenge that shows {game-icons:clapperboard} in place of dice. Do it for real." }

tables:
  attributes: [Stamina, Speed, Dexterity, Verbal, Visual]
  # The cards, the rulebook and the rules below all read these numbers.
  limits:
    points: 15 # to spread over a player's dice
    top: 6 # the most on one die
    rolling: 4 # dice kept for rolling
    stacks: 5
    hand: 3
    goal: 3 # Objectives to reach
    reorder: 3 # cards
  rest: { gain: 2, up-to: 4 }
  # The dice that a discarded card takes off a roll.
  removes: { challenge: 1, gadget: 2 }
  # The Agent of the rulebook's example.
  example: { speed: 3, dexterity: 5, roll: [2, 5] }
  # A player takes 3 dice, and one more for each player short of five.
  teams:
    - { players: 2, dice: 6, spread: "4, 3, 3, 2, 1; Reserve 2" }
    - { players: 3, dice: 5, spread: "5, 4, 3, 2, 1" }
    - { players: 4, dice: 4, spread: "5, 4, 3, 3" }
    - { players: 5, dice: 3, spread: "6, 5, 4" }
  # `par` is the fails allowed for 2 to 5 players. Small teams tire sooner, and blanks make a mission longer.
  sets:
    Baccarat: { mark: "{baccarat}", where: A casino, real: 5, tint: orange, par: [8, 4, 3, 2] }
    Snowblind: { mark: "{snowblind}", where: An Alpine express, real: 4, tint: teal, par: [9, 4, 3, 2] }
    Brimstone: { mark: "{brimstone}", where: A volcano lair, real: 3, tint: mustard, par: [11, 5, 3, 2] }
  # A Challenge's grade is printed at its foot, and colours its picture.
  grades:
    Routine: teal
    Risky: mustard
    Improbable: orange
    Task: smoke

contents:
  challenges: 45
  specials: 30
  objectives: 15
  characters: 5
  reference: 4
  gadgets: 18
  agent: 1

supplies:
  six-sided dice: 20
  watch that shows seconds: 1
  pencil and scrap of paper: 1

# One mission. The sets are all of a size, so the first stands for any.
setup:
  - { deal: 1, from: characters, to: each player }
  - { deal: 1, from: agent, to: the first Agent }
  - { deal: all, from: gadgets, where: card.set == "Baccarat", to: the team }
  - { deal: all, from: challenges, to: the stacks }
  - { deal: all, from: specials, where: card.set == "Baccarat", to: the stacks }
  - { deal: tables.limits.stacks, from: objectives, where: card.set == "Baccarat", to: the foot of the stacks }

rules:
  - assert: >-
      tables.limits.points == 15 && tables.limits.top == 6 && supplies.six_sided_dice == 20 &&
      tables.limits.rolling == 4 && tables.limits.stacks == 5 && tables.limits.hand == 3 && tables.limits.goal == 3
    because: the author's numbers are 15 points, 6 on a die, 20 dice, 4 at most to roll, 5 stacks, a hand of 3 and 3 Objectives

  - assert: tables.rest.gain == 2 && tables.rest.up_to == 4
    because: the author's rest adds 2 to an attribute of 4 or less

  - assert: tables.removes.challenge == 1 && tables.removes.gadget == 2 && tables.limits.reorder == 3
    because: the author's Challenge removes 1 die, and a Gadget removes 2 and reorders 3 cards

  - assert: tables.attributes == ["Stamina", "Speed", "Dexterity", "Verbal", "Visual"]
    because: the attributes are the author's five

  - in: teams
    every: tables.limits.points in range(row.dice, tables.limits.top * row.dice)
    because: a player's points must fit on their dice, at 1 to 6 each

  - in: teams
    every: >-
      cel.bind(dice, row.spread.split("; Reserve ").join(", ").split(", ").map(die, int(die)),
        size(dice) == row.dice && dice.sum() == tables.limits.points && dice.all(die, die in range(1, tables.limits.top)))
    because: a first spread uses all of a player's dice and points

  - assert: tables.teams.exists_one(team, team.players == players)
    because: each size of team has its row

  - in: teams
    every: row.spread.contains("Reserve") == (row.dice > size(tables.attributes)) && row.spread.contains("Reserve") == (row.players == 2)
    because: only a team of two has a die for the Reserve, as the characters and the rulebook say

  - in: [challenges, specials]
    where: has(card.dice)
    every: card.dice in range(1, tables.limits.rolling)
    because: a dice Challenge uses 1 to 4 dice

  - in: [challenges, specials]
    every: size(card.tests.distinct()) == size(card.tests) && card.tests.all(a, a in tables.attributes)
    because: a Challenge tests known attributes, each once

  - in: [challenges, specials]
    where: has(card.dice)
    every: cel.bind(p, rollAtMost(3 * size(card.tests), card.dice), p > 0 && p < 1)
    because: no dice Challenge is certain or hopeless for a character with 3 in each tested attribute

  - in: teams
    every: row.players * row.dice + tables.limits.rolling <= supplies.six_sided_dice
    because: everyone's attribute dice, and 4 to roll, must come out of the 20

  - in: teams
    every: row.dice == 3 + (5 - row.players)
    because: a player takes 3 dice, and one more for each player short of five

  - assert: >-
      players <= tables.limits.stacks && tables.sets.all(set,
        cel.bind(stack, (size(kit.challenges) + size(kit.specials.filter(c, c.set == set))) / tables.limits.stacks,
          stack == floor(stack) && stack > tables.limits.hand))
    because: the stacks deal evenly, and none is empty once each player has taken a hand from a different one

  - assert: tables.sets.all(set, size(kit.objectives.filter(o, o.set == set && has(o.slack))) == tables.sets[set].real)
    because: the sets have 5, 4 and 3 real Objectives

  - assert: tables.sets.all(set, tables.sets[set].mark == "{" + set.lowerAscii() + "}")
    because: the rulebook shows each set with the mark that its cards have

  - in: [challenges, specials, gadgets, objectives]
    every: >-
      cel.bind(words, [card.?text.orValue(""), card.?pass.orValue(""), card.?fail.orValue("")].join(" "),
        words.split("{").all(part, !part.contains("}") ||
          tables.attributes.exists(a, part.startsWith(a.lowerAscii() + "} " + a))) &&
        !words.matches("(?i:gain|lose)s? [0-9] [A-Z]"))
    because: an attribute's icon is followed by its own name, and no name stands without its icon

  - assert: tables.teams.map(team, team.players) == range(2, size(tables.teams) + 1)
    because: an Objective labels its fail limits from two players upwards

  - assert: >-
      tables.sets.all(set, cel.bind(par, tables.sets[set].par, range(1, size(par) - 1).all(i, par[i] <= par[i - 1])))
    because: a larger team is allowed no more fails than a smaller one
