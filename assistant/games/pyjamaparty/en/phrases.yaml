# The format is described in grammars/en/phrases/answers.yaml.

game:
  pyjamaparty: ["[play] (pyjamaparty|pajama party)", "pajamas"]

beside-names: [direction, move, colour]
cast:
  pyjamaparty: [Dad, Daddy, Garlic, Spider, Glass, Clink, Oomph, Splash, Vampire]

noise:
  clink: ["clink [clink]", "ting", "tink", "clank"]
  oomph: ["oomph [oomph]", "oof", "umph"]
  splash: ["splash [splash]", "sploosh", "splosh", "splish splash"]

# From two people at once, by the token that is shown.
noises-glass:
  clink: ["clink"]
  splash: ["splash"]
  clink+splash: ["clink and splash"]

noises-spider:
  oomph: ["oomph"]
  splash: ["splash"]
  oomph+splash: ["oomph and splash"]

# Commands.
duels:
  in-turn: ["one at a time"]
  at-once: ["both at once"]

garlic:
  garlic: ["garlic"]

direction:
  clockwise: ["clockwise", "left"]
  counterclockwise: ["counterclockwise", "counter clockwise", "anticlockwise", "anti clockwise", "right"]

die:
  "1": ["one"]
  "2": ["two"]
  "3": ["three"]
  garlic: ["garlic"]

roll:
  roll: ["roll [(it|the die|the dice)]", "throw the dice"]

visit:
  name: ["[visit] NAME", "duel [with] NAME"]

# Where there is only one vampire to duel with, and where a move ends on the player's own rug.
only:
  duel: ["duel"]
  own-rug: ["[go to] my own rug", "own rug"]

move:
  home: ["[go] home", "[go] to bed"]
  away: ["far from bed"]

colour:
  red: ["[go to] red", "[go to] the red rug"]
  yellow: ["[go to] yellow", "[go to] the yellow rug"]
  green: ["[go to] green", "[go to] the green rug"]
  blue: ["[go to] blue", "[go to] the blue rug"]
  purple: ["[go to] purple", "[go to] the purple rug"]

# A correction for tables that play with the real box.
stands:
  on-red: ["NAME is on red"]
  on-yellow: ["NAME is on yellow"]
  on-green: ["NAME is on green"]
  on-blue: ["NAME is on blue"]
  on-purple: ["NAME is on purple"]

# With the real box: which colour each player has, and what the table draws and turns.
bed:
  bed-red: ["NAME is red"]
  bed-yellow: ["NAME is yellow"]
  bed-green: ["NAME is green"]
  bed-blue: ["NAME is blue"]
  bed-purple: ["NAME is purple"]

my-bed:
  bed-red: ["i'm red"]
  bed-yellow: ["i'm yellow"]
  bed-green: ["i'm green"]
  bed-blue: ["i'm blue"]
  bed-purple: ["i'm purple"]

rugs:
  rug-order: ["rug order"]

token:
  spider: ["[a] spider"]
  glass: ["[a] glass", "[orange] juice"]

card:
  trap-door: ["[a] trap door"]
  dad: ["dad", "daddy"]
