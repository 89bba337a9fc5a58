"""The Node process that plays the games. host.ts describes the messages."""

import json
import operator
import socket
import struct
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

_OPEN, _RESET, _STEP, _OBSERVE, _RENDER = range(5)
_HEADER = struct.Struct("=II")


class CardshedError(Exception):
    """A refusal. `code` is one of cardshed's error codes, or `host-stopped`."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return ": ".join(self.args)


class Step(NamedTuple):
    """The games after a reset or a step, one row each. Later steps leave these arrays alone."""

    observations: NDArray[np.float32]
    """What the seat to act sees."""
    rewards: NDArray[np.float32]
    """By seat, from 1 for the winner to -1 for the loser where a game has just ended, and else 0."""
    places: NDArray[np.int32]
    """By seat, from 1 where a game has just ended, and else 0."""
    seats: NDArray[np.int32]
    """The seat to act."""
    masks: NDArray[np.bool_]
    """Which actions are legal."""
    over: NDArray[np.bool_]
    """Whether the step ended a game."""


def seed_text(seed: int | str) -> str:
    """A seed as text, which deals as the number does and keeps all its digits in JavaScript."""
    if not isinstance(seed, str | int | np.integer):
        raise CardshedError("invalid-options", f"seed must be a whole number or text, not {seed!r}")
    return str(seed)


def _to_json(value: object) -> bytes:
    try:
        # `default` takes NumPy's numbers, truth values and arrays.
        return json.dumps(value, default=operator.methodcaller("tolist"), allow_nan=False).encode()
    except (AttributeError, TypeError, ValueError) as error:
        raise CardshedError("invalid-options", f"Options must be JSON, and these are not: {value}") from error


class Host:
    """A running host.ts with `size` games. A batch has `None` for `bots`, and a single game has a dict."""

    def __init__(
        self,
        game: str,
        *,
        players: int,
        preset: str | None,
        rules: Mapping[str, object] | None,
        size: int,
        bots: Mapping[int, str] | None,
    ) -> None:
        table = {"game": game, "players": players, "preset": preset, "rules": dict(rules or {})}
        self.__setstate__(_to_json({**table, "size": size, "bots": bots}))

    def __getstate__(self) -> bytes:
        return self._setup

    def __setstate__(self, setup: bytes) -> None:
        """Starts the process. A copy gets a process of its own, in which nothing has been played."""
        self._setup = setup
        # A large step crosses a pair of sockets sooner than it does a pipe.
        self._socket, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                ["node", "--import", "tsx", "host.ts"],
                cwd=Path(__file__).parent,
                stdin=theirs.fileno(),
                stdout=theirs.fileno(),
                # Ctrl-C goes to the terminal's whole process group, and Python may catch it and continue.
                start_new_session=True,
            )
        self._replies = self._socket.makefile("rb")
        try:
            names, observation_size = json.loads(self._ask(_OPEN, setup).tobytes())
        except CardshedError:
            self.close()
            raise
        self.action_names: list[str] = names
        self.action_count = len(names)
        self.observation_size: int = observation_size
        size, players = operator.itemgetter("size", "players")(json.loads(setup))
        self._size = size
        self._layout = np.dtype(
            [
                ("observations", np.float32, (size, self.observation_size)),
                ("rewards", np.float32, (size, players)),
                ("places", np.int32, (size, players)),
                ("seats", np.int32, (size,)),
                ("masks", np.bool_, (size, self.action_count)),
                ("over", np.bool_, (size,)),
            ]
        )

    def reset(self, seeds: Sequence[str] | None) -> Step:
        """Deals every game, each from its own seed if there are any."""
        return self._unpack(self._ask(_RESET, _to_json(seeds)))

    def step(self, actions: ArrayLike) -> Step:
        """Makes one move in every game or, if any of them is illegal, in none."""
        given = np.asarray(actions)
        if given.shape != (self._size,):
            raise CardshedError(
                "malformed-move", f"actions must have shape ({self._size},), not {given.shape}"
            )
        if given.dtype.kind not in "iuf":
            raise CardshedError("malformed-move", f"an action must be a number, not {given.tolist()[0]!r}")
        # As floats, so that neither a fraction nor a huge number turns into a legal action.
        return self._unpack(self._ask(_STEP, given.astype(np.float64).tobytes()))

    def observe(self, seat: int) -> NDArray[np.float32]:
        """What any seat sees in the first game."""
        return self._ask(_OBSERVE, _to_json(seat)).view(np.float32)

    def render(self, seat: int) -> str:
        """The table of a single game as text, as a seat sees it."""
        return self._ask(_RENDER, _to_json(seat)).tobytes().decode()

    def close(self) -> None:
        """Stops the process. It also stops by itself when Python ends."""
        self._process.kill()
        self._process.wait()
        self._replies.close()
        self._socket.close()

    def _unpack(self, body: NDArray[np.uint8]) -> Step:
        arrays = body.view(self._layout)
        return Step._make(arrays[name][0] for name in Step._fields)

    def _read(self, length: int) -> NDArray[np.uint8]:
        body = np.empty(length, np.uint8)
        if self._replies.readinto(body.data) < length:
            raise EOFError
        return body

    def _ask(self, kind: int, request: bytes) -> NDArray[np.uint8]:
        if self._replies.closed:
            raise CardshedError("host-stopped", "This environment is closed: make a new one")
        try:
            self._socket.sendall(_HEADER.pack(kind, len(request)) + request)
            refused, length = _HEADER.unpack(self._read(_HEADER.size).data)
            body = self._read(length)
        except BaseException as error:
            # Also after Ctrl-C, or the rest of this reply would be taken for the next one.
            self.close()
            if isinstance(error, OSError | EOFError):
                advice = (
                    "check that cardshed and tsx are installed" if kind == _OPEN else "make a new environment"
                )
                raise CardshedError("host-stopped", f"Node has stopped: {advice}") from None
            raise
        if refused:
            raise CardshedError(*json.loads(body.tobytes()))
        return body
