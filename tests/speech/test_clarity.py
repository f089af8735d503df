"""The clarity benchmark's lines and its scoring, which need no recogniser."""

import pytest

from benchmarks.clarity.lines import COMPUTER, DAD, HOST, spoken_lines
from benchmarks.clarity.scoring import score


def test_every_speaker_has_lines_at_their_own_pitch():
    lines = spoken_lines()
    assert {line.speaker for line in lines} == {HOST, DAD, COMPUTER}
    assert all((line.pitch == 1) == (line.speaker == HOST) for line in lines)
    assert not any(line.id.startswith("label-") for line in lines)


@pytest.mark.parametrize(
    ("text", "heard", "errors"),
    [
        ("Zoe rolls the die: 3!", "Sewie rolls the dye, three.", 0),
        ("A grey trap door costs $25.", "A gray trapdoor costs twenty-five dollars", 0),
        ("Leo says clink.", "Leo says click.", 1),
        ("Leo says clink.", "says clink", 1),
        ("Back to bed.", "Back to the big bed.", 2),
        ("Back to bed.", "", 3),
    ],
)
def test_only_a_different_sound_is_an_error(text, heard, errors):
    assert score(text, heard).errors == errors
