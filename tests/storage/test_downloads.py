"""Against a server of our own on loopback."""

import hashlib
import io
import os
import random
import re
import socket
import subprocess
import sys
import threading
import zipfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from assistant import folders
from assistant.commands import equipment
from assistant.errors import Unavailable, UserError
from assistant.hearing import models as recognisers
from assistant.hearing.evidence.whisper import model as whisper
from assistant.storage.downloads import cache as downloads
from assistant.storage.downloads import catalogue, transfers
from testbed.processes import wait_until
from testbed.shipped import invocation, settings

WEIGHTS = random.Random(1).randbytes(400_000)
VOICE = "en_GB-test-low"
VOICE_PATH = f"/main/en/en_GB/test/low/{VOICE}.onnx"


def zipped(*more_names):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in (f"{catalogue.VOSK_NAME}/am/final.mdl", *more_names):
            archive.writestr(name, WEIGHTS)
    return file.getvalue()


MODEL = zipped()
# Where each faulty transfer ends, given where it starts.
ENDS = {"cut": lambda _: 200_000, "stall": lambda _: 200_000, "patchy": lambda at: at + 40_000}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.headers.append(dict(self.headers))
        body = self.server.files.get(self.path)
        if body is None:
            self.send_error(404)
            return
        fault = self.server.fault
        start = int(re.sub(r"\D", "", self.headers.get("Range", "0"))) * (fault != "no ranges")
        self.server.starts.append(start)
        if start >= len(body):
            self.send_error(416)
            return
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body) - start))
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(body) - 1}/{len(body)}")
        self.end_headers()
        self.wfile.write(body[start : ENDS.get(fault, lambda _: None)(start)])
        if fault == "stall":
            self.server.released.wait(30)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.fault, server.released = [], None, threading.Event()
        server.starts, server.headers = [], []
        server.files = {"/vosk": MODEL, VOICE_PATH: WEIGHTS, f"{VOICE_PATH}.json": b"{}"}
        url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(catalogue, "VOSK_URLS", (f"{url}/vosk", f"{url}/mirror"))
        monkeypatch.setattr(catalogue, "VOSK_SHA256", hashlib.sha256(MODEL).hexdigest())
        monkeypatch.setattr(catalogue, "PIPER_HUB", url)
        monkeypatch.setattr(catalogue, "WHISPER_HUB", url)
        monkeypatch.delenv("SLEEPOVER_WHISPER")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("SLEEPOVER_OFFLINE")
        monkeypatch.delenv("HF_ENDPOINT", raising=False)
        monkeypatch.setattr(transfers, "RETRY_SECONDS", 0)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()


def get_model(progress=lambda percent: None):
    return (catalogue.vosk_model(progress) / "am" / "final.mdl").read_bytes()


def installed():
    return [
        path.name for path in folders.cache().glob("*") if path.suffix not in (".lock", ".partial")
    ]


def assert_refused(cause):
    with pytest.raises(Unavailable, match=cause) as refusal:
        get_model()
    assert "\n" not in str(refusal.value)
    assert installed() == []


def test_it_downloads_once_with_progress(server, monkeypatch):
    percentages = []
    assert get_model(percentages.append) == WEIGHTS
    assert percentages == sorted(set(percentages))
    assert len(percentages) > 3 and percentages[-1] == 100
    monkeypatch.setenv("SLEEPOVER_OFFLINE", "1")
    assert get_model() == WEIGHTS
    assert server.asked == ["/vosk"]
    assert installed() == [catalogue.VOSK_NAME]


def test_offline_asks_nobody(server, monkeypatch):
    monkeypatch.setenv("SLEEPOVER_OFFLINE", "1")
    assert_refused("SLEEPOVER_OFFLINE")
    with pytest.raises(Unavailable, match="SLEEPOVER_OFFLINE"):
        catalogue.piper_voice(VOICE, print)
    assert server.asked == []


@pytest.mark.parametrize("main", [None, b"<html>Sign in</html>"])
def test_the_mirror_stands_in(server, main):
    server.files = {"/vosk": main, "/mirror": MODEL}
    assert get_model() == WEIGHTS


@pytest.mark.parametrize(("fault", "cause"), [("cut", "cut off"), ("stall", "stopped answering")])
def test_a_broken_transfer_is_told_and_the_next_resumes_it(server, monkeypatch, fault, cause):
    server.fault = fault
    with monkeypatch.context() as patch:
        patch.setattr(transfers, "STALL_SECONDS", 0.2)
        assert_refused(cause)
    server.fault = None
    assert get_model() == WEIGHTS
    assert server.starts[-1] > 100_000
    assert not list(folders.cache().glob("*.partial"))


def test_a_line_that_keeps_breaking_gets_there(server):
    server.fault = "patchy"
    assert get_model() == WEIGHTS


@pytest.mark.parametrize(("fault", "part"), [("no ranges", MODEL[:999]), (None, MODEL + b"more")])
def test_a_part_that_cannot_be_resumed_is_started_again(server, tmp_path, fault, part):
    server.fault, file = fault, tmp_path / "part"
    file.write_bytes(part)
    transfers.transfer(catalogue.VOSK_URLS[0], file, int, len(MODEL))
    assert file.read_bytes() == MODEL


def test_a_request_says_nothing_about_this_computer(server, monkeypatch, tmp_path):
    (tmp_path / ".netrc").write_text("default login zoe password secret")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("HF_TOKEN", "hf_secret")
    get_model()
    assert server.headers == [
        {
            "Host": f"127.0.0.1:{server.server_port}",
            "Accept": "*/*",
            "Accept-Encoding": "identity",
            "Connection": "keep-alive",
            "User-Agent": "sleepover",
        }
    ]


class Socks(Handler):
    """A SOCKS 5 proxy that answers for the server itself."""

    def handle(self):
        self.rfile.read(3)
        self.wfile.write(b"\5\0")
        self.server.relayed = self.rfile.read(10)
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        super().handle()


class NoSocks(Handler):
    def handle(self):
        self.wfile.write(b"Hello")


@pytest.fixture
def use_proxy(monkeypatch, server):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)

    def use(scheme, handler=Handler):
        server.RequestHandlerClass = handler
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{server.server_port}")

    return use


def test_a_socks_proxy_is_used(server, use_proxy):
    use_proxy("socks5", Socks)
    assert get_model() == WEIGHTS
    assert server.relayed.endswith(server.server_port.to_bytes(2))


@pytest.mark.parametrize(("scheme", "cause"), [("socks5", "cut off"), ("socks4", "proxy setting")])
def test_a_proxy_that_cannot_be_used_is_told(use_proxy, scheme, cause):
    use_proxy(scheme, NoSocks)
    assert_refused(cause)


def test_a_corrupt_file_is_refused_and_the_next_works(server):
    server.files["/vosk"] = MODEL[:999] + bytes([MODEL[999] ^ 1]) + MODEL[1000:]
    assert_refused("checksum")
    server.files["/vosk"] = MODEL
    assert get_model() == WEIGHTS


@pytest.mark.parametrize("name", ["../out", "a/../../out", "..\\out", "C:out", "{home}/out"])
def test_a_path_that_escapes_is_refused(server, monkeypatch, home, name):
    server.files["/vosk"] = archive = zipped(name.format(home=home))
    monkeypatch.setattr(catalogue, "VOSK_SHA256", hashlib.sha256(archive).hexdigest())
    assert_refused("leaves its folder")
    assert not list(home.rglob("*out"))


def test_what_is_no_archive_is_refused(server, monkeypatch):
    server.files["/vosk"] = WEIGHTS
    monkeypatch.setattr(catalogue, "VOSK_SHA256", hashlib.sha256(WEIGHTS).hexdigest())
    assert_refused("archive is damaged")


def test_size_is_limited(monkeypatch):
    monkeypatch.setattr(downloads, "MOST_BYTES", 1000)
    assert_refused("too large")


def test_no_network(monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr(catalogue, "VOSK_URLS", [f"http://127.0.0.1:{deaf.getsockname()[1]}/"])
        assert_refused("can't be reached")


def test_a_cache_that_cannot_be_made(home):
    home.write_text("a file is in the way")
    assert_refused("not a directory")


def test_two_hosts_at_once_download_once(server):
    with ThreadPoolExecutor() as pool:
        hosts = [pool.submit(get_model) for _ in range(2)]
    assert [host.result() for host in hosts] == [WEIGHTS] * 2
    assert server.asked == ["/vosk"]


def test_a_host_killed_halfway_leaves_no_model(server):
    server.fault = "stall"
    script = (
        "from assistant.storage.downloads import catalogue\n"
        f"catalogue.VOSK_URLS = {catalogue.VOSK_URLS}\ncatalogue.vosk_model(int)"
    )
    with subprocess.Popen([sys.executable, "-c", script]) as host:
        wait_until(lambda: any(f.stat().st_size for f in folders.cache().rglob("*.part")))
        host.kill()
    assert catalogue.cached_vosk_model() is None
    server.fault = None
    assert get_model() == WEIGHTS
    assert installed() == [catalogue.VOSK_NAME]


def test_a_piper_voice_comes_with_its_settings():
    model = catalogue.piper_voice(VOICE, print)
    assert model.read_bytes() == WEIGHTS
    assert model.with_suffix(".onnx.json").read_text() == "{}"
    assert catalogue.piper_voice(str(model), print) == model


def test_a_piper_voice_with_the_wrong_checksum_is_refused(monkeypatch):
    monkeypatch.setitem(
        catalogue.PINNED_VOICES, VOICE, catalogue.PinnedVoice("main", None, "0" * 64)
    )
    with pytest.raises(Unavailable, match="checksum"):
        catalogue.piper_voice(VOICE, print)
    assert installed() == []


def test_a_voice_with_a_checksum_comes_from_a_fixed_revision(server):
    name = settings().voice.piper_voice
    with pytest.raises(Unavailable, match="404"):
        catalogue.piper_voice(name, print)
    assert re.match(r"/[0-9a-f]{40}/en/", server.asked[0])
    assert all(catalogue.PINNED_VOICES[name])


@pytest.mark.parametrize("name", ["", "../voice", "missing.onnx", "\0.onnx", "en_US-nobody-low"])
def test_a_voice_that_does_not_exist(name):
    with pytest.raises(Unavailable, match="Piper voice"):
        catalogue.piper_voice(name, print)
    assert installed() == []


def ears_and_notices(vosk_model, **hearing):
    how, notices = invocation(**{f"hearing__{key}": value for key, value in hearing.items()}), []
    models = equipment.load_models(how, vosk_model, notices.append)
    return models, [notice for notice in notices if notice.line != "download-progress"]


@pytest.mark.parametrize(("pinned", "cause"), [(False, "wrong checksum"), (True, "prepare it")])
def test_a_bad_second_model_is_told_and_not_kept(server, monkeypatch, vosk_model, pinned, cause):
    server.files = {"/vocab.json": b"{}", "/model.safetensors": WEIGHTS}
    for name in ("vocab.json", "model.safetensors")[: 1 + pinned]:
        digest = hashlib.sha256(server.files[f"/{name}"]).hexdigest()
        monkeypatch.setitem(catalogue.WHISPER_SHA256, name, digest)
    models, notices = ears_and_notices(vosk_model)
    assert [notice.line for notice in notices] == ["downloading", "no-second-opinion"]
    assert cause in notices[-1].detail
    assert models.second_opinion is None
    assert catalogue.WHISPER_NAME not in installed()


@pytest.mark.parametrize("wanted", [True, False])
def test_it_listens_without_the_second_model_and_without_a_fuss(server, vosk_model, wanted):
    models, notices = ears_and_notices(vosk_model, second_opinion=wanted)
    assert (models.recogniser.name, models.second_opinion, notices) == ("vosk", None, [])
    assert server.asked == ["/vocab.json"] * wanted


def test_a_damaged_second_model_is_told(vosk_model):
    folder = folders.cache() / catalogue.WHISPER_NAME
    folder.mkdir(parents=True)
    (folder / "encoder.onnx").write_bytes(WEIGHTS)
    models, (notice,) = ears_and_notices(vosk_model)
    assert models.second_opinion is None
    assert f"{folder} is missing or damaged" in notice.detail


def test_graphs_of_another_converter_are_made_again(server, monkeypatch):
    folder = folders.cache() / catalogue.WHISPER_NAME
    folder.mkdir(parents=True)
    assert catalogue.cached_whisper() == folder
    monkeypatch.setattr(whisper, "GRAPHS_VERSION", whisper.GRAPHS_VERSION + 1)
    assert catalogue.cached_whisper() is None
    with pytest.raises(UserError, match="another version"):
        whisper.Whisper(folder)
    with pytest.raises(Unavailable, match="404"):
        catalogue.whisper(print)
    assert server.asked == ["/vocab.json"]


def test_a_changed_converter_has_a_new_version():
    """After any change to its code, note the checksum. If its graphs differ, raise the version."""
    code = Path(whisper.__file__).with_name("graphs.py").read_text().encode()
    assert (whisper.GRAPHS_VERSION, zlib.crc32(code)) == (1, 3293264610)


def test_a_mirror_of_the_hub_is_used(server):
    server.files = {f"/rhasspy/piper-voices/resolve{n}": d for n, d in server.files.items()}
    script = (
        f"from assistant.storage.downloads import catalogue; catalogue.piper_voice({VOICE!r}, int)"
    )
    mirror = {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}/"}
    subprocess.run([sys.executable, "-c", script], env=os.environ | mirror, check=True)
    assert catalogue.cached_piper_voice(VOICE).read_bytes() == WEIGHTS


def equip(notices):
    """Returns what the listener is given to hear with, as that grows."""
    how, given = invocation(voice__enabled=False, hearing__second_opinion=False), []
    equipment.Equipment(how, None, lambda load: given.append(load()), print, notices.append).start()
    return given


def test_the_table_is_heard_while_a_slow_download_goes_on(server):
    server.fault, notices = "stall", []
    assert [models.recogniser.name for models in equip(notices)] == ["sphinx"]
    wait_until(lambda: notices)
    assert [notice.line for notice in notices] == ["downloading"]
    server.released.set()
    wait_until(lambda: notices[-1].line == "pocketsphinx")


@pytest.mark.parametrize("arrives", [True, False])
def test_without_pocketsphinx_it_listens_once_the_model_is_here(
    server, monkeypatch, vosk_model, arrives
):
    monkeypatch.setattr(recognisers, "sphinx_installed", lambda: False)
    server.files, notices = {}, []
    if arrives:
        monkeypatch.setattr(catalogue, "vosk_model", lambda progress: vosk_model)
    given = equip(notices)
    wait_until(lambda: len(notices) == 2)
    lines = ["no-hearing-yet", "hearing-back" if arrives else "no-hearing"]
    assert [notice.line for notice in notices] == lines
    assert [models and models.recogniser.name for models in given] == [None, "vosk"][: 1 + arrives]
