#!/usr/bin/env python3
"""Measures how well the computer plays, against fixed opponents, OpenSpiel's bots, the release and itself.

Each deal is played once with the computer on each side. Intervals are at 95%, and rest on how whole deals differ.
"""

import argparse
import json
import math
import re
import statistics
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "peers/spiel"))

import baselines  # noqa: E402
from table import Table  # noqa: E402

# A way to make one move.
Player = Callable[[Table], object]
LONGEST_GAME = 2000


def mean_with_interval(values: list[float]) -> str:
    error = statistics.stdev(values) / math.sqrt(len(values))
    # Student's quantile, to two digits.
    return f"{statistics.mean(values):.2f} ± {(1.96 + 2.6 / (len(values) - 1)) * error:.2f}"


def rate_with_interval(wins: int, games: int) -> str:
    """Wilson's, which takes the games as independent."""
    z, rate = 1.96, wins / games
    middle, half = rate + z * z / (2 * games), z * math.sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
    low, high = ((middle + sign * half) / (1 + z * z / games) for sign in (-1, 1))
    return f"{wins} of {games}, {rate:.0%} ({low:.0%} to {high:.0%})"


def computer(kind: str) -> Player:
    return lambda table: table.think(kind)


def baseline(choose: Callable[[Table], str]) -> Player:
    return lambda table: table.play(choose(table)) or True


def play(table: Table, deal: int, players: list[Player], is_over: Callable[[], bool] = lambda: False) -> None:
    table.deal(deal)
    while table.position["moves"] and len(table.history) < LONGEST_GAME and not is_over():
        if not players[table.position["me"]](table):
            return


def seatings(ours: Player, theirs: Player, seats: int) -> list[list[Player]]:
    return [[ours if seat == own else theirs for seat in range(seats)] for own in range(seats)]


class Release:
    """The released computer. Its `play` follows the duel with a person in each seat, and is asked for hints."""

    def __init__(self, program: str) -> None:
        self.command = [program, "--game", "duel", "play", "--json", "--players", "person", "--deal"]
        self.mirror: subprocess.Popen | None = None
        self.game: list[str] | None = None
        self.told = 0

    def __call__(self, table: Table) -> bool:
        # Each deal has a list of its own.
        if self.game is not table.history:
            if self.mirror:
                self.mirror.communicate()
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            self.mirror = subprocess.Popen([*self.command, str(table.number)], **pipes)
            self.game, self.told = table.history, 0
        if len(table.position["moves"]) == 1:
            table.play(*table.position["moves"])
            return True
        self.mirror.stdin.write("".join(f"{line}\n" for line in [*table.history[self.told :], "hint"]))
        self.mirror.stdin.flush()
        self.told = len(table.history)
        for line in map(json.loads, self.mirror.stdout):
            if "error" in line or "refusal" in line:
                raise LookupError(line["message"])
            if "hint" in line:
                table.play(line["hint"])
                return True
        raise LookupError("the release has stopped")


class Bench:
    def __init__(self, arguments: argparse.Namespace, deals: int) -> None:
        self.arguments, self.kind = arguments, arguments.kind
        self.deals = range(arguments.first, arguments.first + (arguments.deals or deals))
        self.ours = computer(self.kind)

    def open(self, game: str, **options: object) -> Table:
        self.table = Table(self.arguments.referee, game, options)
        return self.table

    def patience(self, game: str) -> str:
        table, wins = self.open(game), 0
        for deal in self.deals:
            play(table, deal, [self.ours])
            wins += table.position["status"] == "won"
        seconds = sum(table.thoughts) / len(self.deals)
        return f"won {rate_with_interval(wins, len(self.deals))}, in {seconds:.2f} s a game"

    def games(self, game: str, theirs: Player) -> str:
        table, wins = self.open(game), 0
        for deal in self.deals:
            for own, players in enumerate(seatings(self.ours, theirs, 2)):
                play(table, deal, players)
                wins += table.position.get("winners") == [own]
        return f"won {rate_with_interval(wins, 2 * len(self.deals))}"

    def hearts(self) -> str:
        table, leads = self.open("hearts"), []
        for deal in self.deals:
            leads.append(0.0)
            for own, players in enumerate(seatings(self.ours, baseline(baselines.rules_of_thumb), 4)):
                play(table, deal, players, lambda: table.var("round") > 1)
                points = table.var("score")
                leads[-1] += ((sum(points) - points[own]) / 3 - points[own]) / 4
        return f"{mean_with_interval(leads)} points a hand fewer, in {4 * len(leads)} hands"

    def holdem(self) -> str:
        table, gains = self.open("holdem"), []
        for deal in self.deals:
            gains.append(0.0)
            for own, players in enumerate(seatings(self.ours, baseline(baselines.always_call), 6)):
                play(table, deal, players, lambda: table.var("round") > 1)
                gains[-1] += (table.var("chips")[own] + table.var("staked")[own] - 100) / 6
        return f"{mean_with_interval(gains)} chips a hand, in {6 * len(gains)} hands"

    def fireworks(self) -> str:
        table, scores = self.open("fireworks", players=2), []
        for deal in self.deals:
            play(table, deal, [self.ours] * 2)
            scores.append(table.position["scores"][0])
        return f"{mean_with_interval(scores)} of 25, in {len(scores)} games"

    def contracts(self, game: str, pattern: str) -> str:
        table, contracts = self.open(game), []

        def said() -> list[tuple[str, str]]:
            return re.findall(pattern, " ".join(table.position["said"]))

        for deal in self.deals:
            play(table, deal, [self.ours] * 4, lambda: bool(said()))
            contracts += [(int(needed), int(taken)) for needed, taken in said()]
        made, mean = sum(taken >= needed for needed, taken in contracts), statistics.mean(it[0] for it in contracts)
        return f"made {rate_with_interval(made, len(contracts))}, for {mean:.1f} tricks on average"

    def ismcts(self, name: str) -> str:
        import spiel_matches
        from agreement import adapters

        kind = adapters(name)[0]
        table, leads = self.open(kind.game), []
        searcher, sign = spiel_matches.Searcher(table, kind.peer), -1 if name == "hearts" else 1
        for deal in self.deals:
            leads.append(0.0)
            for ours in ({0, 2}, {1, 3}):
                table.deal(deal)
                points = spiel_matches.against_ismcts(kind(table), ours, self.kind, searcher)
                leads[-1] += sign * sum(it if seat in ours else -it for seat, it in enumerate(points)) / 4
        theirs = statistics.mean(searcher.thoughts)
        return f"{mean_with_interval(leads)} points a hand ahead, in {2 * len(leads)} hands; ISMCTS {theirs:.2f} s"

    def gin_rummy(self) -> str:
        import spiel_matches

        table, leads = self.open("gin-rummy"), []
        for deal in self.deals:
            for own in range(2):
                table.deal(deal)
                points = spiel_matches.against_simple_bot(table, own, self.kind)
                leads.append(points[own] - points[1 - own])
        wins, decided = sum(lead > 0 for lead in leads), sum(lead != 0 for lead in leads)
        return f"won {rate_with_interval(wins, decided)} of the decided hands"


# Each row's usual number of deals, and how it is measured.
ROWS: dict[str, tuple[int, Callable[[Bench], str]]] = {
    "klondike": (200, lambda it: it.patience("klondike")),
    "freecell": (500, lambda it: it.patience("freecell")),
    "spider": (60, lambda it: it.patience("spider")),
    "hearts": (30, Bench.hearts),
    "hearts-ismcts": (50, lambda it: it.ismcts("hearts")),
    "oh-hell-ismcts": (150, lambda it: it.ismcts("oh_hell")),
    "euchre-ismcts": (120, lambda it: it.ismcts("euchre")),
    "gin-rummy": (50, Bench.gin_rummy),
    "market": (40, lambda it: it.games("market", baseline(baselines.money_only))),
    "holdem": (120, Bench.holdem),
    "fireworks": (10, Bench.fireworks),
    "spades": (12, lambda it: it.contracts("spades", r"bid (\d+) and took (\d+)")),
    "bridge": (30, lambda it: it.contracts("bridge", r"needed (\d+) tricks and took (\d+)")),
    "duel": (25, lambda it: it.games("duel", Release(it.arguments.release))),
    "grand-duel": (25, lambda it: it.games("grand-duel", computer(" ".join(["untrained", *it.kind.split()[1:]])))),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("referee", help="the path of the tests' `referee`, built for release")
    parser.add_argument("rows", nargs="*", default=list(ROWS), metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--kind", default="normal", help="a level or `untrained`, and perhaps a budget")
    parser.add_argument("--first", type=int, default=900_001, help="the first deal")
    parser.add_argument("--deals", type=int, help="for each row")
    parser.add_argument("--release", help="the program `duel` as built from 62686f8, for that row")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row {min(unknown)}")
    if "duel" in arguments.rows and not arguments.release:
        parser.error("the row `duel` needs --release")
    for row in arguments.rows:
        bench = Bench(arguments, ROWS[row][0])
        result = ROWS[row][1](bench)
        searches = [seconds for seconds in bench.table.thoughts if seconds > 0.002] or [0.0]
        print(f"{row}: {result}; {statistics.mean(searches):.2f} s a search, at most {max(searches):.2f}", flush=True)
        bench.table.close()


if __name__ == "__main__":
    main()
