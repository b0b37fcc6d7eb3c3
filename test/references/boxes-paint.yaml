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
