use: improbable/burst-back
with: { sign: "{{@deck.icon}}", tint: "{{@deck.color}}", words: Character }
font-size: 30pt
