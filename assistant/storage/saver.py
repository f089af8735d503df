"""Writes saves, memory and settings, and says once when it can't."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from assistant.dialogue.effects import ChangeSetting, Remember, Save
from assistant.dialogue.inputs import Notice
from assistant.errors import UserError
from assistant.storage.memory_file import save_memory
from assistant.storage.saves import SaveFile
from assistant.storage.settings_changes import change_setting
from assistant.storage.settings_file import Sections


class Saver:
    def __init__(
        self,
        sections: Sections,
        config: Path | None,
        saves: Mapping[str, SaveFile],
        notify: Callable[[Notice], None],
    ) -> None:
        self._sections, self._config, self._notify = sections, config, notify
        # One for each game, since a table may switch back.
        self._saves = dict(saves)
        self._failing = self._forgetful = False

    def keep(self, effect: Save | Remember | ChangeSetting) -> None:
        if isinstance(effect, Save):
            self._append(effect)
            return
        try:
            if isinstance(effect, Remember):
                save_memory(effect.memory)
            else:
                change_setting(self._sections, self._config, effect.key, effect.value)
        except (OSError, UserError) as error:
            if not (self._failing or self._forgetful):
                self._notify(Notice("not-remembered", getattr(error, "strerror", str(error))))
            self._forgetful = True

    def _append(self, effect: Save) -> None:
        if effect.game not in self._saves or "format" in effect.records[0]:
            if ended := self._saves.get(effect.game):
                ended.close()
            self._saves[effect.game] = SaveFile.new()
        try:
            self._saves[effect.game].append(effect.records)
        except OSError as error:
            if not self._failing:
                self._notify(Notice("not-saving", error.strerror or str(error)))
            self._failing = True
        else:
            if self._failing:
                self._notify(Notice("saving-again"))
            self._failing = False

    def close(self) -> None:
        for save in self._saves.values():
            with suppress(OSError):
                save.settle()
            save.close()
