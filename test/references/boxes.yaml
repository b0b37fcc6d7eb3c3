# For each key of a box, a small card that shows it. Each is drawn in both inks, as boxes/KEY.png.
row: { row: &three [{ text: One, background: pink }, { text: Two, background: gold }, { text: Three, background: skyblue }] }
column: { column: *three }
stack: { stack: [{ background: pink }, { left: 5mm, top: 5mm, right: 5mm, bottom: 5mm, background: gold, text: On top }] }
table:
  table:
    - { font-weight: bold, background: gold, row: [{ text: "No." }, { text: Trait }] }
    - { each: "{{traits}}", border-width: 0 0 0.5pt, row: [{ text: "{{@number}}" }, { text: "{{item}}" }] }
    - row: [{ text: "{coin}" }]
columns: { columns: auto 1fr 12mm, gap: 0.5mm, table: [{ repeat: 2, row: *three }] }
if: { column: [{ if: "{{cost}}", text: Has a cost }, { if: "{{absent}}", text: Dropped }] }
unless: { column: [{ unless: "{{cost}}", text: Dropped }, { unless: "{{absent}}", text: Lacks it }] }
each: { column: [{ each: "{{traits}}", text: "{{@number}}. {{item}}" }] }
as: { column: [{ each: 4-6, as: step, text: "Step {{step}}" }] }
repeat: { gap: 1mm, row: [{ repeat: "{{cost}}", shape: diamond, width: 4mm, height: 4mm, background: crimson }] }
use: { row: [{ use: badge }, { use: badge, background: gold }] }
with: { row: [{ use: badge, with: { cost: 7 } }, { use: badge }] }
width: { column: [{ width: 12mm, text: 12mm, background: pink }, { width: 75%, text: 75%, background: gold }] }
height: { row: [{ height: 8mm, text: 8mm, background: pink }, { height: 75%, text: 75%, background: gold }] }
min-width: { row: [{ min-width: 20mm, text: A, background: pink }, { text: B, background: gold }] }
min-height: { column: [{ min-height: 12mm, text: A, background: pink }, { text: B, background: gold }] }
max-width: { column: [{ max-width: 18mm, text: Wraps before the edge, background: pink }] }
max-height: { column: [{ grow: 1, max-height: 10mm, text: Grows to 10mm, background: pink }] }
left: { stack: [{ left: 8mm, text: Left, background: pink }] }
top: { stack: [{ top: 8mm, text: Top, background: pink }] }
right: { stack: [{ right: 8mm, text: Right, background: pink }] }
bottom: { stack: [{ bottom: 8mm, text: Bottom, background: pink }] }
padding: { column: [{ padding: 1mm 2mm 6mm 8mm, text: Padded, background: pink }] }
margin: { column: [{ margin: 1mm 2mm 6mm 8mm, text: Margin, background: pink }, { text: Next, background: gold }] }
gap: { gap: 3mm, column: *three }
grow: { row: [{ grow: 1, text: "1", background: pink }, { grow: 3, text: "3", background: gold }] }
flex-wrap: { flex-wrap: wrap, gap: 1mm, row: [{ repeat: 5, width: 10mm, height: 8mm, text: "{{@number}}", background: pink }] }
align-items: { align-items: center, column: *three }
align-self: { column: [{ align-self: end, text: End, background: pink }, { text: Stretch, background: gold }] }
justify-content: { justify-content: space-between, column: *three }
overflow:
  gap: 2mm
  row:
    - { overflow: hidden, width: 14mm, shape: circle, border-width: 1pt, stack: &poking [{ top: -2mm, height: 10mm, background: crimson }] }
    - { overflow: visible, width: 14mm, margin: 3mm 0, border-width: 1pt, stack: *poking }
rotate: { row: [{ rotate: 90, text: Sideways, background: pink }, { grow: 1, margin: 6mm, rotate: -20, text: Tilted, background: gold }] }
opacity: { stack: [{ top: 5mm, height: 5mm, background: gold }, { opacity: 0.5, margin: 2mm, background: navy, color: white, text: Half }] }
background: { background: navy, color: white, column: [{ text: Root }, { text: Solid, background: crimson }, { text: Clear, background: "#ffffff50" }] }
border-width: { gap: 2mm, row: [{ grow: 1, border-width: 0.5pt, text: Thin }, { grow: 1, border-width: 1.5mm, text: Thick }] }
border-color: { row: [{ grow: 1, border-width: 1mm, border-color: crimson, text: Red }] }
border-radius: { gap: 2mm, row: [{ grow: 1, border-radius: 3mm, background: pink, border-width: 1pt }, { grow: 1, border-radius: 50%, background: gold }] }
border-style: { gap: 2mm, row: [{ each: [solid, dashed, dotted], grow: 1, border-width: 1.2pt, border-style: "{{item}}" }] }
shape:
  flex-wrap: wrap
  gap: 0.5mm
  row: [{ each: [rect, circle, hex, hex-flat, diamond, triangle, octagon, star, shield], shape: "{{item}}", width: 6.5mm, height: 8mm, background: teal }]
path: { row: [{ grow: 1, path: "M0 100 Q50 -100 100 100 L50 70 Z", background: teal }] }
line: { stack: [{ line: 0 0 100% 100%, border-width: 1pt }, { line: 0 100% 20mm 5mm, border-color: crimson, border-style: dashed }] }
arrow: { column: [{ each: [none, end, both], grow: 1, line: 0 50% 100% 50%, border-width: 1pt, arrow: "{{item}}" }] }
low-ink: { gap: 1mm, color: white, column: [{ each: [auto, keep, drop], grow: 1, background: navy, low-ink: "{{item}}", text: "{{item}}" }] }
text: { text: "**Bold**, *italic*, 2 {coin} → ♠\n- {deck/ace}\n- שלום" }
icon: { row: [{ grow: 1, icon: coin }, { grow: 1, icon: ../art/ring.svg, color: crimson }, { grow: 1, icon: ../art/shaded.svg }] }
image: { gap: 1mm, row: [{ grow: 1, image: ../art/photo.png }, { grow: 1, image: ../art/shaded.svg, shape: hex, low-ink: keep }] }
object-fit: { gap: 1mm, row: [{ each: [cover, contain], grow: 1, image: ../art/photo.png, object-fit: "{{item}}", border-width: 0.5pt }] }
color: { color: crimson, column: [{ text: "Inherited {ring}" }, { text: Gold, color: gold }, { text: Faint, color: "#00000060" }] }
font-family: { column: [{ text: Body }, { text: "One *file* **only**", font-family: single }] }
font-size: { column: [{ text: Small, font-size: 6pt }, { text: Large, font-size: 22pt }] }
min-font-size: { font-size: 20pt, min-font-size: 6pt, text: "This has to shrink a long way before all of it fits the card." }
font-weight: { column: [{ text: Normal }, { text: Bold, font-weight: bold }] }
font-style: { font-style: italic, column: [{ text: "Italic, *upright*" }, { text: "Italic, drawn in", font-family: single }] }
line-height: { line-height: 2, text: Lines that lie far apart from one another }
letter-spacing: { letter-spacing: 2pt, text: Official }
paragraph-spacing: { paragraph-spacing: 4mm, text: "First\nSecond" }
text-align: { font-size: 7pt, column: [{ each: [left, center, right], text-align: "{{item}}", text: "{{item}}" }, { text-align: justify, text: Justified words are spread to reach both of the edges }] }
text-transform: { column: [{ text: "Loud {coin}", text-transform: uppercase }, { text: QUIET, text-transform: lowercase }] }
vertical-align: { row: [{ each: [top, middle, bottom], grow: 1, vertical-align: "{{item}}", text: "{{item}}" }] }
max-lines: { font-size: 16pt, min-font-size: 6pt, max-lines: 1, text: All on a single line }
allow: { allow: hidden-text, stack: [{ text: Half hidden on purpose }, { left: 18mm, height: 5mm, background: pink }] }
fit: { fit: deck, font-size: 16pt, min-font-size: 6pt, max-lines: 1, text: "{{name}} of all the spades" }
wrap-around: { stack: [{ text: Words go round the badge and then on beneath it. }, { top: 0, right: 0, width: 11mm, height: 11mm, shape: circle, background: gold, wrap-around: 1mm }] }

text-decoration:
  column: [{ text: "Under **two** {coin} lines, and on to the next", text-decoration: underline }, { text: Struck out, text-decoration: line-through }]
font-feature-settings:
  column: [{ text: Plain 1190 }, { text: Small Caps, font-feature-settings: smcp }, { text: Old 1190, font-feature-settings: onum }, { text: Even 1190, font-feature-settings: tnum }]
hyphens: { text: Extraordinarily uncharacteristic transformations notwithstanding, hyphens: auto, text-align: justify }
reminders: { text: Has Haste, reminders: always }

text-stroke: { background: skyblue, color: white, font-size: 16pt, font-weight: bold, text-stroke: 1pt navy, text: "Wave *fly* {coin}{ring}" }
text-shadow:
  font-size: 16pt
  font-weight: bold
  column: [{ text: "Hard {coin}", text-shadow: 1pt 1pt gold }, { text: "Soft {coin}", color: white, text-shadow: 0 1pt 3pt black }]
box-shadow:
  gap: 3mm
  padding: 5mm 3mm
  row:
    - { grow: 1, background: gold, box-shadow: 1mm 1mm black }
    - { grow: 1, background: "#f004", border-radius: 2mm, box-shadow: 0 1mm 2mm black }
    - { grow: 1, background: white, shape: shield, box-shadow: 0 0 2mm navy }

object-position:
  gap: 1mm
  row:
    - { each: [left, 50% 50%, right], grow: 1, image: ../art/photo.png, object-position: "{{item}}", low-ink: keep }
    - { grow: 1, image: ../art/photo.png, object-fit: contain, object-position: bottom, border-width: 0.5pt }
zoom: { gap: 1mm, row: [{ each: [1, 1.5, 2.5], grow: 1, image: ../art/photo.png, zoom: "{{item}}", object-position: 20% 20% }] }
image-bleed: { gap: 1mm, row: [{ each: [0mm, 4mm], grow: 1, image: ../art/shaded.svg, image-bleed: "{{item}}" }] }
qr:
  background: navy
  color: white
  gap: 2mm
  align-items: center
  row: [{ qr: "{{name}}" }, { width: 19mm, qr: "https://example.com/{{id}}", color: darkred, background: cornsilk }]
show:
  gap: 3mm
  justify-content: center
  row: [{ show: hand/drake, rotate: -8, box-shadow: 0 1pt 3pt black }, { show: coins, width: 14mm, box-shadow: 1pt 2pt gray }]
side: { gap: 2mm, justify-content: center, row: [{ each: [front, back], show: hand, side: "{{item}}" }] }
content:
  background: navy
  gap: 2mm
  row: [{ text: Camp, color: white }, { content: true, grow: 1, padding: 2mm, background: "#fffd" }]

image-fallback:
  gap: 2mm
  row:
    - { grow: 1, image: ../art/photo.png, image-fallback: ../art/ring.svg }
    - { grow: 1, image: ../art/not-drawn.png, image-fallback: ../art/ring.svg }
text-curve:
  gap: 1mm
  font-size: 7pt
  align-items: center
  row:
    - width: 17mm
      shape: circle
      background: wheat
      height: 17mm
      stack: [{ text: Royal Mint, text-curve: top, font-weight: bold }, { text: "Full *weight*", text-curve: bottom }]
    - { grow: 1, text: OUTLINED, text-curve: top, color: gold, text-stroke: 0.5pt black, letter-spacing: 1pt }
stamp: { stack: [{ text: "{{name}}" }, { stamp: true, right: 0, bottom: 0, font-size: 6pt, text: "v{{pad @copy 3}}" }] }
