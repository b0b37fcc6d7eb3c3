# The double rule round the cover and each page of the rulebook.
stack:
  - { use: parts/frame, with: { inset: 2mm }, border-width: 0.4pt, border-color: brass }
  - { use: parts/frame, with: { inset: 3.5mm }, border-color: indigo, path: M2.4 0H97.6V0.8H98.8V1.6H100V98.4H98.8V99.2H97.6V100H2.4V99.2H1.2V98.4H0V1.6H1.2V0.8H2.4Z }
