import os
import pty
import re
import subprocess
import sys
import sysconfig
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


def test_play_installs_once_and_keeps_out_of_the_games_way(checkout, package_manager, tmp_path):
    # The libraries are borrowed from this environment, so that nothing is downloaded.
    (checkout / "requirements" / "play.txt").write_text("")
    (checkout / "requirements" / "piper.txt").write_text("./no-wheel-for-this-machine.whl")
    (tmp_path / "our deck.txt").write_text("A bear is in the bath.")
    environment = os.environ | {
        "PATH": f"{package_manager}:{os.environ['PATH']}",
        "PIP_NO_INDEX": "1",
        "PYTHON": sys.executable,
        "PYTHONPATH": sysconfig.get_path("purelib"),
    }
    game = ["play", "do-not-disturb", "--text", "--players", "Zoe,Leo", "--deck", "our deck.txt"]

    def play():
        command = [checkout / "scripts" / "play", *game]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, input="", capture_output=True, text=True
        )

    first, second = play(), play()
    assert (first.returncode, second.returncode) == (0, 0), first.stderr
    assert "Going on without the Piper voice" in first.stderr
    assert "Zoe" in first.stdout
    assert "install" not in first.stdout.lower()
    assert second.stderr == ""

    (checkout / "requirements" / "play.txt").write_text("./newer-and-out-of-reach.whl")
    offline = play()
    assert offline.returncode == 0
    assert "going on with what is installed" in offline.stderr


def install_missing(checkout, tools, purpose, user, typed=None, ci=""):
    """Runs on a PATH with none of the programs, at a terminal if something is typed."""
    keyboard, terminal = pty.openpty()
    program = f"import os, system_packages; os.geteuid = lambda: {user};"
    if typed is not None:
        program += f"held = open({os.ttyname(terminal)!r}, 'rb+', buffering=0);"
        os.write(keyboard, typed)
    result = subprocess.run(
        [sys.executable, "-c", f"{program} system_packages.install_missing({purpose!r})"],
        cwd=checkout / "scripts",
        env={"PATH": str(tools), "CI": ci},
        start_new_session=True,
        capture_output=True,
        text=True,
        check=True,
        timeout=60,
    )
    os.close(keyboard)
    os.close(terminal)
    return result.stdout, (tools / "asked").read_text()


@pytest.mark.parametrize(
    ("user", "typed", "ci", "installs"),
    [
        (0, None, "", True),
        (1000, None, "true", True),
        (1000, b"yes\n", "", True),
        (1000, b"n\n", "", False),
        (1000, None, "false", False),
    ],
)
@pytest.mark.quick
def test_system_packages_need_consent(checkout, package_manager, user, typed, ci, installs):
    said, asked = install_missing(checkout, package_manager, "play", user, typed, ci)
    assert ("Install them now?" in said) == (typed is not None)
    assert ("espeak-ng" in asked) == installs
    assert ("later: sudo apt-get install" in said) != installs


def test_one_unknown_package_does_not_cost_the_others(checkout, package_manager):
    said, asked = install_missing(checkout, package_manager, "test", user=0)
    assert "install --yes --no-install-recommends flite\n" in asked
    assert "Going on without" in said


@pytest.mark.parametrize(
    ("name", "extras"), [("play", []), ("piper", ["piper"]), ("test", ["piper", "dev"])]
)
@pytest.mark.quick
def test_the_pins_meet_what_the_project_asks_for(checkout, name, extras):
    project = tomllib.loads((checkout / "pyproject.toml").read_text())["project"]
    asked = [*project["dependencies"]]
    asked += [line for extra in extras for line in project["optional-dependencies"][extra]]
    lines = (checkout / "requirements" / f"{name}.txt").read_text().splitlines()
    pins = [re.match(r"([\w.-]+)==(\S+)", line) for line in lines if not line.startswith("#")]
    assert all(pins)
    for need in map(Requirement, asked):
        versions = [pin[2] for pin in pins if pin[1] == canonicalize_name(need.name)]
        assert list(need.specifier.filter(versions)), f"{need} isn't pinned: run scripts/pin"
