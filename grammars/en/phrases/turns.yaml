# Answers within a game, besides those in answers.yaml, where the format is described.

starter:
  nobody: ["nobody", "no one", "none of us", "you choose"]

ready:
  ready: ["[(i'm|we're)] ready"]

roll:
  roll: ["roll [(it|the die|the dice)]", "throw the dice"]

visit:
  name: ["[visit] NAME", "visit NAME by my bed", "duel with NAME"]

move:
  home: ["[(sneak|go)] home", "[go] to bed", "near bed"]
  away: ["far from bed"]

colour:
  red: ["[[creep] to] red"]
  yellow: ["[[creep] to] yellow"]
  green: ["[[creep] to] green"]
  blue: ["[[creep] to] blue"]
  purple: ["[[creep] to] purple"]
