title: StakeOut!
description: >-
  Something is about to happen in this city, and six services want to get there first. Steer the Director, lean on
  DeepThroat and tail your rivals to learn where, what and how. Then find a partner you can afford, and go in.
credit: >-
  A game by TheReluctantGeneral, from the Game Design Showdown of May 2006. The map, the cards' text
  and the house rulings were written by a model, and have not been played by people.
license: The author gave no terms. This is a non-commercial playtest mock-up, with credit.
version: "1.0"
smart-quotes: true
players: 3-6
seats: [Red, Blue, Green, Orange, Purple, Black]
color: rust
icon: game-icons:binoculars
templates: { cover: stakeout/cover, rulebook: stakeout/rulebook }

colors:
  manila: "#f4e6c0"
  kraft: "#c9a865"
  paper: "#fffcf3"
  ink: "#2b2622"
  rust: "#a5391c"
  mustard: "#8a6408"
  petrol: "#1d6470"
  olive: "#5a6823"
  walnut: "#66452a"
  amber: "#dca62c"
  flame: "#c9622a"
  # A colour named after a seat is that seat's colour.
  red: "#c0282d"
  blue: "#1f62ae"
  green: "#26793f"
  orange: "#c46206"
  purple: "#7b3f9d"
  black: "#33312f"

fonts:
  heading:
    regular: ../fonts/stakeout/SpecialElite-Regular.ttf
    # A typewriter has no bold. Naming the same file keeps its letters from being thickened.
    bold: ../fonts/stakeout/SpecialElite-Regular.ttf

icons:
  director: game-icons:tie
  deepthroat: game-icons:spy
  surveillance: game-icons:binoculars
  agent: game-icons:fedora
  technique: game-icons:brain
  associate: game-icons:person
  gadget: game-icons:cog
  location: game-icons:position-marker
  target: game-icons:crosshair
  preparation: game-icons:checklist
  alliance: game-icons:shaking-hands

styles:
  term: { text-decoration: underline }
  on-director: { color: walnut, font-weight: bold }
  on-deepthroat: { color: rust, font-weight: bold }
  on-surveillance: { color: petrol, font-weight: bold }

# These words are marked wherever they print, and make the rulebook's glossary.
keywords:
  Adjoining:
    text: A connection that ends where the pawn stands.
    style: term
    also: [adjoining]
  Ally: { text: A player who holds one of your alliance tokens., style: term, also: [ally] }
  AP: Action points. A marker that acts has as many as its position in HQ.
  Enemy: { text: Any other player who is not your ally., style: term, also: [enemy] }
  HQ order: { text: "Highest position first, then left to right.", style: term }
  Toll:
    text: The AP that it costs to cross a connection, which its stakeout markers decide.
    style: term
    also: [toll, tolls]
  Director: { text: "{director} The shared pawn that puts stakeout markers on connections.", style: on-director }
  DeepThroat: { text: "{deepthroat} The shared pawn that shows you a mission card, at its marker.", style: on-deepthroat }
  Surveillance: { text: "{surveillance} The shared pawn that shows you a card that a rival has marked.", style: on-surveillance }

# The cards, the boards and the rulebook all read their numbers from here.
tables:
  # The boards and the rulebook take their names from here.
  boards:
    city: City
    hq: Headquarters
    files: Case Files
  limits:
    tag-row: 2 # TAG cards face up
    entry: 1 # the position at which a marker enters a track
    cut: 1 # points to an ally for each token
    top: "{calc max(boards.headquarters.tracks[0].spaces)}"
    spots: "{calc boards.city.links[0].spots}"
  # AP to cross a connection: for the Director, and for an outsider when its spots are full.
  tolls: { director: 1, full: 4 }
  # An emblem goes with each seat's colour, so that a greyscale print still plays.
  services:
    Red: { codename: Fox, emblem: "game-icons:fox-head" }
    Blue: { codename: Shark, emblem: "game-icons:shark-fin" }
    Green: { codename: Gecko, emblem: "game-icons:gecko" }
    Orange: { codename: Owl, emblem: "game-icons:owl" }
    Purple: { codename: Rabbit, emblem: "game-icons:rabbit" }
    Black: { codename: Raven, emblem: "game-icons:raven" }
  districts:
    Embassy Hill: { tint: olive }
    Downtown: { tint: mustard }
    Old Town: { tint: rust }
    Docklands: { tint: petrol }
  kinds:
    Technique: { tint: rust, pattern: ../art/stakeout/rings.svg }
    Associate: { tint: olive, pattern: ../art/stakeout/line-up.svg }
    Gadget: { tint: petrol, pattern: ../art/stakeout/graph.svg }
  # The HQ cards and the HQ board both print these words, so they cannot disagree.
  actions:
    - name: Director
      tint: walnut
      move: "{value tables.tolls.director} AP a connection."
      then: For each AP left, put your marker on an adjoining connection that has none of yours.
    - name: DeepThroat
      tint: rust
      move: Pay each toll.
      then: With AP left at a mission marker, look at its card and put your marker on the card.
    - name: Surveillance
      tint: petrol
      move: Pay each toll.
      then: With AP left at an agent, look at one mission card that bears that agent's colour.
    - name: Agent
      tint: olive
      move: Pay each toll.
      then: For each AP left, remove an adjoining enemy marker. **Or** stay put and take a TAG card.
  # The five cards of a mission.
  files:
    - { name: Location, symbol: location }
    - { name: Target, symbol: target }
    - { name: Preparation 1, symbol: preparation }
    - { name: Preparation 2, symbol: preparation }
    - { name: Preparation 3, symbol: preparation }

contents:
  city: 1
  headquarters: 1
  case-files: 1
  tags: 24
  locations: 20
  targets: 12
  preparations: 12
  hq-cards: 24
  controllers: 3
  agents: 6
  mission-markers: 10
  round-markers: 12
  square-markers: 12
  alliance-tokens: 18
  stakeout-markers: 90

supplies:
  twenty-sided die (D20): 1

setup:
  - { deal: 2, from: locations, to: the case files }
  - { deal: 2, from: targets, to: the case files }
  - { deal: 6, from: preparations, to: the case files }
  - { deal: tables.limits.tag_row, from: tags, to: the TAG row }
  - { deal: 10, from: mission-markers, to: the city, leaves: 0 }
  - { deal: 3, from: controllers, to: the city, leaves: 0 }
  - { deal: 1, from: agents, to: each player, leaves: 0 }
  - { deal: 4, from: hq-cards, to: each player, leaves: 0 }
  - { deal: 2, from: round-markers, to: each player, leaves: 0 }
  - { deal: 2, from: square-markers, to: each player, leaves: 0 }
  - { deal: 3, from: alliance-tokens, to: each player, leaves: 0 }
  - { deal: 15, from: stakeout-markers, to: each player, leaves: 0 }

rules:
  - matches: city
    in: locations
    by: [name, number]
    because: each location card names one location of the map

  - every: card.points > tables.limits.cut * size(kit.alliance_tokens) / players
    in: targets
    because: whoever completes a mission scores, even with every alliance token given away

  - assert: 2 * kit.targets.map(t, t.points).max() in boards.case_files.tracks[0].spaces
    because: the score track holds the two richest targets

  - assert: >-
      [size(kit.locations), size(kit.targets), size(kit.preparations), size(kit.tags), size(kit.mission_markers)]
        == [20, 12, 12, 24, 10]
    because: the author lists 20 locations, 12 targets, 12 preparations, 24 TAG cards and 10 mission markers
  - assert: >-
      players < 6 ||
        [size(kit.agents), size(kit.hq_cards), size(kit.round_markers) + size(kit.square_markers)] == [6, 24, 24]
    because: the author lists 6 agents, 24 HQ cards and 24 HQ markers
  - assert: tables.limits.tag_row == 2
    because: the author turns up two TAG cards
  - assert: tables.tolls.director == 1 && tables.limits.entry == 1 && tables.limits.cut == 1
    because: the author has 1 AP for the Director's step, entry at position 1, and 1 point for an ally's token
  - assert: tables.tolls.full > tables.limits.spots && tables.tolls.full <= tables.limits.top
    because: a full connection costs more than any spot, but can be crossed
  - assert: seats.all(seat, seat in tables.services)
    because: each colour has a codename and an emblem
  - covers: { name: { expr: "tables.actions.map(a, a.name).filter(name, name != 'Agent')" } }
    in: controllers
    because: each shared pawn is named as its track is
  - assert: tables.files.map(f, f.symbol) == ["location", "target", "preparation", "preparation", "preparation"]
    because: a mission is a location, a target and the three preparations that the author's three TAG cards match
  - assert: size(kit.mission_markers) <= size(kit.locations)
    because: no two mission markers share a location
