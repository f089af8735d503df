"""A muted or forbidden microphone gives zeros. So does a virtual one while nothing sounds."""

from assistant.hearing.audio import Samples, blocks

# Zeros mean "muted" when there has been nothing else, when they last through the host's own
# voice, or when they come from a microphone that has had a steady hiss, as real ones do.
_ZEROS_FROM_THE_START = blocks(6)
_ZEROS_UNDER_THE_HOST = blocks(2)
_ZEROS_AFTER_HISS = blocks(3)
_STEADY_HISS = blocks(30)


class MuteDetector:
    def __init__(self) -> None:
        self._has_heard = self._has_hissed = self._has_told = False
        self._sounds = self._zeros = self._zeros_under_the_host = 0

    def just_found_muted(self, heard: Samples, played: Samples) -> bool:
        """True once, and again only after the microphone has worked steadily in between."""
        if heard.any():
            self._has_heard = True
            self._zeros = self._zeros_under_the_host = 0
            self._sounds += 1
            if self._sounds > _STEADY_HISS:
                self._has_hissed, self._has_told = True, False
            return False
        self._sounds = 0
        self._zeros += 1
        self._zeros_under_the_host += bool(played.any())
        if self._has_told:
            return False
        self._has_told = (
            (not self._has_heard and self._zeros > _ZEROS_FROM_THE_START)
            or self._zeros_under_the_host > _ZEROS_UNDER_THE_HOST
            or (self._has_hissed and self._zeros > _ZEROS_AFTER_HISS)
        )
        return self._has_told
