"""Finds which system packages are missing, and offers to install them."""

import os
import platform
import shutil
import subprocess
import sys
from ctypes.util import find_library
from importlib.util import find_spec
from pathlib import Path

INSTALL = {
    "apt-get": ["apt-get", "install", "--yes", "--no-install-recommends"],
    "dnf": ["dnf", "install", "--assumeyes"],
    "pacman": ["pacman", "--sync", "--needed", "--noconfirm"],
    "brew": ["brew", "install"],
}
# Packages go by their Debian names. These differ elsewhere; None is a package not needed there.
OTHER_NAMES = {
    "apt-get": {"python3-venv": f"python3.{sys.version_info.minor}-venv"},
    "dnf": {
        "python3-venv": None,
        "libportaudio2": "portaudio",
        "libatomic1": "libatomic",
        "libasound2-plugins": "alsa-plugins-pulseaudio",
        "chromium-headless-shell": "chromium",
        "firefox-esr": "firefox",
    },
    "pacman": {
        "python3-venv": None,
        "libportaudio2": "portaudio",
        "pulseaudio-utils": "libpulse",
        "libasound2-plugins": "alsa-plugins",
        "libatomic1": "gcc-libs",
        "dbus-daemon": "dbus",
        "chromium-headless-shell": "chromium",
        "firefox-esr": "firefox",
    },
    "brew": {
        "python3-venv": None,
        "libportaudio2": "portaudio",
        "pulseaudio-utils": None,
        "libasound2-plugins": None,
        "npm": "node",
        "libatomic1": None,
        "dbus-daemon": "dbus",
        "chromium-headless-shell": "chromium",
        "firefox-esr": "firefox",
    },
}
# The shell is the same engine without its windows, which cost more than the page does.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def missing_packages(purpose):
    # macOS has a voice of its own, and PortAudio comes in the wheel.
    mac = sys.platform == "darwin"
    present = {
        "python3-venv": find_spec("ensurepip"),
        "espeak-ng": shutil.which("espeak-ng") or (mac and purpose == "play"),
        "libportaudio2": mac or find_library("portaudio"),
        # Vosk's library needs it on ARM.
        "libatomic1": mac or platform.machine() == "x86_64" or find_library("atomic"),
    }
    if purpose == "test":
        programs = ("flite", "pulseaudio", "git", "npm", "dbus-daemon")
        present |= {name: shutil.which(name) for name in programs}
        present |= {
            "pulseaudio-utils": shutil.which("pactl"),
            "libasound2-plugins": has_alsa_pulse_plugin(),
            "chromium-headless-shell": any(map(shutil.which, CHROMIUMS)),
            "firefox-esr": shutil.which("firefox-esr") or shutil.which("firefox"),
        }
    return [name for name, found in present.items() if not found]


def has_alsa_pulse_plugin():
    plugin = "alsa-lib/libasound_module_pcm_pulse.so"
    return any(any(Path("/usr").glob(f"{folder}/{plugin}")) for folder in ("lib*", "lib/*-linux-*"))


def install_missing(purpose):
    """Never fails: the host says what it lacks, and plays with what it has."""
    missing = missing_packages(purpose)
    manager = next(filter(shutil.which, INSTALL), None)
    if not manager:
        if missing:
            print(f"Please install {', '.join(missing)}. Going on without them.", flush=True)
        return
    packages = [name for debian in missing if (name := OTHER_NAMES[manager].get(debian, debian))]
    if not packages:
        return
    root = os.geteuid() == 0
    sudo = [] if root or manager == "brew" else ["sudo", "-n"] if in_ci() else ["sudo"]
    print(f"These system packages are missing: {', '.join(packages)}.", flush=True)
    if not ((root or in_ci() or agrees()) and install(manager, packages, sudo)):
        command = " ".join([*sudo[:1], *INSTALL[manager], *packages])
        print(f"Going on without them. To install them later: {command}", flush=True)


def in_ci():
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def agrees():
    """Asks at the terminal, since standard input may hold the answers to a typed game."""
    try:
        with Path("/dev/tty").open() as terminal:
            print("Install them now? [Y/n] ", end="", flush=True)
            answer = terminal.readline()
    except OSError:
        return False
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def install(manager, packages, sudo):
    if sudo and not succeeds([*sudo, "true"]):
        return False
    if manager == "apt-get":
        succeeds([*sudo, "apt-get", "update", "--quiet"])
    command = [*sudo, *INSTALL[manager]]
    if succeeds([*command, *packages]):
        return True
    # One name that this system lacks mustn't cost the others.
    installed = [name for name in packages if len(packages) > 1 and succeeds([*command, name])]
    return installed == packages


def succeeds(command):
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    try:
        return subprocess.run(command, env=environment, check=False).returncode == 0
    except OSError:
        return False
