background: white
border-width: 1pt
border-radius: 2mm
text: "{{name}}"
font-size: 13pt
text-align: center
vertical-align: middle
