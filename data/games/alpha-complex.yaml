title: Alpha Complex Blues
description: >-
  The Computer loves you, and has a few small jobs that need doing. Steer your expendable clones through lasers and
  sludge, order your rivals' clones about, and be watching when they turn out to be traitors.
credit: >-
  A game by Kreitler, from the Game Design Showdown of May 2006. The setting is Paranoia, which the author credits to
  West End Games. The cards beyond the author's samples, the maps and the house rulings were written by a model and
  have not been played by people.
license: The author gave no terms. This is an unofficial, non-commercial fan mock-up, with credit.
version: "1.0"
smart-quotes: true
players: 2-4
# No seat is red, silver or gold, since those are the colours of Upgrades.
seats: [Blue, Green, Orange, Purple]
color: teal
icon: computer
templates: { cover: alpha-complex/cover, rulebook: alpha-complex/rulebook }

colors:
  ink: "#1e2a30"
  paper: "#fffaec"
  teal: "#0f6b6b"
  screen: "#dcf4e4"
  hazard: "#ffcf24"
  # A template finds a group's colour, and a society's, by its name.
  offense: "#7a3b12"
  defense: "#23578f"
  special: "#0f6b6b"
  red: "#c62f2a"
  silver: "#b9c2cb"
  gold: "#ecb82e"
  corpore-metal: "#35607d"
  purge: "#bf4210"
  psion: "#7a3aa0"
  blue: "#1f66b8"
  green: "#25793f"
  orange: "#bd5a08"
  purple: "#83399c"

fonts:
  heading:
    regular: ../fonts/alpha-complex/RussoOne_400Regular.ttf
    # The face is heavy already, so bold uses the same file and is not thickened.
    bold: ../fonts/alpha-complex/RussoOne_400Regular.ttf
  terminal:
    regular: ../fonts/alpha-complex/ShareTechMono_400Regular.ttf

icons:
  computer: ../art/alpha-complex/computer.svg
  watch: game-icons:eye-target
  use: game-icons:button-finger
  damage: game-icons:broken-heart
  point: game-icons:round-star
  file: game-icons:full-folder
  ralph: game-icons:battle-mech
  # Categories of Upgrade
  offense: game-icons:crosshair
  defense: game-icons:checked-shield
  special: game-icons:atom
  # Secret societies
  corpore-metal: { icon: game-icons:vintage-robot, color: corpore-metal }
  purge: { icon: game-icons:unlit-bomb, color: purge }
  psion: { icon: game-icons:brain, color: psion }
  # Squares
  kiosk: game-icons:vending-machine
  laser: game-icons:laser-warning
  waste: game-icons:biohazard
  lift: game-icons:elevator
  terminal: ../art/alpha-complex/computer.svg
  archive: game-icons:full-folder
  tube: game-icons:warp-pipe
  belt: ../art/alpha-complex/arrow.svg
  vat: game-icons:chemical-tank
  cabinet: ../art/alpha-complex/cabinet.svg

styles:
  term: { color: teal }
  computer-voice: { color: teal, font-family: terminal }
  corpore-metal-name: { color: corpore-metal, font-weight: bold }
  purge-name: { color: purge, font-weight: bold }
  psion-name: { color: psion, font-weight: bold }

# These words are coloured wherever they print, and make the rulebook's glossary.
keywords:
  Blast:
    text: Pick a square in range. Attack every target on it or next to it, even the attacker.
    style: term
    also: [blast]
  Clear line:
    text: A row, column or diagonal that crosses no wall or machinery, and no corner that either touches.
    style: term
    also: [clear line, clear lines]
  Full distance:
    text: "The most that an agent moves in the Move phase: {value tables.limits.move} squares."
    style: term
    also: [full distance]
  Next to: { text: One square away in a clear line., style: term, also: [next to] }
  Pull: { text: Move it straight towards the puller., style: term, also: [pull] }
  Push: { text: Move it straight away from the attacker., style: term, also: [push] }
  Treason:
    text: Using a power-up on a square that a rival's agent Watches.
    style: term
    also: [treason]
  Use: { text: Turn the pawn to its pale side and carry out one of its cards., style: term, also: [Uses, Used, Using] }
  Vaporised:
    text: The agent loses its cards and its damage, and waits off the board as a new clone.
    style: term
    also: [vaporised]
  Watch:
    text: Turn the pawn to its solid side. It sees {value tables.limits.watch} squares along every clear line.
    style: term
    also: [Watches, Watching]
  Corpore Metal: { text: "{corpore-metal} The secret society that prefers robots.", style: corpore-metal-name }
  PURGE: { text: "{purge} The secret society that blows things up.", style: purge-name }
  Psion: { text: "{psion} The secret society of mutants.", style: psion-name }

tables:
  # The boards and the rulebook take their names from here.
  boards:
    security: Security Central
    vats: Food Vats
    dump: Waste Dump
    records: Hall of Records
    log: Shift Log
  # The rulebook, the components and the rules below all read these numbers.
  limits: { hand: 4, play: 4, move: 3, watch: 3, hit-points: 3, treason: 1, upgrades: 2, power-ups: 2, rounds: 10, ralph: 15 }
  # Cards at the start: Directives for each Director, and Upgrades for each new clone.
  deal: { directives: 2, upgrades: 1 }
  # Damage from a laser and from waste, and the length of a belt ride.
  floor: { laser: 1, waste: 1, belt: 3 }
  # An organiser has one of these boxes for each hit point.
  health: [Fine, Still fine, Replaced]
  # A scenario's squares are printed on the boards. The rules below measure `steps`, the way to score on one board,
  # and `short-cut`, the least that it takes by way of the other.
  scenarios:
    chase: { agents: 3, crowded: 2, charge: 4, damage: 1, fuse: 1, hit: 1, last-blow: 2 }
    paperwork: { agents: 3, reward: 3, goal: 9, steps: &errand 15, short-cut: &short-cut 13 }
    inspection: { agents: 4, home: 1, away: 2, goal: 10, steps: &post 9 }
  # Stars go with each colour, and an emblem with each seat, so that a greyscale print still plays.
  grades: { Red: 1, Silver: 2, Gold: 3 }
  emblems:
    Blue: game-icons:water-drop
    Green: game-icons:three-leaves
    Orange: game-icons:sun
    Purple: game-icons:moon
  timings:
    Now: As you play it
    Move: In your Move phase
    Act: In your Act phase
    Lasting: Until your next turn
  societies:
    corpore-metal: { motto: Robots are best }
    purge: { motto: Blow it all up }
    psion: { motto: Think quietly }
  squares:
    - { name: Kiosk, icon: kiosk, effect: "End a move here: draw an Upgrade." }
    - { name: Symbol, icon: psion, effect: "End the turn on {corpore-metal}, {purge} or {psion}: draw that society's power-up." }
    - { name: Laser, icon: laser, effect: "Stop here: take {value tables.floor.laser} damage." }
    - { name: Waste, icon: waste, effect: "Enter it: take {value tables.floor.waste} damage." }
    - { name: Belt, icon: belt, effect: "End a move here: ride {plural tables.floor.belt: # square | # squares} along it." }
    - { name: Tube, icon: tube, effect: It is 1 step from every other tube. }
    - { name: Machinery, icon: vat, effect: "Vats and cabinets block moves and lines, as walls do." }
    - { name: Lift, icon: lift, effect: Agents enter here. None may stop on it. }
    - { name: Terminal, icon: terminal, effect: "Like an {archive} archive, plain floor unless the scenario says more." }
  # The Computer signs each page of the rulebook with the next of these.
  cheer:
    - Reading these rules is voluntary, and has been noted.
    - The floor is perfectly safe. Please keep off it.
    - Your equipment has been tested. You are the test.
    - A good neighbour is a good witness.
    - No clone has ever complained twice.
    - The errand is simple. Any difficulty is yours.
    - This page contains no errors. Report them at once.

contents:
  directives: 30
  desk-cards: 4
  upgrades: 36
  corpore-metal: 12
  purge: 12
  psion: 12
  organisers: 16
  pawns: 16
  ralph: 1
  damage: 32
  points: 36
  markers: 14
  shift-log: 1
  security-central: 1
  waste-dump: 1
  food-vats: 1
  hall-of-records: 1

supplies:
  six-sided die: 1

# The largest scenario, which has four agents a player.
setup:
  - { deal: tables.scenarios.inspection.agents, from: pawns, to: each player, leaves: 0 }
  - { deal: tables.scenarios.inspection.agents, from: organisers, to: each player, leaves: 0 }
  - { deal: 1, from: desk-cards, to: each player }
  - { deal: tables.scenarios.inspection.agents * tables.deal.upgrades, from: upgrades, to: each player }
  - { deal: tables.deal.directives, from: directives, to: each player }

rules:
  - in: &boards [security-central, waste-dump, food-vats, hall-of-records]
    covers: { society: { from: societies } }
    where: cell.kind == "symbol" && !has(cell.sealed)
    times: { min: 1 }
    because: each society's symbol is on some board, outside the sealed compartments
  - in: *boards
    count: 1
    where: cell.kind == "lift"
    per: component
    because: each board has one lift, which carries its name
  - in: *boards
    count: 1
    where: cell.kind == "terminal"
    per: component
    because: each board has one terminal

  # The author's numbers and sample cards.
  - assert: cel.bind(n, tables.limits, [n.hand, n.play, n.move, n.watch, n.hit_points, n.treason] == [4, 4, 3, 3, 3, 1])
    because: the author has 4 Directives held or played, 3 squares moved or Watched, 3 hit points, and 1 point for a traitor
  - assert: tables.deal.upgrades == 1
    because: the author starts each agent with one Upgrade
  - assert: >-
      kit.directives.exists(d, d.name == "Infantry Wellness Program" && d.group == "Offense" && d.timing == "Move"
        && d.text == "Each must move its full distance.")
    because: the author's Infantry Wellness Program makes carriers of Offense take a full move
  - assert: >-
      kit.directives.exists(d, d.name == "Red Squad Maintenance Review" && d.group == "Red" && d.timing == "Act"
        && d.text.startsWith("Each must Use one of its red Upgrades"))
    because: the author's Red Squad Maintenance Review makes carriers of red Upgrades Use them
  - assert: kit.upgrades.exists(u, u.name == "Armor" && u.mode == "Always on")
    because: the author's Armor is always on
  - assert: >-
      tables.scenarios.all(s, tables.scenarios[s].agents in range(2, 4)) && tables.scenarios.chase.crowded in range(2, 4)
    because: the author gives each Director 2 to 4 agents

  # Each scenario's boards lie as its picture in the rulebook has them.
  - connected: true
    boards: [security-central, food-vats]
    because: the boards of Runaway Ralph are one floor

  # The Missing Paperwork. Every seat has the same lifts and archives, and passing through is enough, so none is shut out.
  - connected: true
    boards: &paperwork [hall-of-records, waste-dump]
    where: &unsealed "!has(cell.sealed)"
    because: the boards of The Missing Paperwork are one floor
  - in: [hall-of-records, waste-dump]
    covers: { number: { expr: "range(1, tables.scenarios.paperwork.agents)" } }
    where: cell.kind == "archive" && !cell.blocks
    because: each agent has an open archive of its number
  - tour: *errand
    boards: *paperwork
    jumps: &tubes cell.kind == "tube"
    from: cell.kind == "lift" && cell.component == "hall-of-records"
    through: cell.kind == "archive" && cell.component == "hall-of-records"
    to: cell.kind == "terminal" && cell.component == "hall-of-records"
    per: number
    because: &fetch every File is as many steps from lift to terminal as the scenario says, by any tube or board
  - tour: *errand
    boards: *paperwork
    jumps: *tubes
    from: cell.kind == "lift" && cell.component == "waste-dump"
    through: cell.kind == "archive" && cell.component == "waste-dump"
    to: cell.kind == "terminal" && cell.component == "waste-dump"
    per: number
    because: *fetch
  - tour: { min: *short-cut, max: *errand }
    boards: *paperwork
    jumps: *tubes
    from: &lift cell.kind == "lift"
    through: cell.kind == "archive"
    to: &terminal cell.kind == "terminal"
    per: number
    because: &no-saving the other board's lift or terminal saves no agent a move
  - { tour: *short-cut, boards: *paperwork, jumps: *tubes, from: *lift, through: cell.kind == "archive" && cell.number == 2, to: *terminal, because: the short cut is by archive 2 }
  - assert: cel.bind(s, tables.scenarios.paperwork, ceil(s.short_cut / tables.limits.move) == ceil(s.steps / tables.limits.move))
    because: *no-saving
  - assert: cel.bind(s, tables.scenarios.paperwork, s.goal <= s.agents * s.reward)
    because: one File for each agent is enough to end The Missing Paperwork
  - assert: 2 * ceil(tables.scenarios.paperwork.steps / tables.limits.move) <= tables.limits.rounds
    because: there is time to fetch a File again after losing one
  - assert: size(kit.markers.filter(m, m.name == "File")) >= players * tables.scenarios.paperwork.agents
    because: every agent can carry a File at once

  # Surprise Inspection. Each seat has a board of its own.
  - connected: true
    boards: &inspection
      - [&first { board: security-central, turn: 270 }, hall-of-records]
      - [{ board: waste-dump, turn: 180 }, &third { board: food-vats, turn: 90 }]
    where: *unsealed
    because: &floor the boards of Surprise Inspection are one floor, however many play
  - { connected: true, boards: [[*first, hall-of-records], [., *third]], because: *floor }
  - { connected: true, boards: [*first, hall-of-records], because: *floor }
  - distance: *post
    boards: *inspection
    jumps: *tubes
    from: *lift
    to: *terminal
    per: component
    because: &commute every seat is equally far from its own terminal, by a way that is free of waste
  - distance: *post
    boards: *inspection
    jumps: *tubes
    from: *lift
    to: *terminal
    per: id
    because: no rival's terminal is nearer to a lift than its own
  - { in: food-vats, distance: *post, from: *lift, to: *terminal, avoid: &waste cell.kind == "waste", because: *commute }
  - { in: waste-dump, distance: *post, from: *lift, to: *terminal, avoid: *waste, because: *commute }
  - in: *boards
    every: cell.id == "b11"
    where: *lift
    because: the four lifts meet in the middle, equally far apart
  # Three moves of three steps go round all four.
  - tour: 9
    boards: *inspection
    from: *lift
    through: *lift
    per: id
    because: each lift is one move from the next
  # An agent scores from the turn after it arrives. A neighbour's lift is one more move away.
  - assert: >-
      cel.bind(s, tables.scenarios.inspection, cel.bind(turns, tables.limits.rounds - ceil(s.steps / tables.limits.move),
        s.goal > turns * s.home && s.goal <= turns * s.home + (turns - 1) * s.away))
    because: the goal of Surprise Inspection needs a rival's terminal, and one is enough

  - assert: >-
      [kit.security_central, kit.food_vats, kit.hall_of_records].all(board,
        size(board.filter(c, c.kind == "waste")) < size(kit.waste_dump.filter(c, c.kind == "waste")))
    because: the Waste Dump has the most waste
  - assert: >-
      [kit.security_central, kit.food_vats, kit.hall_of_records].all(board,
        size(board.filter(c, c.society == "psion")) < size(kit.waste_dump.filter(c, c.society == "psion")))
    because: the Waste Dump has the most Psion symbols

  - assert: tables.grades.map(g, tables.grades[g]) == range(1, size(tables.grades))
    because: each colour has one more star than the last
  - assert: seats.all(seat, seat in tables.emblems)
    because: each seat has an emblem
  - in: directives
    every: kit.upgrades.exists(u, card.group in [u.category, u.colour])
    because: every Directive targets a group that exists
  - assert: kit.upgrades.all(u, [u.category, u.colour].all(group, kit.directives.exists(d, d.group == group)))
    because: every group is targeted by some Directive

  - in: &societies [corpore-metal, purge, psion]
    count: 4
    per: [component, rank]
    because: each society has four power-ups of each rank
  - in: *societies
    every: card.damage == card.rank
    where: has(card.damage)
    because: a power-up that attacks does damage equal to its rank

  - assert: tables.deal.directives < tables.limits.hand
    because: nobody has to discard on the first turn
  - assert: size(tables.health) == tables.limits.hit_points
    because: an organiser has a box for each hit point
  - in: organisers
    matches: pawns
    by: [seat, number]
    because: each pawn has an organiser
  - assert: size(kit.upgrades) > size(kit.pawns) * tables.limits.upgrades
    because: a kiosk has a card to give even when every agent is fully laden
  - assert: size(kit.damage) >= size(kit.pawns) * (tables.limits.hit_points - 1)
    because: every agent can be one hit from death at once
