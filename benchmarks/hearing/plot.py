"""Accuracy against noise, with a panel for each kind of voice."""

from matplotlib.figure import Figure

_STYLES = (("#0072b2", "o-"), ("#0072b2", "o:"), ("#d55e00", "s-"), ("#555", "^:"), ("#555", "v:"))


def plot(right, path):
    """`right` holds percentages by kind of voice, then listener, then decibels over the noise."""
    figure = Figure(figsize=(1 + 4 * len(right), 3.8), layout="constrained")
    panels = figure.subplots(1, len(right), sharey=True, squeeze=False)[0]
    for panel, (label, systems) in zip(panels, right.items(), strict=True):
        for (name, shares), (colour, style) in zip(systems.items(), _STYLES, strict=False):
            panel.plot(list(shares), list(shares.values()), style, color=colour, label=name)
        panel.set(title=f"{label.capitalize()} voices", xticks=list(shares), ylim=(0, 102))
        panel.set_xlabel("Answer above the noise (dB)")
        panel.invert_xaxis()
        panel.grid(alpha=0.3)
    panels[0].set_ylabel("Right first time (%)")
    panels[0].legend(loc="lower left")
    figure.savefig(path, dpi=110)
