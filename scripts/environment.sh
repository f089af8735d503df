# Sourced by play and test, with $root set. In shell, so that a ready environment costs no time.

# Changes when the pins do, or when the checkout moves.
fingerprint() {
    { echo "$root"; cat "$root/pyproject.toml" "$root"/requirements/*.txt; } | cksum
}

is_ready() {
    [ -x "$root/.venv-$1/bin/python" ] && [ -x "$root/.venv-$1/bin/sleepover" ] &&
        [ "$(cat "$root/.venv-$1/made-from" 2>/dev/null)" = "$(fingerprint)" ]
}

# Standard input and output belong to the game, so set-up keeps off both.
prepare() {
    # PocketSphinx has no wheel for 3.14, nor for 3.12 on ARM, so those come last.
    for minor in 13 11 12 14; do
        fits="import sys; sys.exit(sys.version_info[:2] != (3, $minor))"
        for python in "python3.$minor" python3 python; do
            python=${PYTHON:-$python}
            if "$python" -c "$fits" </dev/null 2>/dev/null; then
                "$python" "$root/scripts/prepare.py" "$1" "$(fingerprint)" </dev/null >&2
                return
            fi
        done
    done
    echo "Sleepover needs Python 3.11 to 3.14. Install one, or set PYTHON to its path." >&2
    return 1
}
