"""A room without a sound card: a private PulseAudio server whose microphone hears its speaker."""

import os
import subprocess
import tempfile
import time
from pathlib import Path


class Room:
    """`env` is a whole environment for a process in the room; `variables` is what it adds.

    With `late_ms`, programs play through a loudspeaker that is so late, and whose delay wanders.
    """

    def __init__(self, late_ms=None):
        self._modules = ["module-null-sink sink_name=room rate=48000 channels=1 norewinds=1"]
        if late_ms:
            self._modules += [
                "module-null-sink sink_name=television rate=48000 channels=1 norewinds=1",
                f"module-loopback source=television.monitor sink=room latency_msec={late_ms}",
            ]
        self._loudspeaker = "television" if late_ms else "room"

    def __enter__(self):
        # Not pytest's folder: a socket's path may have only about a hundred characters.
        self._temporary = tempfile.TemporaryDirectory(prefix="room")
        self.folder = Path(self._temporary.name)
        self._socket = self.folder / "socket"
        self.variables = {
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder),
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_SINK": self._loudspeaker,
            "PULSE_SOURCE": "room.monitor",
        }
        # Never the computer's real sound card, even while the server is away.
        self.set_alsa_devices("pcm.!default { type pulse }")
        self.variables["ALSA_CONFIG_PATH"] = str(self.folder / "alsa.conf")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._temporary.cleanup()

    @property
    def env(self):
        return os.environ | self.variables

    def set_alsa_devices(self, configuration):
        (self.folder / "alsa.new").write_text(configuration)
        (self.folder / "alsa.new").replace(self.folder / "alsa.conf")

    def start(self):
        self._socket.unlink(missing_ok=True)
        self.server = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1"),
                *("--use-pid-file=no", "--disable-shm=yes"),
                *(part for module in self._modules for part in ("-L", module)),
                *("-L", f"module-native-protocol-unix socket={self._socket} auth-anonymous=1"),
            ],
            env=self.env | {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/no-bus"},
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + 20
        while not self._socket.exists():
            if self.server.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError("PulseAudio did not start")
            time.sleep(0.02)

    def stop(self):
        self.server.kill()
        self.server.wait()

    def play(self, wav_path):
        """Plays a file into the room, and returns when it has ended."""
        self._run("paplay", "--device=room", "--latency-msec=50", str(wav_path))

    def mute_microphone(self, muted=True):
        self._run("pactl", "set-source-mute", "room.monitor", str(int(muted)))

    def _run(self, *command):
        subprocess.run(command, env=self.env, check=True, timeout=120)
