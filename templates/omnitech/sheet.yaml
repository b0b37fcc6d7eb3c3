# The border of a drawing sheet, with its grid references, round the cover and each page of the rulebook.
color: blueprint
font-family: heading
font-size: 6.5pt
text-align: center
vertical-align: middle
stack:
  - { use: parts/frame, with: { inset: 1mm }, border-width: 0.3pt }
  - { use: parts/frame, with: { inset: 5mm }, border-width: 1.1pt }
  - each: [top, bottom]
    as: side
    left: 5mm
    right: 5mm
    top: "{{#if (eq side 'top')}}1mm{{/if}}"
    bottom: "{{#if (eq side 'bottom')}}1mm{{/if}}"
    height: 4mm
    row: [{ each: 1-6, grow: 1, text: "{{item}}", border-width: 0 0.15pt }]
  - each: [left, right]
    as: side
    top: 5mm
    bottom: 5mm
    left: "{{#if (eq side 'left')}}1mm{{/if}}"
    right: "{{#if (eq side 'right')}}1mm{{/if}}"
    width: 4mm
    column: [{ each: [A, B, C, D, E, F, G, H], grow: 1, text: "{{item}}", border-width: 0.15pt 0 }]
