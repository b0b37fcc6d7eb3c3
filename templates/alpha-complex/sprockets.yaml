# The perforated edge of the Computer's printer paper. Takes `holes`.
width: 8mm
padding: 3mm 0
align-items: center
justify-content: space-between
border-style: dotted
border-color: "#8fa3a3"
column:
  - { repeat: "{{holes}}", shape: circle, width: 3.6mm, height: 3.6mm, border-width: 0.6pt, border-color: "#8fa3a3" }
