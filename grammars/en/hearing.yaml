# Other ways to say a word, as respellings. They are tried beside the word itself, and in its place
# where a recogniser lacks it. Any other missing word gets sound-alikes from its spelling.
sound-alikes:
  oof: ["ooh f", "woof", "hoof"]
  pyjamaparty: ["pajama party"]
  pyjama: ["pajama"]
