# Other ways to say a word, in words that Vosk's small model has. They are tried beside the word
# itself. Any other word that a model lacks gets sound-alikes from its spelling.
sound-alikes:
  oomph: ["oom"]
  oof: ["woof", "poof"]
  umph: ["humph"]
  splosh: ["slosh"]
  splish: ["splash"]
  pyjamaparty: ["pajama party"]
