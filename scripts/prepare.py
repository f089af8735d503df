"""Makes .venv-play or .venv-test. The play and test scripts run this, with Python 3.11 to 3.14."""

import fcntl
import subprocess
import sys
from pathlib import Path
from threading import Thread

from system_packages import in_ci, install_missing, missing_packages

ROOT = Path(__file__).resolve().parent.parent


def prepare(purpose, fingerprint):
    if in_ci() and "python3-venv" not in missing_packages(purpose):
        # Nobody will be asked, so it can run beside pip. Python waits for it before it exits.
        Thread(target=install_missing, args=[purpose]).start()
    else:
        install_missing(purpose)
    folder = ROOT / f".venv-{purpose}"
    stamp = folder / "made-from"
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # A second start waits for the first.
        usable = is_usable(folder)
        if usable and stamp.exists() and stamp.read_text() == fingerprint:
            return
        print(f"Installing Sleepover in {folder}. This needs the network, once.", flush=True)
        if not usable and not run(sys.executable, "-m", "venv", "--clear", folder):
            sys.exit("Couldn't make a Python environment. The cause is above.")
        if install(folder, purpose):
            stamp.write_text(fingerprint)
        elif usable and purpose == "play":
            print("Couldn't update, so going on with what is installed.")
        else:
            sys.exit("Couldn't install Sleepover. Mend the cause above, then run this again.")


def is_usable(folder):
    """An environment dies with its Python, and its commands hold the path that it was made at."""
    command = folder / "bin" / "sleepover"
    python = folder / "bin" / "python"
    return python.exists() and command.exists() and str(python) in command.read_text("utf-8")


def install(folder, purpose):
    python = folder / "bin" / "python"
    pip = [python, "-m", "pip", "install", "-q", "--disable-pip-version-check", "--no-compile"]
    if not run(*pip, "--requirement", ROOT / "requirements" / f"{purpose}.txt"):
        return False
    if purpose == "play" and not run(*pip, "--requirement", ROOT / "requirements" / "piper.txt"):
        print(f"Going on without the Piper voice. To try for it again, delete {folder}.")
    if purpose == "play" and not any(folder.glob("lib/python*/site-packages/pocketsphinx")):
        print("Building PocketSphinx, which listens until the speech model is here.", flush=True)
        pins = ROOT / "requirements" / "pocketsphinx.txt"
        if not run(*pip, "--requirement", pins, stderr=subprocess.DEVNULL):
            print("That takes a C compiler and Python's headers, so going on with Vosk alone.")
    if purpose == "play":
        # On every core, unlike pip. Where Python may not write bytecode, each start would be slow.
        run(python, "-m", "compileall", "-qq", "-j0", folder / "lib", ROOT / "assistant")
    return run(*pip, "--no-deps", "--no-build-isolation", "--editable", ROOT)


def run(*command, **options):
    return subprocess.run(command, check=False, **options).returncode == 0


if __name__ == "__main__":
    try:
        prepare(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
