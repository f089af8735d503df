game:
  heads-or-tails: ["[play] heads or tails"]
call:
  heads: ["heads"]
  tails: ["tails"]
