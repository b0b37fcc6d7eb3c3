# A rubber stamp. Takes `words`.
text: "{{upper words}}"
rotate: -6
padding: 1mm 2mm
background: white
border-width: 1.3pt
border-radius: 1mm
color: red
font-family: heading
font-size: 11pt
