# yaml-language-server: $schema=../../../.kitpress/schemas/cards/snail-trail/moves.json
title: Moves
template: move # a file in templates/; leave this line out for the built-in look
color: leaf
icon: snail

# Every card must have these. A ? makes one optional.
fields:
  kind: [crawl, weather, mischief]
  steps: integer
  art: icon
  text: text?
  flavor: text?

cards:
  - name: Creep
    count: 5
    kind: crawl
    steps: 1
    art: game-icons:nautilus-shell
    text: If you land on {slime}, take **another turn** after this one.

  - name: Crawl
    count: 7
    kind: crawl
    steps: 2
    art: snail
    flavor: No need to rush a good salad.

  - name: Mad Dash
    count: 5
    kind: crawl
    steps: 3
    art: game-icons:snail-eyes
    flavor: Onlookers described it as movement.

  - name: Drizzle
    count: 3
    kind: weather
    steps: 2
    art: game-icons:raining
    text: "**Before you move,** put a {slime} on any empty space."

  - name: Sunshine
    count: 2
    kind: weather
    steps: 2
    art: game-icons:sun
    text: "**After you move,** dry up all the {slime} on the path."

  - name: Hedgehog
    count: 3
    kind: mischief
    steps: 1
    art: game-icons:hedgehog
    text: Another snail of your choice goes **back 2**.

  - name: Tailwind
    count: 2
    kind: mischief
    steps: 1
    art: game-icons:whirlwind
    text: If every other snail is ahead, move **5** instead.

# Change a count above and run `kitpress check` to see a rule speak up.
rules:
  - unique: name
  - every: card.steps >= 1 && card.steps <= 3
    because: slime is only worth chasing while moves are short
  - chance: { min: 90% }
    draw: 3
    where: card.kind == "crawl"
    because: nearly every opening hand should hold a plain move
