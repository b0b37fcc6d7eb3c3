text-decoration:
  column: [{ text: "Under **two** {coin} lines, and on to the next", text-decoration: underline }, { text: Struck out, text-decoration: line-through }]
font-feature-settings:
  column: [{ text: Plain 1190 }, { text: Small Caps, font-feature-settings: smcp }, { text: Old 1190, font-feature-settings: onum }, { text: Even 1190, font-feature-settings: tnum }]
hyphens: { text: Extraordinarily uncharacteristic transformations notwithstanding, hyphens: auto, text-align: justify }
reminders: { text: No keywords here, reminders: always }
