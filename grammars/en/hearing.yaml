# Other ways to say a word, in words that Vosk's small model has. They are tried beside the word
# itself. Any other word that a model lacks gets sound-alikes from its spelling.
sound-alikes:
  oomph: ["oom", "uh oomph", "ooh oomph"]
  oof: ["hoof", "woof"]
  umph: ["humph"]
  splosh: ["slosh"]
  splish: ["splash"]
  pyjamaparty: ["pajama party"]

# What Whisper may write for a word that stands alone.
written-alike:
  roll: [role]
  red: [read]
  blue: [blew]
  oomph: [umph, oomf]

# Short words that the host never offers. Noise fits them easily, so they must win by a margin.
seldom-said: [ting, tink, clank, oof, umph, sploosh, splosh, yeah, yep, correct, nope, call]

# Rarer than the everyday words, but a sound or two from an answer, so Vosk tries them too.
rhymes: [calling, killing, linked, links, clinic, cliff, clicked, blink, ink, shrink, brink, stink,
         lick, clerk, flick, slam, clash, slash, slack, stash, squash, plaque, lash, spat, splurge,
         plush, slush, shed, nut, shove, hut, shutter, shun, joined, jean, peace, release, polish,
         polite, palace, hole, pole, roller, rope, mole, roam, garbage, darling, goblin]

# Heard beside an answer, these make it talk: "I'd never call the police".
denials: [never, not, don't, won't, wouldn't, didn't, can't, shouldn't]

# Right after an answer, these take it back.
withdrawals: [never mind, just kidding, only kidding, only joking, I'm joking, not really, scrap that,
              scratch that, forget it, ignore that]
