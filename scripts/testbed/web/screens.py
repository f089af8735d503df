"""Screens for tests that drive the page without a host."""

from assistant.dialogue.screen import Button, PlayerCard, Screen, SeatQuestion, SeatScreen

CHOICES = (
    Button("join", "Disturb and join in"),
    Button("shut", "Shut the door"),
    Button("police", "Call the police"),
)
NOISES = (Button("clink", "Clink"), Button("oomph", "Oomph"), Button("splash", "Splash"))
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
    scene="Eleven penguins in dressing gowns are holding a very serious meeting about you, and "
    "the smallest one has just asked everybody for a show of flippers.",
    question="What did Leo choose?",
)
BEDROOM = Screen(
    game="pyjamaparty",
    title="Pyjamaparty",
    players=tuple(
        PlayerCard(NAMES[bed], bed + 2, active=bed == 0, note=note, bed=bed, rug=rug)
        for bed, (rug, note) in enumerate([(2, ""), (2, "Says splash"), (0, ""), (2, ""), (4, "")])
    ),
    goal=8,
    unit="tokens",
    rugs=("red", "yellow", "green", "blue", "purple"),
    die="2",
    face_up="spider",
    question="Zoe, oomph or splash?",
)
IDLE = {"Zoe": SeatScreen(), "Leo": SeatScreen()}


def sealed(prompt_id, whisper=""):
    return SeatScreen(SeatQuestion(prompt_id, "What did Leo choose?", CHOICES, True), whisper)


def noise(prompt_id):
    return SeatScreen(SeatQuestion(prompt_id, "What noise do they make?", NOISES))
