"""A mancala bot. Copy this file under your own name, and change only `choose`.

Try it:   mancala-cli match "uci:python3 starter.py" easy
Play it:  mancala --north "uci:python3 starter.py"
"""

from __future__ import annotations

import random
import sys
from pathlib import Path
from typing import NamedTuple


class Board(NamedTuple):
    """The position from your side. Each row is in the order of sowing, and ends at its owner's store."""

    mine: list[int]
    theirs: list[int]
    my_store: int
    their_store: int
    seconds: float  # The time that you have for this move.
    text: str  # The whole position in notation, which also marks burnt holes and tuzdiks.


def choose(board: Board, legal: list[int]) -> int:
    """Return one of `legal`, which are the places in `board.mine` that you may sow from."""
    report(board.my_store - board.their_store)
    return random.choice(legal)


# The rest speaks UCI, and needs no change.

REPLIES = sys.stdout


def report(lead: float) -> None:
    """Tell those who watch how many seeds you expect to win by. Calling it is optional."""
    print("info score cp", round(max(-250, min(lead, 250)) * 100), file=REPLIES)


def read_board(text: str, seconds: float) -> Board:
    fields = text.split("+")[0].split("-")
    mover = next(field for field in fields if field in ("S", "N"))
    *pits, south, north = (int(field) if field.isdigit() else 0 for field in fields[: fields.index(mover)])
    half = len(pits) // 2
    if mover == "S":
        return Board(pits[:half], pits[half:], south, north, seconds, text)
    return Board(pits[half:], pits[:half], north, south, seconds, text)


def main() -> None:
    sys.stdout = sys.stderr  # So that your own `print` disturbs nothing.
    options: dict[str, list[str]] = {}
    for line in sys.stdin:
        command, *words = line.split() or [""]
        if command == "uci":
            print("id name", Path(__file__).stem, file=REPLIES)
            print("option name Board type string default <empty>", file=REPLIES)
            print("option name LegalMoves type string default <empty>", file=REPLIES)
            print("uciok", file=REPLIES)
        elif command == "isready":
            print("readyok", file=REPLIES)
        elif command == "setoption":
            options[words[1]] = words[3:]
        elif command == "go":
            seconds = int(words[words.index("movetime") + 1]) / 1000 if "movetime" in words else 1.0
            letters = {ord(letter.upper()) - ord("A"): letter for letter in options["LegalMoves"]}
            pit = choose(read_board(options["Board"][0], seconds), list(letters))
            print("bestmove", letters[pit] if pit in list(letters) else repr(pit), file=REPLIES)
        elif command == "quit":
            return
        REPLIES.flush()


if __name__ == "__main__":
    main()
