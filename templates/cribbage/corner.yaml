use: cribbage/medallion
with: { across: "{{add (multiply band 1.3) 5}}" }
