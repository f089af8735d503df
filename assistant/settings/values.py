"""The types that settings are declared with. They forgive the ways in which people write.

A validator's ValueError goes on from the setting's name, and may also give the place of an item.
"""

import os
import re
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo
from pydantic_core import PydanticKnownError

from assistant.user_text import clean_text, quoted

MAX_NAME = 40
MAX_TEXT = 1000


def _word(value: object) -> object:
    # Word processors curl the quotes, and YAML then takes them as part of the value.
    curly = "\u201c\u201d\u2018\u2019"
    return clean_text(value).strip(curly).casefold() if isinstance(value, str) else value


def _number(value: object) -> object:
    # 1,000 and 1.000 mean different things in different countries.
    if not isinstance(word := _word(value), str) or re.search(r"[.,]\d{3}", word):
        raise PydanticKnownError("float_parsing")
    return word.replace(",", ".")


def _text(value: object) -> object:
    """Kept letter for letter, since it may be a path."""
    if not isinstance(value, str):
        raise ValueError("must be text. If it has brackets or a colon, put it in quotes.")
    if re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", value.strip()):
        raise ValueError("must be plain text. Put text that has backslashes in 'single quotes'.")
    return re.sub("^[\u201c\u2018](.*)[\u201d\u2019]$", r"\1", value.strip())


def _name(text: str) -> str:
    if not 0 < len(name := clean_text(text)) <= MAX_NAME:
        raise ValueError(f"needs names of 1 to {MAX_NAME} characters, not {quoted(name)}.")
    return name


def _items(value: object) -> object:
    """A list may be written without its brackets."""
    if not isinstance(value, str):
        return value
    if re.match(r"-\S|[*\u2022\u2013]", value):
        raise ValueError("must be a list. Begin each line with a hyphen and a space.")
    return [item for item in re.split("[,;]", value) if item.strip()]


def _path(text: str, info: ValidationInfo) -> str:
    """From the settings file's folder, wherever the game is started."""
    # Unlike pathlib's, this doesn't raise on an unknown ~user.
    return str(_folder(info) / os.path.expanduser(text)) if text else ""  # noqa: PTH111


def _name_or_path(text: str, info: ValidationInfo) -> str:
    # Unlike pathlib's, this doesn't raise on an over-long name.
    is_file = os.path.isfile(_folder(info) / text)  # noqa: PTH113
    return _path(text, info) if is_file or re.search(r"[./\\]", text) else text


def _folder(info: ValidationInfo) -> Path:
    assert isinstance(info.context, Path)
    return info.context


Kind = TypeVar("Kind")
Keyword = Annotated[Kind, BeforeValidator(_word)]
Number = Annotated[Kind, BeforeValidator(_number)]
List = Annotated[tuple[Kind, ...], BeforeValidator(_items)]
Switch = Keyword[bool]
Text = Annotated[str, Field(max_length=MAX_TEXT), BeforeValidator(_text)]
Name = Annotated[Text, AfterValidator(_name)]
Folder = Annotated[Text, AfterValidator(_path)]
# Of something that is shipped or downloaded, or of the user's own.
NameOrPath = Annotated[Text, AfterValidator(_name_or_path)]
