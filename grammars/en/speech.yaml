# How the voices are to say a word that they get wrong: "as written: as said". Whole words, in any
# letter case, with or without accents. A user's `pronunciations` setting comes first.

Pyjamaparty: pajama party
