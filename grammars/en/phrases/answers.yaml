# Topic, then value, then the ways to say it: (either|or), [optional], and NAME for a player's name.
# Lower case and no punctuation, except the apostrophe.

noise:
  clink: ["clink [clink]", "ting", "tink", "clank"]
  oomph: ["oomph [oomph]", "oof", "umph"]
  splash: ["splash [splash]", "sploosh", "splosh", "splish splash"]

choice:
  join: ["[disturb and] join in", "[disturb and] join", "disturb"]
  shut: ["shut [the door]", "close the door"]
  police: ["[[call] the] police", "call [police]", "call the cops"]

garlic:
  garlic: ["garlic"]

direction:
  clockwise: ["clockwise", "left"]
  counterclockwise: ["counterclockwise", "counter clockwise", "anticlockwise", "anti clockwise", "right"]

player:
  name: ["NAME"]

yes-no:
  "yes": ["yes [please]", "yeah", "yep", "correct"]
  "no": ["no [thanks]", "nope"]

die:
  "1": ["one"]
  "2": ["two"]
  "3": ["three"]
  garlic: ["garlic"]

correction:
  lead: ["no", "no i said", "i meant"]

# What may stand around any answer without changing it.
padding:
  before: ["um", "uh", "er", "erm", "hmm", "okay", "ok", "i say", "i think", "i guess", "it's", "i pick", "i choose"]
  after: ["please", "i think", "i guess"]
