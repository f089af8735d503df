"""Screens for tests that drive the page without a host."""

from assistant.engine.question import Option, Question
from assistant.presenting.screen import PlayerCard, Screen, SeatScreen

CHOICES = (
    Option("join", label="Disturb and join in"),
    Option("shut", label="Shut the door"),
    Option("police", label="Call the police"),
)
NOISES = (
    Option("clink", label="Clink"),
    Option("oomph", label="Oomph"),
    Option("splash", label="Splash"),
)
NAMES = (
    "Zoe",
    "Leo",
    "Oluwaseun",
    "Maximiliana-Josephine",
    "Mateusz",
    "Zoë B",
    "محمد",
    "Grandpa Jo",
)

LOBBY = Screen(players=(PlayerCard("Zoe"), PlayerCard("Leo")), question="Who else is playing?")
HOTEL = Screen(
    game="do-not-disturb",
    title="Do Not Disturb",
    players=tuple(
        PlayerCard(name, seat % 5, computer=seat == 7, active=not note, note=note)
        for seat, (name, note) in enumerate(
            zip(NAMES, ["", "Owner", "Locked in", "Guessed call the police"] * 2, strict=True)
        )
    ),
    goal=5,
    unit="pillows",
    aim="Each right guess wins a pillow, and the first to get 5 pillows wins the game.",
    key=("The Owner secretly chooses.", "The others guess which."),
    counter="pillow",
    pictures=("join", "shut", "police"),
    board={},
    scene="Eleven penguins in dressing gowns are holding a very serious meeting about you, and "
    "the smallest one has just asked everybody for a show of flippers.",
    question="What did Leo choose?",
)
COLOURS = ("red", "yellow", "green", "blue", "purple")
RUGS = (2, 2, 0, 2, 4)
BEDROOM = Screen(
    game="pyjamaparty",
    title="Pyjamaparty",
    players=tuple(
        PlayerCard(
            NAMES[bed],
            bed + 2,
            active=bed == 0,
            note="Says splash" if bed == 1 else "",
            place=f"On {COLOURS[rug]}, bed at {COLOURS[bed]}",
            colour=COLOURS[bed],
        )
        for bed, rug in enumerate(RUGS)
    ),
    goal=8,
    unit="tokens",
    pictures=("clink", "oomph", "splash"),
    board={
        "colours": COLOURS,
        "beds": (0, 1, 2, 3, 4),
        "rugs": RUGS,
        "die": "2",
        "faceUp": "spider",
    },
    question="Zoe, oomph or splash?",
)
IDLE = {"Zoe": SeatScreen(), "Leo": SeatScreen()}


def sealed(question_id, whisper="", phone=1):
    """A page numbers its phones from 1, in the order in which they take seats."""
    question = Question("choice", 0, CHOICES, sealed=True, id=question_id)
    return SeatScreen(question, "What did Leo choose?", whisper, phone)


def noise(question_id):
    return SeatScreen(Question("noise", 0, NOISES, id=question_id), "What noise do they make?")
