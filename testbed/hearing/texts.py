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
# Model-written talk for calibrating. Much of it has a word that the host listens for.
MORE_TALK = (
    *("I told her to wait by the gate.", "That rule at his school is ridiculous."),
    *("Pass your plate over here.", "What happened to the other half of the cake?"),
    *("He needs help with his spelling.", "The score was level until half time."),
    *("Why would anybody paint a door that colour?", "It is your turn to walk the dog."),
    *("She said the same thing again and again.", "We took a break near the lake."),
    *("There is a glass of water by your elbow.", "Who is that man on the poster?"),
    *("They called the plumber in the end.", "No wonder the floor is so sticky."),
    *("Leo has grown so much since the summer.", "I have no idea how the oven works."),
    *("The bus goes right past our house.", "How many candles were on it?"),
    *("One of the twins has a cold.", "My pillow is full of lumps."),
    *("Where is the nearest cash machine?", "Priya made these herself, you know."),
    *("It was much louder at the concert.", "That is not how you hold a fork."),
    *("I guess we will find out on Friday.", "The shop shuts early on a Wednesday."),
    *("Dad is still out in the garage.", "What a mess they made of the garden."),
    *("You will never guess who I met.", "He won it in a raffle."),
    *("Is the red wine open yet?", "I can't hear myself think in that place."),
)
