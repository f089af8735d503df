"""Writes saves, memory and settings, and says once when it can't."""

from collections.abc import Callable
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
        save: SaveFile | None,
        notify: Callable[[Notice], None],
    ) -> None:
        self._sections, self._config, self._save, self._notify = sections, config, save, notify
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
        if self._save is None or "format" in effect.records[0]:
            self.close()
            self._save = SaveFile.new()
        try:
            self._save.append(effect.records)
        except OSError as error:
            if not self._failing:
                self._notify(Notice("not-saving", error.strerror or str(error)))
            self._failing = True
        else:
            if self._failing:
                self._notify(Notice("saving-again"))
            self._failing = False

    def close(self) -> None:
        if self._save:
            self._save.close()
