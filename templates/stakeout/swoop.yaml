# Three stripes that run along the top of a page and turn down its left side. Takes `stripe`, their width in millimetres.
stack:
  - each: [{ tint: walnut, step: 0 }, { tint: flame, step: 1 }, { tint: amber, step: 2 }]
    left: "{{add 1 (multiply item.step stripe)}}mm"
    top: "{{multiply item.step stripe}}mm"
    right: 1mm
    bottom: 1mm
    border-width: "{{stripe}}mm 0 0 {{stripe}}mm"
    border-radius: "{{multiply (subtract 7 item.step) stripe}}mm 0 0 0"
    border-color: "{{item.tint}}"
