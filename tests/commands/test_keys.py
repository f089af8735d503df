"""Secret keys on a real terminal."""

import os
import pty
import time
from contextlib import contextmanager

import pytest

from testbed.running import Running, typed_game

ARROW = b"\x1b[B"


@contextmanager
def at_the_keys(*options):
    keyboard, terminal = pty.openpty()
    with Running(
        *typed_game("do-not-disturb", "--secrets", "keys", *options), stdin=terminal
    ) as host:

        def press(*keys, apart=0.0):
            for key in keys:
                os.write(keyboard, key)
                time.sleep(apart)

        host.next("prompt")
        press(b"Zoe\n")
        host.next("prompt")
        yield host, press
    os.close(keyboard)
    os.close(terminal)


def sealed_by(host, press):
    """Who has sealed a choice, once everything pressed so far has been dealt with."""
    press(b"whose turn\n")
    host.next("say", "'s turn")
    return [event["player"] for event in host.events("heard") if event["value"] is None]


@pytest.mark.parametrize(("key", "delay"), [(b"2", 0.5), (ARROW, 0.03)])
def test_a_key_that_is_held_down_makes_one_choice(key, delay):
    with at_the_keys() as (host, press):
        press(key, apart=delay)
        press(*[key] * 15, apart=0.03)
        assert sealed_by(host, press) == ["Zoe"]


def test_players_in_turn_may_press_the_same_key():
    with at_the_keys() as (host, press):
        for _ in range(3):
            press(b"2")
            host.next("prompt")
        assert host.scores == {"Zoe": 1, "Leo": 1, "Priya": 1}


def test_a_digit_in_a_command_or_a_function_key_seals_nothing():
    with at_the_keys("--real-box") as (host, press):
        press(b"Leo has 3\n", b"has 2\n", b"R2D2\n", b"2nd\n", b"3 more\n", b"\x1b[3~", b"\x1b[15~")
        assert sealed_by(host, press) == []
        assert host.scores["Leo"] == 3


def test_a_key_does_not_answer_a_yes_or_no():
    with at_the_keys() as (host, press):
        press(b"qiut\n")
        assert host.next("prompt")["kind"] == "yes-no"
        press(b"1", ARROW, b"no\n", apart=0.3)
        assert host.next("prompt")["player"] == "Zoe"
        assert [event["value"] for event in host.events("heard")] == ["Zoe", "no"]
        assert "\nyes, no\n" in host.output()
