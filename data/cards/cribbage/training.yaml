title: Special Training
size: mini-american
template: cribbage/training
back: cribbage/training-back
color: walnut
icon: game-icons:diploma

fields:
  cost: integer
  icon: icon
  text: text

rules:
  - covers: { cost: [4, 7, 10] }
    times: 4
    because: a share of a Kitty buys a knack (4), two shares an edge (7), and a whole large Kitty a way to turn a Scenario (10)

cards:
  - name: Lip Reading
    cost: 4
    icon: game-icons:lips
    text: When you follow a Lead, you may reroll one die.

  - name: Forgery
    cost: 4
    icon: game-icons:quill-ink
    text: Once a Mission, follow a Lead that is already covered.

  - name: Contract Law
    cost: 4
    icon: game-icons:scroll-quill
    text: When you ask for a Share and get none, you take no Negative Aspect.

  - name: Advance Work
    cost: 4
    icon: game-icons:treasure-map
    text: Roll 1 more die in every Scenario Test.

  - name: Judo
    cost: 7
    icon: game-icons:kimono
    text: When you win as the defender, drain 1 more.

  - name: Deep Cover
    cost: 7
    icon: game-icons:double-face-mask
    text: Rivals add 1 die fewer when they Exploit your Aspects, Negative or not.

  - name: Pickpocketing
    cost: 7
    icon: game-icons:snatch
    text: Once a Scenario, when you drain a pool, add 1 token from the supply to yours.

  - name: Creative Accounts
    cost: 7
    icon: game-icons:abacus
    text: Whenever another agent pegs the Kitty, peg 2 holes after them.

  - name: Escapology
    cost: 10
    icon: game-icons:handcuffs
    text: Once a Scenario, when a drain would empty your pool, keep 1 token.

  - name: Improvisation
    cost: 10
    icon: game-icons:swiss-army-knife
    text: Once a Scenario, defend with any Skill you like.

  - name: Interrogation
    cost: 10
    icon: game-icons:desk-lamp
    text: Once a Scenario, make the rival in your Test reroll up to two dice.

  - name: Sleeper Network
    cost: 10
    icon: game-icons:rotary-phone
    text: Once a Mission, take another turn straight after your own, with 3 more dice.
