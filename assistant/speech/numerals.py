"""English money, times, measures and years, rewritten in the order and words they are said in.

The digits stay: the voices read plain numbers, ordinals, decimals and percentages well.
"""

import re
from collections.abc import Callable

_CURRENCIES = {
    "$": ("dollar", "dollars"),
    "£": ("pound", "pounds"),
    "€": ("euro", "euros"),
    "¥": ("yen", "yen"),
    "₹": ("rupee", "rupees"),
}
_SCALES = {"k": "thousand", "m": "million", "mil": "million", "b": "billion", "bn": "billion"}
_UNITS = {
    "¢": ("cent", "cents"),
    "mm": ("millimetre", "millimetres"),
    "cm": ("centimetre", "centimetres"),
    "m": ("metre", "metres"),
    "km": ("kilometre", "kilometres"),
    '"': ("inch", "inches"),
    "ft": ("foot", "feet"),
    "yd": ("yard", "yards"),
    "mg": ("milligram", "milligrams"),
    "g": ("gram", "grams"),
    "kg": ("kilo", "kilos"),
    "oz": ("ounce", "ounces"),
    "lb": ("pound", "pounds"),
    "ml": ("millilitre", "millilitres"),
    "l": ("litre", "litres"),
    "tsp": ("teaspoon", "teaspoons"),
    "tbsp": ("tablespoon", "tablespoons"),
    "sec": ("second", "seconds"),
    "min": ("minute", "minutes"),
    "h": ("hour", "hours"),
    "hr": ("hour", "hours"),
    "wk": ("week", "weeks"),
    "yr": ("year", "years"),
    "yo": ("year old", "year old"),
    "y/o": ("year old", "year old"),
    "mph": ("mile an hour", "miles an hour"),
    "kph": ("kilometre an hour", "kilometres an hour"),
    "km/h": ("kilometre an hour", "kilometres an hour"),
    "°c": ("degree Celsius", "degrees Celsius"),
    "°f": ("degree Fahrenheit", "degrees Fahrenheit"),
}
_PARTS = {2: "half", 3: "third", 4: "quarter", 5: "fifth", 6: "sixth", 8: "eighth"}
_ROMAN = {"II": "2nd", "III": "3rd", "IV": "4th", "VI": "6th", "VII": "7th", "VIII": "8th"}
_MONARCHS = "Charles|Edward|Elizabeth|George|Henry|James|Louis|Richard|William"

# Not within a word, a longer number or a network address.
_START = r"(?<![\w.:/])(?<!\d,)"
_END = r"(?![\w/]|[.,:]\d)"
_NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
_AMOUNT = rf"(?P<amount>{_NUMBER}(?: to {_NUMBER})?)"
# "A 5 dollar bill" and "a 6 foot man" take the singular.
_ARTICLE = r"(?P<article>\b[Aa]n? )?"
_SIGN = f"(?P<sign>[{''.join(_CURRENCIES)}])"
_SCALE = rf"(?: ?(?P<scale>(?i:{'|'.join(_SCALES)}|thousand|[mb]illion|trillion))(?![\w&]))?"
_UNIT = rf"(?P<unit>(?i:{'|'.join(sorted(_UNITS, key=len, reverse=True))}))"
_PLURAL_NOUN = r" (?:people|men|women|children|feet|yen|(?!was\b|has\b|his\b|this\b)[a-z]{2,}s)\b"
_HALF_OF_DAY = r"(?: ?(?P<half>[AaPp])(?:\.[Mm]\b(?:\.(?! [A-Z]|$))?|[Mm]\b))"


def _counted(match: re.Match[str], amount: str, forms: tuple[str, str]) -> str:
    article = match["article"] or ""
    return f"{article}{amount} {forms[0] if article or amount == '1' else forms[1]}"


def _money(match: re.Match[str]) -> str:
    amount, forms = match["amount"], _CURRENCIES[match["sign"]]
    if scale := (match["scale"] or "").lower():
        return _counted(match, f"{amount} {_SCALES.get(scale, scale)}", forms)
    if not (price := re.fullmatch(r"([\d,]+)\.(\d\d)", amount)):
        return _counted(match, amount, forms)
    whole, cents = price[1], int(price[2])
    if whole == "0" and cents:
        small = ("penny", "pence") if match["sign"] == "£" else _UNITS["¢"]
        return _counted(match, str(cents), small)
    return _counted(match, whole, forms) + (f" {cents}" if cents else "")


def _measure(match: re.Match[str]) -> str:
    unit = match["unit"]
    # A 5G phone, room 4H and the closing quote of "room 4" are no measures.
    if unit in ("G", "H", "M") or (unit == '"' and match.string[: match.start()].count('"') % 2):
        return match[0]
    return _counted(match, match["amount"], _UNITS[unit.lower()])


def _in_pairs(first: str, second: str, round_number: str) -> str:
    """As in times and years: "8 oh 5"."""
    last = round_number if second == "00" else re.sub("^0", "oh ", second)
    return f"{int(first)} {last}".strip()


def _time(match: re.Match[str]) -> str:
    hour, minute = match["hour"], match["minute"] or "00"
    if half := match["half"]:
        return f"{_in_pairs(hour, minute, '')} {half.upper()}M"
    if int(hour) == 0 and minute == "00":
        return "midnight"
    return _in_pairs(hour, minute, "o'clock" if int(hour) <= 12 else "hundred")


def _fraction(match: re.Match[str]) -> str:
    whole, top, bottom = match["whole"] or "", int(match["top"]), int(match["bottom"])
    if not (0 < top < bottom and bottom in _PARTS):
        is_a_mark = bottom in (5, 10, 100) or (top < bottom and bottom % 10 == 0)
        return f"{whole}{top} {'out of ' if is_a_mark else ''}{bottom}"
    part = f"{top} {_PARTS[bottom]}{'s' if top > 1 else ''}"
    return f"{whole}and {part.replace('1 ', 'a ')}" if whole else part.replace("1 half", "half")


def _digit_by_digit(match: re.Match[str]) -> str:
    return ", ".join(" ".join(group) for group in re.findall(r"\d+", match[0]))


# In order: each rule reads what those before it wrote.
_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    # Telephone numbers, but not the range 500-1000.
    (rf"{_START}(?:0\d{{3,}}(?:[ -]\d{{3,}})*|(?:\d{{3}}-)+\d{{4}}(?<!00)){_END}", _digit_by_digit),
    # Dates, countdowns and 50-50.
    (rf"{_START}\d+([-/])\d+(?:\1\d+)+{_END}", lambda match: match[0].replace(match[1], ", ")),
    (rf"{_START}(\d+)-\1{_END}", r"\1 \1"),
    (rf"(\d|\d%|\d ?[ap]m)-(?={_SIGN}?\d)", r"\1 to "),
    (rf"(?<!\S)-(?={_SIGN}?\d)", "minus "),
    (r"(?:#|\b[Nn]o\. ?)(?=\d)", "number "),
    (r"~(?=[$£€]?\d)", "about "),
    (rf"{_START}(?P<hour>[01]?\d)(?:[:.](?P<minute>[0-5]\d))?{_HALF_OF_DAY}", _time),
    (rf"{_START}(?P<hour>[012]?\d):(?P<minute>[0-5]\d)(?: o'clock)?(?P<half>){_END}", _time),
    (r"(?<=[\dgkm])/(?=(?:hour|hr|day|night|week|month|year|person)\b)", " per "),
    (rf"{_ARTICLE}{_SIGN} ?{_AMOUNT}{_SCALE}(?: (?:dollars|pounds|euros|bucks)\b)?", _money),
    (rf"{_ARTICLE}{_START}{_AMOUNT}{_SCALE} ?{_SIGN}", _money),
    (rf"{_START}(\d) ?(?:'|ft) ?(\d\d?)\b(?:\"|''|in\b)?", r"\1 foot \2"),
    (rf"{_START}({_NUMBER})[Mm](?={_PLURAL_NOUN})", r"\1 million"),
    (r"(?<=\d) ?x ?(?=\d)", " by "),
    (r"\b(\d+)x\b", r"\1 times"),
    (r"\bx(\d+)\b", r"times \1"),
    (
        rf"{_ARTICLE}(?<![\w.]){_AMOUNT}(?:[ -](?!\"))?{_UNIT}(?:(?<=[a-z]{{2}})s)?(?![\w'&])",
        _measure,
    ),
    (rf"{_START}(?P<whole>\d+ )?(?P<top>\d+)/(?P<bottom>\d+)(?:rds?|ths?)?{_END}", _fraction),
    (rf"{_START}(?:999|911){_END}(?!%|{_PLURAL_NOUN})", _digit_by_digit),
    # Years and decades. The voices say 2000 to 2009 well.
    (
        rf"{_START}(?!.00\d)(1\d|20)(\d\d)(?='?s\b|{_END}(?!%|{_PLURAL_NOUN}))",
        lambda match: _in_pairs(match[1], match[2], "hundred"),
    ),
    (
        rf"\b({_MONARCHS}) ({'|'.join(_ROMAN)})\b",
        lambda match: f"{match[1]} the {_ROMAN[match[2]]}",
    ),
    (
        rf"\b([A-Z][a-z]{{2,}} |WW)({'|'.join(_ROMAN)})\b",
        lambda match: match[1] + _ROMAN[match[2]][0],
    ),
]


def numerals_as_said(text: str) -> str:
    for pattern, said in _RULES:
        text = re.sub(pattern, said, text)
    return text
