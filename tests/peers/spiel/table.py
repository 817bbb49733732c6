"""A game of Crème, played through the tests' `referee`."""

import json
import subprocess
from collections.abc import Iterator
from typing import Any

# Moves that follow one another.
Line = tuple[str, ...]


class Disagreement(Exception):
    """Crème and OpenSpiel differ."""


class Table:
    """One game in progress, with all its cards in view."""

    def __init__(self, referee: str, game: str, options: dict[str, object]) -> None:
        settings = [f"{name}={value}" for name, value in options.items()]
        self._process = subprocess.Popen([referee, game, *settings], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        # The position as `replay --json` prints it, with `moves` and `said`.
        self.position: dict[str, Any] = {}
        # The deal's number, and the moves since.
        self.number = 0
        self.history: list[str] = []
        # The seconds of each of the computer's moves, in all deals.
        self.thoughts: list[float] = []

    def _send(self, lines: list[str]) -> list[bytes]:
        """Sends them all at once, as waiting for the referee costs more than its answer does."""
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self._process.stdin.flush()
        return [self._process.stdout.readline() or b'{"error": "the referee has stopped"}' for _ in lines]

    def _read(self, line: str, answer: bytes) -> None:
        position = json.loads(answer.decode())
        if "error" in position:
            raise Disagreement(f"`{line}`: {position['error']}")
        self.position = position

    def deal(self, number: int) -> None:
        self.number, self.history = number, []
        self._read(f"deal {number}", *self._send([f"deal {number}"]))

    def play(self, *moves: str) -> None:
        for move, answer in zip(moves, self._send(list(moves)), strict=True):
            self._read(move, answer)
            self.history.append(move)

    def think(self, kind: str) -> str | None:
        """Has the computer make a move, and gives it. There is none if it has given up."""
        self._read(f"think {kind}", *self._send([f"think {kind}"]))
        made: str | None = self.position["made"]
        if made:
            self.history.append(made)
        self.thoughts.append(self.position["seconds"])
        return made

    def visit(self, lines: list[Line]) -> Iterator[Line]:
        """Stands after each line of moves in turn, and at last where it began.

        The lines are sorted, and include the beginnings of each. Make no move meanwhile.
        """
        requests: list[str] = []
        depth = 0
        for line in lines:
            requests += ["undo"] * (depth + 1 - len(line)) + [line[-1]]
            depth = len(line)
        requests += ["undo"] * depth
        answers = [it for request, it in zip(requests, self._send(requests), strict=True) if request != "undo"]
        position, history = self.position, self.history
        for line, answer in zip(lines, answers, strict=True):
            self.history = [*history, *line]
            self._read(line[-1], answer)
            yield line
        self.position, self.history = position, history

    def close(self) -> None:
        self._process.communicate()

    def piles(self, group: str) -> list[list[str]]:
        """The cards of each pile of a group, bottom first, whichever way up they lie."""
        return [[card.lstrip("-") for card in pile.split()] for pile in self.position["piles"].get(group, [""])]

    def var(self, name: str) -> Any:
        return self.position["vars"][name]
