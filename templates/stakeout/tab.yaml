# The tab of a folder. Takes `words`.
text: "{{words}}"
align-self: start
width: 58mm
height: 7mm
padding: 1.4mm 6mm 0 4mm
path: M0 100V18Q0 0 3 0H90Q93 0 94 18L100 100Z
background: manila
border-width: 1pt
border-color: kraft
font-family: heading
font-size: 10.5pt
vertical-align: middle
