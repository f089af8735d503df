# Always available. The format is described in answers.yaml.

command:
  repeat: ["repeat [that]", "say that again"]
  help: ["help", "options", "what can i say"]
  commands: ["what else can i say"]
  score: ["score", "scores", "what's the score"]
  whose-turn: ["whose turn [is it]"]
  where-am-i: ["where am i", "where is everyone"]
  rules: ["rules", "how do we play"]
  undo: ["undo", "take that back"]
  pause: ["pause [the game]"]
  resume: ["resume", "carry on"]
  quit: ["quit [the game]", "stop playing"]
  faster: ["[(talk|speak)] faster"]
  slower: ["[(talk|speak)] slower", "slow down"]
  louder: ["louder", "speak up"]
  quieter: ["quieter", "softer"]
  louder-sounds: ["louder sound effects"]
  quieter-sounds: ["quieter sound effects"]
  more-talk: ["talk more", "more talk"]
  less-talk: ["talk less", "less talk"]
  skip: ["skip [that]"]
  no-lessons: ["skip the rules", "we know the rules"]
  lessons: ["teach us"]
  bedtime: ["bedtime mode"]
  daytime: ["daytime mode"]
  tally: ["[the] evening's tally", "who has won most"]
  address: ["what's the address"]
  leave: ["i'm leaving", "i have to go"]
  wait: ["wait a moment"]
  players: ["who is playing"]
  guesses: ["what were the guesses"]
  why: ["why did that happen"]
  latecomer: ["add a player"]
  pass: ["skip this player"]
  new-scene: ["another scene"]
  last-round: ["last round"]
  restart: ["start again"]
  switch: ["switch games"]

# While the host is waiting, and while the last round is on.
waiting:
  resume: ["we're ready"]

last-round:
  keep-playing: ["keep playing"]

# While there is an unfinished game to go back to.
shelf:
  unfinished-games: ["unfinished games"]

# While the host keeps quiet for the table's talk.
talk:
  next-room: ["next room", "carry on"]

# While the host rolls. At any other time, "let's roll" is a roll.
rolled-for:
  let-us-roll: ["let us roll"]

# These and the next can be said in the lobby too.
ways:
  short-game: ["short game"]
  full-game: ["full game"]
  roll-for-us: ["roll for us"]
  real-box: ["[use the] real box"]
  whole-box: ["[use the] whole box"]
  no-box: ["no box"]

secrets:
  use-fingers: ["use fingers"]
  use-one-key: ["use one key"]
  use-keys: ["use [the] (keys|keyboard)"]
  use-phones: ["use [our] phones"]
  use-earbuds: ["use (earbuds|ear buds)"]

seat:
  leave: ["NAME is leaving"]
  return: ["NAME is back"]

# Outside a game.
names:
  rename: ["rename NAME"]

# Corrections for tables that play with the real box.
has:
  has-0: ["NAME has (zero|none)"]
  has-1: ["NAME has one"]
  has-2: ["NAME has two"]
  has-3: ["NAME has three"]
  has-4: ["NAME has four"]
  has-5: ["NAME has five"]
  has-6: ["NAME has six"]
  has-7: ["NAME has seven"]
  has-8: ["NAME has eight"]
  has-9: ["NAME has nine"]
  has-10: ["NAME has ten"]
  has-11: ["NAME has eleven"]
  has-12: ["NAME has twelve"]
  has-13: ["NAME has thirteen"]
  has-14: ["NAME has fourteen"]
  has-15: ["NAME has fifteen"]
  has-16: ["NAME has sixteen"]
  has-17: ["NAME has seventeen"]
  has-18: ["NAME has eighteen"]
  has-19: ["NAME has nineteen"]
  has-20: ["NAME has twenty"]

levels:
  easier: ["make it easier"]
  harder: ["make it harder"]

# Who gives the scenes. These and the next are for the lobby, and for a game that has scenes.
tellers:
  make-them-up: ["[we'll] make them up"]
  read-them: ["use the deck"]

own-scenes:
  add-a-scene: ["add a scene"]
  drop-scene: ["delete that scene"]
  keep-scenes: ["keep our scenes"]

# Typed before a colon and a scene.
labels:
  add-a-scene: ["[(add|add a|new|my|our)] scene"]

# While a player is making up a scene.
story:
  hint: ["i'm stuck", "give me an idea"]
