"""A bot to copy, for both games. It reads a line of JSON and prints one, as docs/arena-protocol.md describes."""

import json
import sys

RANKS = "23456789TJQKAX"


def worth(move: str, view: dict) -> int:
    """How much the bot likes a move, such as "play 7H 7S". Your ideas go here."""
    # Under some variants a move ends in a choice, as in "play XR choose 2". This bot takes the first.
    kind, *words = move.partition(" choose ")[0].split()
    if kind in ("endTurn", "pickUp"):
        return -1
    if kind == "play" and view["game"] == "palace":
        # Low cards first, and as many of them as there are.
        return 10 * (len(RANKS) - RANKS.index(words[0][0])) + len(words)
    return 0


def answer(message: dict) -> dict:
    """The reply to a message. Every message gets one."""
    if message["type"] == "hello":
        return {"name": "python-starter", "interrupts": True}
    if message["type"] in ("move", "interrupt"):
        # On "interrupt", {"move": None} would decline.
        return {"move": max(message["moves"], key=lambda move: worth(move, message["view"]))}
    return {}


# Standard output is for replies alone: log with print(..., file=sys.stderr).
for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))), flush=True)
