# The game's title, in the yellow of hazard tape.
text: "{{@game.title}}"
font-family: heading
line-height: 1
color: hazard
text-stroke: 1.5pt ink
text-shadow: 1.8pt 2.2pt ink
