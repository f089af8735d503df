"""Synthesises the sound cues into this folder: python -m audio.make_cues"""

import wave
from pathlib import Path

import numpy as np

from assistant.speech.samples import LOUDNESS, RATE, level, trim

# Small loudspeakers give little below 200 Hz, so every thump has overtones above that.


def clock(seconds):
    return np.arange(int(seconds * RATE)) / RATE


def glide(seconds, *values):
    """A curve through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def struck(sound, decay, attack=0.001):
    time = np.arange(len(sound)) / RATE
    release = np.minimum((time[-1] - time) / 0.02, 1)
    return sound * np.minimum(time / attack, 1) * np.exp(-time / decay) * release


def tone(pitch, harmonics=(1,)):
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return sum(weight * np.sin(n * phase) for n, weight in enumerate(harmonics, 1))


def resonate(sound, *bands):
    """Filters through bands of (centre, width, weight), and scales the peak to 1."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    shape = sum(weight / (1 + ((hertz - centre) / width) ** 4) for centre, width, weight in bands)
    result = np.fft.irfft(np.fft.rfft(sound) * shape, len(sound))
    return result / np.abs(result).max()


def noise(seconds, centre, width):
    white = np.random.default_rng(int(centre)).standard_normal(len(clock(seconds)))
    return resonate(white, (centre, width, 1))


def ring(seconds, pitch, decay, modes):
    """A struck object with modes of (ratio, weight). The higher ones die sooner."""
    return sum(
        weight * struck(np.sin(2 * np.pi * pitch * ratio * clock(seconds)), decay / ratio**0.6)
        for ratio, weight in modes
    )


def mix(*timed):
    """Adds up (start in seconds, sound) pairs."""
    result = np.zeros(max(int(start * RATE) + len(sound) for start, sound in timed))
    for start, sound in timed:
        result[int(start * RATE) :][: len(sound)] += sound
    return result


def wood(pitch, decay=0.03):
    body = ring(decay * 6, pitch, decay, [(1, 1), (1.58, 0.7), (2.4, 0.55), (3.9, 0.3)])
    return body + 0.9 * struck(noise(decay * 6, pitch * 4, pitch * 3), decay / 5)


def chime(pitch, seconds):
    return ring(seconds, pitch, seconds / 4, [(1, 1), (2, 0.35), (3, 0.12), (4, 0.15)])


def creak(seconds, *slips_per_second):
    """A hinge sticks and slips, and each slip rings the wood."""
    wobble = 1 + 0.12 * noise(seconds, 15, 15)
    slips = np.diff(np.floor(np.cumsum(glide(seconds, *slips_per_second) * wobble) / RATE))
    rung = resonate(np.append(1, slips), (620, 90, 1), (1250, 160, 0.8), (2300, 250, 0.35))
    return rung * glide(seconds, 0.5, 1, 0.8, 1, 0.7, 0)


def horn(seconds, *pitches):
    pitch = glide(seconds, *pitches) * (1 + 0.008 * np.sin(2 * np.pi * 6 * clock(seconds)))
    brass = tone(pitch, [0.5, 0.8, 0.8, 0.6, 0.45, 0.3, 0.2, 0.12, 0.06])
    return struck(brass, seconds, attack=0.015) / 3


def knock():
    return mix((0, wood(230)), (0.16, 0.8 * wood(220)), (0.32, wood(240)))


def door():
    return mix(
        (0, 0.3 * wood(900, 0.01)),
        (0.05, 0.2 * wood(1200, 0.01)),
        (0.08, creak(0.55, 70, 130, 110, 260, 330)),
    )


def die():
    bounces = [(0, 1050), (0.09, 1320), (0.155, 980), (0.205, 1240), (0.24, 1100)]
    return mix(*((at, (1 - 2.5 * at) * wood(pitch, 0.012)) for at, pitch in bounces))


def footsteps():
    def step(pitch):
        return mix(
            (0, wood(pitch, 0.02)), (0.035, 0.5 * struck(noise(0.1, 1500, 900), 0.025, 0.01))
        )

    return mix(
        *((0.17 * n, (1 - 0.12 * n) * step(pitch)) for n, pitch in enumerate([250, 310, 250]))
    )


def clink():
    glass = [(1, 1), (1.004, 0.5), (2.32, 0.5), (3.7, 0.25)]
    return mix((0, ring(0.5, 2100, 0.1, glass)), (0.075, 0.8 * ring(0.5, 2480, 0.1, glass)))


def oomph():
    """A soft bump, and the breath that it knocks out."""
    throat = tone(glide(0.3, 210, 170, 125, 105), [1 / n for n in range(1, 16)])
    vowel = resonate(throat, (340, 140, 1), (800, 130, 0.6)) * glide(0.3, 0.3, 1, 0.8, 0.4, 0.25, 0)
    bump = struck(tone(glide(0.15, 190, 70), [1, 0.5, 0.3]), 0.04)
    breath = noise(0.15, 2800, 1800) * glide(0.15, 0, 0.12, 0.06, 0)
    return mix((0, 0.7 * bump), (0.02, vowel), (0.27, breath))


def splash():
    def drop(pitch):
        return struck(tone(glide(0.08, pitch, pitch * 1.9)), 0.02)

    drops = [(0.12, 900), (0.2, 1400), (0.27, 700), (0.36, 1700), (0.43, 1100), (0.53, 1500)]
    return mix(
        (0, 0.5 * struck(tone(glide(0.14, 220, 620)), 0.05)),
        (0.01, struck(noise(0.6, 2400, 2000), 0.13, 0.015)),
        *((at, 0.25 * (1 - at) * drop(pitch)) for at, pitch in drops),
    )


def trap_door():
    return mix((0, 0.6 * creak(0.18, 150, 330)), (0.16, wood(330, 0.018)))


def dads_steps():
    return mix((0, wood(165, 0.04)), (0, wood(260)), (0.26, wood(150, 0.04)), (0.26, wood(240)))


def heartbeat():
    def beat(pitch):
        return struck(tone(glide(0.14, pitch, pitch * 0.7), [0.6, 1, 0.7, 0.3]), 0.04, 0.004)

    return mix((0, beat(130)), (0.16, 0.7 * beat(115)), (0.5, beat(130)), (0.66, 0.7 * beat(115)))


def dad():
    """Two heavy steps, and a tuba that says "uh-oh"."""
    return mix(
        (0, 0.6 * wood(130, 0.04)),
        (0.2, 0.6 * wood(115, 0.04)),
        (0.4, horn(0.17, 147, 150)),
        (0.6, horn(0.38, 117, 117, 104)),
    )


def pillow():
    puff = struck(noise(0.22, 500, 450), 0.05, 0.015)
    return mix((0, 1.5 * puff), (0.07, 0.4 * chime(784, 0.3)), (0.16, 0.4 * chime(1175, 0.35)))


def win():
    run = [(0.11 * n, horn(0.11, pitch, pitch)) for n, pitch in enumerate([392, 523, 659])]
    chord = [(0.35, 0.55 * struck(horn(0.8, pitch, pitch), 0.4)) for pitch in (523, 659, 784)]
    sparkle = [(0.45 + 0.09 * n, 0.12 * chime(p, 0.4)) for n, p in enumerate([1568, 2093, 2637])]
    return mix(*run, *chord, *sparkle)


def your_turn():
    return mix((0, chime(660, 0.09)), (0.055, chime(880, 0.11)))


def lock():
    return mix((0, 0.6 * wood(1400, 0.008)), (0.06, wood(640, 0.018)))


def drumroll():
    def hit(n):
        return struck(noise(0.1, 2600 + 37 * n, 2200), 0.03) + 0.35 * ring(
            0.1, 200 + 8 * (n % 2), 0.03, [(1, 1), (1.6, 0.6)]
        )

    return mix(*((0.04 * n, (0.3 + 0.06 * n) * hit(n)) for n in range(9)), (0.38, 1.2 * hit(9)))


CUES = [
    knock,
    door,
    die,
    footsteps,
    clink,
    oomph,
    splash,
    trap_door,
    dad,
    dads_steps,
    heartbeat,
    pillow,
    win,
    your_turn,
    lock,
    drumroll,
]


def finished(make):
    # The prompt is heard at every turn, so it stays in the background.
    target = LOUDNESS * (0.4 if make is your_turn else 0.85)
    return level(trim(make().astype(np.float32), RATE), target)


def write_all(folder):
    for make in CUES:
        with wave.open(str(folder / f"{make.__name__.replace('_', '-')}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(finished(make) * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    write_all(Path(__file__).parent)
