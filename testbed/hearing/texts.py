"""What is said in the scenes. Answers and commands map to their values."""

ANSWERS = {
    "noise": {"clink": "clink", "oomph": "oomph", "splash": "splash"},
    "choice": {"disturb and join in": "join", "shut the door": "shut", "call the police": "police"},
    "direction": {"clockwise": "clockwise", "left": "clockwise", "right": "counterclockwise"},
    "yes-no": {"yes": "yes", "no": "no"},
    "player": {"marvin": "Marvin", "sheila": "Sheila"},
    "die": {"one": "1", "two": "2", "three": "3"},
}
COMMANDS = {
    **{word: word for word in ("repeat", "help", "score", "rules", "undo", "pause", "slower")},
    "take that back": "undo",
    "whose turn is it": "whose-turn",
}
RHYMES = ("think", "blink", "drink", "sink", "pink", "link", "clock", "flash", "squash", "shop")
STRAYS = ("bed", "bird", "cat", "dog", "happy", "house", "wow", "down", "seven", "eight", "nine")
TALK = (
    "I would never call the police on a neighbour.",
    "Did anybody shut the door of the fridge?",
    "That was such a big splash when he fell in.",
    "Sheila always gets the good cards.",
    "Can you pass me the crisps? Thank you.",
    "We had three of those at my old house.",
    "No way, that is not what happened at all.",
    "Hang on. I need another drink.",
    "My brother wants to join in next time.",
    "There is far too much garlic in this dip.",
    "Turn left at the church and it is right there.",
    "What time does your train go?",
    "Marvin said he would help with the dishes.",
    "Honestly, I have no idea what the score is.",
    "Look at the cat! She is asleep in the box.",
)
