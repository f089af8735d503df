import pytest

SAVED_AS = {
    "utf-8": lambda text: text.encode(),
    "utf-8-marked": lambda text: text.encode("utf-8-sig"),
    "utf-16-marked": lambda text: text.encode("utf-16"),
    "utf-16-be-marked": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32-marked": lambda text: text.encode("utf-32"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old-mac-line-ends": lambda text: text.replace("\n", "\r").encode(),
}


@pytest.fixture(params=SAVED_AS)
def encode(request):
    """Each way in which an editor turns text into bytes."""
    return SAVED_AS[request.param]


@pytest.fixture
def write(tmp_path):
    def write(content, name="config.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
