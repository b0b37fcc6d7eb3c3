title: Reference card
size: tarot
template: cribbage/reference
back: cribbage/reference-back

fields:
  negotiation: { type: object, additionalProperties: { type: string } }
  scenario: { type: object, additionalProperties: { type: string } }

cards:
  - name: Negotiate a Share
    negotiation:
      Offer: From the winner's left, each rival may offer an **Aspect** or a **Rating** for their own agent, new or a rise.
      Answer: The winner says no, or supplies the missing half. A Rating adds at most {value tables.limits.rating} in all to **Strength** and **Known**.
      Last word: The one who offered says yes or no. A deal goes on their Dossier, and on those of the agents who know, the winner first.
      No deal: The one who offered takes a **Negative Aspect**, whichever side said no.
      Split: The winner and all who struck a deal share the Kitty evenly as **Experience**, with the remainder to the winner.
      Reward: If there was a deal, all who shared roll **{value tables.limits.shared} dice** in the next Scenario Test.
    scenario:
      Scenario Test: Everyone rolls **{value tables.limits.test} dice**, again if they fail. Each **{value tables.wording.success}** is a Success. Peg it, narrate it, and add a token to your pool.
      Take turns: The agent furthest behind starts. Follow a Lead, or challenge.
      Follow a Lead: "**Solitary Skill Test.** Roll its Skill and cover it. Peg each Success and add it to your pool."
      Challenge: "**Opposed Skill Test.** Name a rival and a Skill other than your last. Both roll and peg. Drain the difference from the loser to the Kitty. A tie drains the defender of {value tables.limits.tie}."
      Win: The last agent with a pool pegs the Kitty, hears offers, and picks the next Scenario.
