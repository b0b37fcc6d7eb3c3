# The back of a reference card.
background: paper
color: ink
font-size: 7.5pt
min-font-size: 7pt
line-height: 1.1
padding: 3.5mm 4mm
justify-content: space-between
column:
  - { use: improbable/banner, background: rust, with: { words: Agent phase } }
  - text: |
      1. The Agent may **rest**: add {value tables.rest.gain} to an attribute of {value tables.rest.up-to} or less.
      2. The player on the right draws from any stack, and plays a Challenge. After a rest, it goes to the Fail pile.
      3. The Agent may discard one Challenge (**{plural tables.removes.challenge: # die | # dice}** off) and one matching Gadget (**{plural tables.removes.gadget: # die | # dice}** off).
      4. Roll **no more than** the sum of the tested attributes to pass.
  - { use: improbable/banner, background: petrol, with: { words: Team phase } }
  - text: |
      1. The Agent turns up the top card of **another** stack.
      2. Someone discards a matching card, or the team loses 1 in each attribute shown. A rested Agent pays none. If the team cannot pay, it is a fail.
      3. Pass the Agent marker clockwise.
  - justify-content: space-between
    row:
      - each: "{{@tables.attributes}}"
        align-items: center
        column:
          - { icon: "{{lower item}}", width: 5mm, height: 5mm }
          - { text: "{{item}}", font-family: heading, font-size: 8pt }
