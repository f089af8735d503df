"""Writes saves, memory, settings and typed scenes, and says once when it can't."""

from collections.abc import Callable, Mapping
from pathlib import Path

from assistant.dialogue.effects import ChangeSetting, KeepScenes, Kept, Remember, Save
from assistant.dialogue.inputs import LastSaveTried, Notice
from assistant.dialogue.memory import Memory
from assistant.errors import UserError
from assistant.presenting.game import Games
from assistant.storage.decks.keeping import keep_scenes
from assistant.storage.memory_file import save_memory
from assistant.storage.saves.file import SaveFile
from assistant.storage.saves.pruning import prune
from assistant.storage.saves.reading import Saved, read_all
from assistant.storage.settings.changes import change_setting


class Saver:
    def __init__(
        self,
        games: Games,
        config: Path | None,
        saves: Mapping[str, SaveFile],
        notify: Callable[[Notice | LastSaveTried], None],
    ) -> None:
        self._games, self._config, self._notify = games, config, notify
        # By the id of the match.
        self._saves = dict(saves)
        # The memory as it was before the changes that are yet to be written.
        self._remembered: Memory | None = None
        self._forgetful = False
        # Why some save is not on disk. Empty while they all are.
        self.trouble = ""

    def keep(self, effect: Kept) -> None:
        if isinstance(effect, Save):
            self._save(effect)
        elif isinstance(effect, KeepScenes):
            self._keep_scenes(effect)
        else:
            self._remember(effect)

    def _keep_scenes(self, effect: KeepScenes) -> None:
        try:
            keep_scenes(effect.deck, effect.scenes)
        except (OSError, UserError) as error:
            self._notify(Notice("scenes-not-kept", _cause(error)))

    def _remember(self, effect: Remember | ChangeSetting) -> None:
        try:
            if isinstance(effect, Remember):
                self._remembered = self._remembered or effect.before
                save_memory(self._remembered, effect.memory)
                self._remembered = None
            else:
                change_setting(self._games.sections, self._config, effect.key, effect.value)
        except (OSError, UserError) as error:
            if not (self.trouble or self._forgetful):
                self._notify(Notice("not-remembered", _cause(error)))
            self._forgetful = True

    def has_saved(self, match_id: str) -> bool:
        return match_id in self._saves and self._saves[match_id].is_on_disk

    def _save(self, effect: Save) -> None:
        if effect.match_id not in self._saves:
            self._make_room()
            self._saves[effect.match_id] = SaveFile()
        file, trouble_before = self._saves[effect.match_id], self.trouble
        if file.earlier and file.earlier.is_damaged:
            self._notify(Notice("damaged-save"))
        # The others first, so that this game's file is the newest.
        self._settle(*(other for other in self._saves.values() if other is not file))
        try:
            file.append(effect.records)
        except OSError as error:
            self.trouble = _cause(error)
        # Moved to the end, so that it is still the newest if `close` has to write several.
        self._saves[effect.match_id] = self._saves.pop(effect.match_id)
        if effect.is_last:
            self._notify(LastSaveTried(self.trouble))
        elif self.trouble and not trouble_before:
            self._notify(Notice("not-saving", self.trouble))
        elif trouble_before and not self.trouble:
            self._notify(Notice("saving-again"))

    def _settle(self, *files: SaveFile) -> None:
        self.trouble = ""
        for file in files:
            try:
                file.settle()
            except OSError as error:
                self.trouble = _cause(error)

    def _make_room(self) -> None:
        saves = [each for each in read_all(self._games.rules) if isinstance(each, Saved)]
        over = {save.path for save in saves if save.match.winners or save.match.is_thrown_away}
        for match_id, file in list(self._saves.items()):
            if file.path in over and file.is_on_disk and not file.earlier:
                self._saves.pop(match_id).close()
        prune(saves)

    def close(self) -> None:
        self._settle(*self._saves.values())
        for file in self._saves.values():
            file.close()


def _cause(error: OSError | UserError) -> str:
    return getattr(error, "strerror", None) or str(error)
