"""What people type in their own scenes, as the voices are given it."""

# ruff: noqa: RUF001

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.speech.respelling import MOST_CHARACTERS, Respeller
from testbed.shipped import ENGLISH

pytestmark = pytest.mark.quick


RESPELL = Respeller(ENGLISH.respellings)

REWRITTEN = {
    "You find $500.": "You find 500 dollars.",
    "$1, $1.50, $5.00 or $0.99": "1 dollar, 1 dollar 50, 5 dollars or 99 cents",
    "£3m, $2.5bn, €10K, $4 million": (
        "3 million pounds, 2.5 billion dollars, 10 thousand euros, 4 million dollars"
    ),
    "£0.50, 20€, ¥500, ₹20, 50¢": "50 pence, 20 euros, 500 yen, 20 rupees, 50 cents",
    "a $20 bill and $1,000,000 dollars": "a 20 dollar bill and 1,000,000 dollars",
    "$5-10 or £5–£10": "5 to 10 dollars or 5 pounds to 10 pounds",
    "$1999, $999/night": "1999 dollars, 999 dollars per night",
    "at 8:00, 8:05pm or 20:30.": "at 8 o'clock, 8 oh 5 PM or 20 30.",
    "08:00 o'clock, 21:00, 00:00": "8 o'clock, 21 hundred, midnight",
    "8.30pm, 3:00 a.m. sharp": "8 30 PM, 3 AM sharp",
    "It's 3 a.m. Dad is up.": "It's 3 AM. Dad is up.",
    "9am-5pm, 8:00–9:15": "9 AM to 5 PM, 8 o'clock to 9 15",
    "in 1999, 1905, 1066 and 2024.": "in 19 99, 19 oh 5, 10 66 and 20 24.",
    "a 1980s disco, 1914-1918": "a 19 80s disco, 19 14 to 19 18",
    "5-10 people, 50-50, 3-2-1": "5 to 10 people, 50 50, 3, 2, 1",
    "1/2 a cake, ¾, 2/3rds, 1½, 2 1/4": (
        "half a cake, 3 quarters, 2 thirds, 1 and a half, 2 and a quarter"
    ),
    "24/7, 10/10, 25/12/2024": "24 7, 10 out of 10, 25, 12, 20 24",
    "#4, No. 10, #blessed": "number 4, number 10, hashtag blessed",
    "Call 999 or 911!": "Call 9 9 9 or 9 1 1!",
    "555-1234, 07700 900123": "5 5 5, 1 2 3 4, 0 7 7 0 0, 9 0 0 1 2 3",
    "500-1000 bees": "500 to 1000 bees",
    "1kg, 5 km, 2L, 3 hrs, 70mph": "1 kilo, 5 kilometres, 2 litres, 3 hours, 70 miles an hour",
    "a 6ft man, 6 ft tall, 5'10\"": "a 6 foot man, 6 feet tall, 5 foot 10",
    'a 12" pizza': "a 12 inch pizza",
    "5m away, 5m followers": "5 metres away, 5 million followers",
    "-5°C, ~20, 5²": "minus 5 degrees Celsius, about 20, 5 squared",
    "4x4, 10x, x2": "4 by 4, 10 times, times 2",
    "Henry VIII in World War II": "Henry the 8th in World War 2",
    "____ is eating _ with ____'s _ _ _": "blank is eating blank with blank's blank",
    "__very__ _odd_ **indeed**": "very odd indeed",
    "Mr. Li vs. Ms. Day on Baker St.": "Mr Li versus Miz Day on Baker Street.",
    "Visit St. Paul": "Visit St Paul",
    "mum/dad and/or friend(s) w/ cake": "mum or dad and or friends with cake",
    "STOP IT! TELL US! IT'S MINE": "STOP it! TELL us! it'S MINE",
    "Nooooo, it's sooo coool, aaaargh": "No, it's so cool, argh",
    "shhhhh, grrrr, zzzzz": "shush, gurr, snore",
    "two TVs, an A+, f**k": "two TV's, an A-plus, bleep",
}
# The voices say these well as they are.
LEFT_ALONE = [
    "Tom & Jo came 1st and 23rd, with 50% and 50p.",
    "1,999 or 1999 ducks, 999 bees, 3.1415, 2005 and 1000",
    "a 7-year-old with a 5G phone in room 4H",
    "the IT man from the US, and THE US ARMY",
    'She shouts "room 4" at 2 men.',
    "Open http://192.168.1.20:8642/join or decks/mine.txt",
    "She has 2 m&ms, and then 3 M&Ms. Run!",
    "Zoe 5, Leo 3 and Sam 1.",
]


@pytest.mark.parametrize(("typed", "said"), REWRITTEN.items())
def test_it_is_said_as_a_person_would_read_it(typed, said):
    assert RESPELL(typed) == said


@pytest.mark.parametrize("typed", LEFT_ALONE)
def test_what_the_voices_say_well_is_left_alone(typed):
    assert RESPELL(typed) == typed


PIECES = [*"$£€¢°#/:.,-–'\"_ x½", "1", "12", "00", "1999", "a ", "pm", "m", "kg", "ft", "II"]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_no_mix_of_signs_loses_the_words_around_it(middle):
    assert re.fullmatch(r"Zoe\b.*\bwins", RESPELL(f"Zoe {middle} wins"))


def test_a_line_that_grows_in_words_keeps_its_end():
    line = "They owe you $500. " * (MOST_CHARACTERS // 20) + "Run!"
    assert RESPELL(line).endswith("500 dollars. Run!")
