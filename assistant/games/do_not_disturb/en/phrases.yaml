# The format is described in grammars/en/phrases/answers.yaml.

game:
  do-not-disturb: ["[play] do not disturb"]

cast:
  do-not-disturb: [Owner, Pillow, Police]

ready:
  ready: ["[(i'm|we're)] ready"]

choice:
  join: ["[disturb and] join in", "[disturb and] join", "disturb"]
  shut: ["shut [the door]", "close the door"]
  police: ["[[call] the] police", "call [police]", "call the cops"]

finger-count:
  join: ["one finger"]
  shut: ["two fingers"]
  police: ["three fingers"]

fingers:
  hint: ["finger code"]

hotel:
  make-one-up: ["i've got one"]
