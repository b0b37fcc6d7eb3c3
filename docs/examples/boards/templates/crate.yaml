background: "#0006"
color: white
border-width: 1pt
border-radius: 2mm
text: "{{name}} **{{label}}**"
text-align: center
vertical-align: middle
