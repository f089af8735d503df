"""The same seed and lines play the same game as in the first release."""

import pytest

from tests.commands.recorded import EVENINGS, played_again

pytestmark = pytest.mark.quick


@pytest.mark.parametrize("evening", EVENINGS, ids=lambda file: file.stem)
def test_a_typed_evening_gives_the_events_that_were_recorded(evening):
    assert played_again(evening) == evening.read_text(encoding="utf-8").splitlines()
