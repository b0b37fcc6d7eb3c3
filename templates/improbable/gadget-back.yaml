use: improbable/burst-back
with: { sign: "game-icons:swiss-army-knife", tint: teal, words: Gadget }
font-size: 24pt
