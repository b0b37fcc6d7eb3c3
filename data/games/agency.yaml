title: Agency
description: >-
  Two gods duel through their agents. Every champion stands in plain sight, and each beats some and bows to others, by
  element or by agent. The duel is in guessing which one your rival will send.
credit: >-
  A game by the author of Agency (bayd.ren/projects/agency). The cards beyond the author's samples, and the house
  rulings, were written by a model and have not been played by people.
license: >-
  The author keeps all rights, and allows a mock-up to play with friends, with credit and for no commercial use.
  Sharing or adapting it needs the author's permission.
version: "1.0"
players: 2
seats: [Red, Blue]
color: red
icon: game-icons:yin-yang
templates: { cover: agency/cover, rulebook: agency/page }
smart-quotes: true

colors:
  paper: "#fdfaf2"
  ink: "#211d1c"
  wash: "#6b625a"
  # A colour named after a seat is that seat's colour.
  red: "#a8232b"
  blue: "#24407e"
  # Templates find an element's colour, icon and picture by its name.
  wood: "#35753c"
  earth: "#946412"
  water: "#146c94"
  fire: "#c8431a"
  metal: "#5f6478"

fonts:
  heading:
    regular: ../fonts/agency/KaushanScript-Regular.ttf
    # The face is heavy already, so bold uses the same file and is not thickened.
    bold: ../fonts/agency/KaushanScript-Regular.ttf
  # Holds only the characters of the table `calligraphy`.
  brush:
    regular: ../fonts/agency/MaShanZheng-Subset.ttf

icons:
  wood: game-icons:ginkgo-leaf
  earth: game-icons:peaks
  water: game-icons:water-drop
  fire: game-icons:flame
  metal: game-icons:anvil
  beast: game-icons:paw-print
  angel: game-icons:liberty-wing
  wizard: game-icons:pointy-hat
  demon: game-icons:devil-mask
  hero: game-icons:crossed-swords
  clubs: game-icons:clubs
  diamonds: game-icons:diamonds
  hearts: game-icons:hearts
  spades: game-icons:spades
  # An emblem goes with each set's colour, so that a greyscale print still plays.
  red: ../art/agency/sun.svg
  blue: ../art/agency/moon.svg
  middle: game-icons:yin-yang

styles:
  step: { font-family: heading, font-size: 118%, color: red }
  wood-ink: { color: wood, font-weight: bold }
  earth-ink: { color: earth, font-weight: bold }
  water-ink: { color: water, font-weight: bold }
  fire-ink: { color: fire, font-weight: bold }
  metal-ink: { color: metal, font-weight: bold }

# An element is in its own colour wherever it is named, and an agent is bold. The glossary says what each beats.
keywords:
  Wood: { style: wood-ink, text: "{wood} An element. Beats {value tables.elements.Wood}." }
  Earth: { style: earth-ink, text: "{earth} An element. Beats {value tables.elements.Earth}." }
  Water: { style: water-ink, text: "{water} An element. Beats {value tables.elements.Water}." }
  Fire: { style: fire-ink, text: "{fire} An element. Beats {value tables.elements.Fire}." }
  Metal: { style: metal-ink, text: "{metal} An element. Beats {value tables.elements.Metal}." }
  Beast: "{beast} An agent. Beats {value tables.agents.Beast}."
  Angel: "{angel} An agent. Beats {value tables.agents.Angel}."
  Wizard: "{wizard} An agent. Beats {value tables.agents.Wizard}."
  Demon: "{demon} An agent. Beats {value tables.agents.Demon}."
  Hero: "{hero} An agent. Beats {value tables.agents.Hero}."

tables:
  # The two charts: each member, and those that it beats. Cards, reference cards and rulebook all read them.
  elements:
    Wood: [Earth, Water]
    Earth: [Water, Fire]
    Water: [Fire, Metal]
    Fire: [Metal, Wood]
    Metal: [Wood, Earth]
  agents:
    Beast: [Angel, Wizard]
    Angel: [Wizard, Demon]
    Wizard: [Demon, Hero]
    Demon: [Hero, Beast]
    Hero: [Beast, Angel]
  goals:
    points: 10
    streak: 5
  # The rest is for the eye: a name and a portrait for each champion, and a character for each word.
  cast:
    Beast:
      Wood: { name: Jade Dragon, art: sea-dragon }
      Earth: { name: Yellow Ox, art: bison }
      Water: { name: Black Tortoise, art: tortoise }
      Fire: { name: Ember Fox, art: fox }
      Metal: { name: White Tiger, art: tiger-head }
    Angel:
      Wood: { name: Herald of Spring, art: wing-cloak }
      Earth: { name: Shield of the Hills, art: winged-shield }
      Water: { name: Rain Bearer, art: holy-grail }
      Fire: { name: Dawn Seraph, art: angel-wings }
      Metal: { name: Sword of Heaven, art: winged-sword }
    Wizard:
      Wood: { name: Willow Witch, art: witch-face }
      Earth: { name: Cave Hermit, art: meditation }
      Water: { name: Mist Walker, art: robe }
      Fire: { name: Sun Caller, art: sun-priest }
      Metal: { name: Old Alchemist, art: wizard-face }
    Demon:
      Wood: { name: Thicket Imp, art: imp }
      Earth: { name: Tomb Crawler, art: gargoyle }
      Water: { name: Well Lurker, art: fish-monster }
      Fire: { name: Furnace Fiend, art: ifrit }
      Metal: { name: Iron Mask, art: oni }
    Hero:
      Wood: { name: Bamboo Archer, art: archer }
      Earth: { name: Wall Sentry, art: pikeman }
      Water: { name: River Blade, art: ninja-heroic-stance }
      Fire: { name: Blazing Heel, art: high-kick }
      Metal: { name: Bronze General, art: samurai-helmet }
  calligraphy:
    Wood: 木
    Earth: 土
    Water: 水
    Fire: 火
    Metal: 金
    Beast: 兽
    Angel: 仙
    Wizard: 巫
    Demon: 魔
    Hero: 侠

contents:
  champions: 50
  decisions: 8
  middle: 4
  references: 2
  score-track: 1
  score-markers: 2
  axis-marker: 1

setup:
  - { deal: all, from: middle, to: the middle }
  - { deal: size(kit.middle), from: decisions, to: each player, leaves: 0 }
  - { deal: size(kit.middle), from: champions, to: each player }
  - { deal: 1, from: references, to: each player }
  - { deal: 1, from: score-markers, to: each player }

rules:
  - beats: elements
    each: 2
    includes: { Fire: Metal }
    because: every pair of elements is decided one way, each beats two, and Fire beats Metal

  - beats: agents
    each: 2
    includes: { Beast: Angel }
    because: every pair of agents is decided one way, each beats two, and Beast beats Angel

  - assert: >-
      [tables.elements, tables.agents].all(chart, cel.bind(ring, chart.map(member, member),
        range(0, 4).all(i, ring[(i + 1) % 5] in chart[ring[i]] && ring[(i + 2) % 5] in chart[ring[i]])))
    because: the pentagrams show a chart in its order, with arrows from each member to the next two

  - assert: >-
      [tables.elements, tables.agents].all(chart, chart.all(member, member in tables.calligraphy)) &&
      size(tables.calligraphy.map(word, tables.calligraphy[word]).distinct()) == size(tables.calligraphy)
    because: each element and agent has a character of its own

  - assert: boards.score_track.tracks[0].spaces == range(0, tables.goals.points)
    because: the score track starts at 0, and ends on the winning score

  - assert: tables.goals.points == 10 && tables.goals.streak == 5
    because: the author's goals are 10 points, or 5 rounds running
  - assert: tables.goals.all(goal, tables.goals[goal] <= size(kit.champions) / players)
    because: a round uses up a champion, so a deck must last for as many rounds as a goal needs
  - assert: >-
      size(kit.champions) == 50 && size(kit.decisions) + size(kit.middle) == 12
    because: the author has 50 champions and 12 Decision cards
