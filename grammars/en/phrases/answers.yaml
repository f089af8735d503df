# Topic, then value, then the ways to say it: (either|or), [optional], and NAME for a player's name.
# Lower case and no punctuation, except the apostrophe.

# The topics that can be open beside a name. A player whose name sounds like one gets a nickname.
beside-names: [command, yes-no]

player:
  name: ["NAME"]

starter:
  nobody: ["nobody", "no one", "none of us", "you choose"]

who-said:
  nobody: ["nobody [did]", "no one", "neither [of us]"]
  both: ["both [of us]", "we both did"]

yes-no:
  "yes": ["yes [please]", "yeah", "yep", "correct"]
  "no": ["no [thanks]", "nope"]

correction:
  # This one may also be the next player disagreeing.
  objecting: ["no"]
  correcting: ["no i said", "i meant"]

# What may stand around any answer without changing it.
padding:
  before: ["um", "uh", "er", "erm", "hmm", "okay", "ok", "i say", "i think", "i guess", "it's", "i pick", "i choose"]
  after: ["please", "i think", "i guess"]
  before-a-name: ["[(hi|hello)] i'm", "[(hi|hello)] my name is", "my name's", "this is", "i am", "call me"]
