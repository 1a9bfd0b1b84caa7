"""Writes the subsets in public/fonts/, given the folder of the whole fonts."""

import re
import string
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

# What a first visit shows in the hand before the font files have arrived.
FIRST_MESSAGES = "title|game-classic|status-your-turn|status-thinking"
# The same, on the other games' pages.
GAMES_MESSAGES = FIRST_MESSAGES + "|game-.*"
# The other scripts are left to the system's fonts.
LATIN = ("en", "es", "pt", "fr", "de")
COPYRIGHT, FAMILY, LICENCE = 0, 1, 14


def lines(code: str) -> list[str]:
    text = Path(f"languages/{code}.ftl").read_text("utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]


def first_words(code: str, names: str) -> str:
    messages = (line.partition(" = ") for line in lines(code))
    return "".join(text.replace("{ $mark }", "X") for name, _, text in messages if re.fullmatch(names, name))


def write(font: TTFont, name: str, text: str, features: list[str]) -> None:
    options = subset.Options(hinting=False, layout_features=features, name_IDs=[COPYRIGHT, FAMILY, LICENCE])
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text)
    subsetter.subset(font)
    font.save(f"public/fonts/{name}.woff2")


def hand(folder: Path) -> TTFont:
    font = TTFont(folder / "gochi-hand-latin-400-normal.woff2", recalcTimestamp=False)
    # Its licence reserves the name for unmodified copies.
    font["name"].setName("TicTacToeHand", FAMILY, 3, 1, 0x409)
    return font


def main(folder: Path) -> None:
    used = "".join(line for code in LATIN for line in lines(code))
    inter = TTFont(folder / "inter-latin-wght-normal.woff2", recalcTimestamp=False, lazy=False)
    write(inter, "inter", string.printable + used, ["kern", "tnum"])
    instantiateVariableFont(inter, {"wght": (400, 700)}).save("public/fonts/inter.woff2")
    # No heading has a digit, since the hand's 1 reads as 7.
    accented = "".join(character for character in used if not character.isascii())
    write(hand(folder), "gochi-hand", string.ascii_letters + " !',-.:?" + accented, ["kern"])
    for code in LATIN:
        write(hand(folder), f"first/{code}", first_words(code, FIRST_MESSAGES), ["kern"])
        write(hand(folder), f"first/{code}-games", first_words(code, GAMES_MESSAGES), ["kern"])


main(Path(sys.argv[1]))
