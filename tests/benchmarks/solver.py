#!/usr/bin/env python3
"""Run Crème's solver and its peers on the same deals, on one thread, and compare their cost.

Each peer is optional, and is given by the path of its program. Prints Markdown tables of CPU time,
deals decided and peak memory. Fails if two solvers contradict each other.
"""
import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import threading
from dataclasses import dataclass
from pathlib import Path

# Each case: Crème's game and options, and Solvitaire's preset. It cannot read filled cells.
CASES = {
    "klondike-draw3": ("klondike", ["draw=3"], "klondike"),
    "klondike-draw1": ("klondike", ["draw=1"], "klondike-deal-1"),
    "freecell": ("freecell", [], "free-cell"),
    "freecell-2cell": ("freecell", ["cells=2"], "free-cell-2-cell"),
    "bakers-game": ("bakers-game", [], "bakers-game"),
    "beleaguered-castle": ("beleaguered-castle", [], "beleaguered-castle"),
    "somerset": ("somerset", [], "somerset"),
    "canfield": ("canfield", ["rules=study"], "canfield"),
    "golf": ("golf", ["rules=study"], "golf"),
    "black-hole": ("black-hole", [], "black-hole"),
    "accordion": ("accordion", [], "accordion"),
    "forty-thieves": ("forty-thieves", [], "forty-thieves"),
    "limited": ("limited", [], "limited"),
    "rank-and-file": ("rank-and-file", [], "rank-and-file"),
    "lucas": ("lucas", [], "lucas"),
    "mrs-mop": ("mrs-mop", [], "mrs-mop"),
    "spider-4suit": ("spider", ["suits=4", "spaces=allowed"], "spider"),
    "easthaven": ("easthaven", [], "east-haven"),
    "gypsy": ("gypsy", [], "gypsy"),
}
# Solvitaire's rules, for games that it has no preset of, or one with other rules than the collection's.
RUNS = {"build policy": "red-black", "move built group": "yes", "face up cards": "top"}
RULES = {
    "lucas": {"tableau piles": {"count": 13, "build policy": "same-suit", "move built group": "yes"},
              "foundations": {"initial cards": "all"}, "stock": {"size": 57}, "two decks": True},
    "gypsy": {"tableau piles": {"count": 8, **RUNS}, "foundations": {"removable": True},
              "stock": {"size": 80, "deal type": "tableau piles"}, "two decks": True},
}
RANKS = "A23456789TJQK"


@dataclass
class Cost:
    seconds: float
    mebibytes: float
    verdicts: list

    @property
    def decided(self) -> int:
        return sum(verdict != "unknown" for verdict in self.verdicts)

    def cells(self) -> str:
        return f"{self.seconds:.2f} | {self.decided} | {self.mebibytes:.0f}"


def measure(command: list, limit: float | None = None) -> tuple[str, float, float]:
    """A command's output, CPU seconds and peak MiB. GNU time keeps Python's own memory out of it."""
    with tempfile.NamedTemporaryFile("r") as report:
        child = subprocess.Popen(["time", "-f", "%M", "-o", report.name, *map(str, command)], text=True,
                                 stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True)
        timer = threading.Timer(limit or 0, os.killpg, [child.pid, 2])
        if limit:
            timer.start()
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        timer.cancel()
        if status and not limit:
            sys.exit(f"{command[0]} failed:\n{output}")
        return output, usage.ru_utime + usage.ru_stime, int(report.read().split()[-1]) / 1024


def creme_command(args, name: str, command: str) -> list:
    game, options, _ = CASES[name]
    return [args.creme, "--game", game, command, "--json", *(word for o in options for word in ("--set", o))]


def positions(args, name: str) -> list[dict]:
    if args.layouts:
        return [json.loads(line)["piles"] for line in (args.layouts / f"{name}.jsonl").read_text().splitlines()]
    dealt = (subprocess.check_output([*creme_command(args, name, "replay"), "--deal", str(deal)], input=b"")
             for deal in range(args.first, args.first + args.count))
    return [json.loads(position)["piles"] for position in dealt]


def creme(args, name: str, deals: list) -> Cost:
    output, *cost = measure([*creme_command(args, name, "solve"), *deals, "--threads", 1, "--time-limit", args.limit])
    return Cost(*cost, [json.loads(line)["verdict"] for line in output.splitlines()])


def solvitaire_deal(preset: str, piles: dict) -> dict:
    def cards(pile: str, hide: bool = False) -> list[str]:
        return [(card.lower() if hide and card[0] == "-" else card).lstrip("-").replace("T", "10").replace("t", "10")
                for card in pile.split()]

    if preset == "accordion":
        return {"accordion": cards(" ".join(piles["tableau"]))}
    deal = {"tableau piles": [cards(pile, hide=True) for pile in piles["tableau"]]}
    deal |= {key: cards(piles[key][0]) for key in ("stock", "waste", "reserve") if key in piles}
    home = cards(" ".join(piles["foundation"]))
    if preset == "black-hole":
        deal["hole"] = home[0]
    elif home:
        deal["hole" if preset == "golf" else "foundations"] = home[0] if preset == "golf" else home
    return deal


def solvitaire(args, name: str, deals: list[dict], mode: str, scratch: Path) -> Cost:
    preset = CASES[name][2]
    files = [scratch / f"{index}.json" for index in range(len(deals))]
    for file, piles in zip(files, deals, strict=True):
        file.write_text(json.dumps(solvitaire_deal(preset, piles)))
    rules = ["--type", preset]
    if preset in RULES:
        rules = ["--custom-rules", scratch / "rules.json"]
        rules[1].write_text(json.dumps(RULES[preset]))
    output, *cost = measure([args.solvitaire, *rules, "--classify", "--streamliners", mode,
                             "--timeout", round(args.limit * 1000), *files])
    ends = [line.rsplit(", ", 1)[1] for line in output.splitlines() if line.count(", ") > 3]
    return Cost(*cost, [{"solved": "winnable", "unsolvable": "unwinnable"}.get(end, "unknown") for end in ends])


def lonelybot(args, deals: list[dict], draw: int) -> Cost:
    total = Cost(0, 0, [])
    for piles in deals:
        cards = " ".join(piles["tableau"]).split() + piles["stock"][0].split()[::-1]
        order = [RANKS.index(card[-2]) * 4 + "HDCS".index(card[-1]) for card in cards]
        # Its `exact` seed numbers the swaps that make the order.
        seed = 0
        for last in range(len(order) - 1, 0, -1):
            place = order.index(last)
            seed = seed * (last + 1) + place
            order[place], order[last] = order[last], order[place]
        output, seconds, mebibytes = measure([args.lonelybot, "solve", "exact", seed, draw], args.limit)
        verdict = "winnable" if "Solvable in" in output else "unwinnable" if "Impossible" in output else "unknown"
        total = Cost(total.seconds + seconds, max(total.mebibytes, mebibytes), [*total.verdicts, verdict])
    return total


def fc_solve(args, count: int) -> Cost:
    output, *cost = measure([args.fc_solve, 1, count, count, "-l", "cookie-monster"])
    unsolved = output.count("Unsolved") + output.count("Intractable")
    return Cost(*cost, ["winnable"] * (count - unsolved) + ["unknown"] * unsolved)


def agree(name: str, ours: Cost, theirs: Cost) -> None:
    for index, pair in enumerate(zip(ours.verdicts, theirs.verdicts, strict=True)):
        if set(pair) == {"winnable", "unwinnable"}:
            sys.exit(f"{name}: the solvers disagree on position {index + 1}")


def row(name: str, ours: Cost, peer: str, theirs: Cost) -> str:
    ratio = theirs.seconds / ours.seconds
    return f"| {name} | {len(ours.verdicts)} | {ours.cells()} | {peer} | {theirs.cells()} | {ratio:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("creme", help="a release build of the collection")
    parser.add_argument("cases", nargs="*", default=list(CASES), help=f"of {', '.join(CASES)}")
    parser.add_argument("--solvitaire")
    parser.add_argument("--lonelybot", help="its lonecli")
    parser.add_argument("--fc-solve", help="its freecell-solver-range-parallel-solve")
    parser.add_argument("--layouts", type=Path, help="a folder of CASE.jsonl, in place of numbered deals")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--count", type=int, default=100, help="deals a case")
    parser.add_argument("--limit", type=float, default=2, help="seconds a deal")
    args = parser.parse_intermixed_args()

    print("| Game | Deals | Crème: CPU s | decided | MiB | Peer | CPU s | decided | MiB | Ratio |")
    print("| --- " * 10 + "|")
    ratios = []
    for name in args.cases:
        deals = positions(args, name)
        with tempfile.TemporaryDirectory() as folder:
            layout = Path(folder) / "layout.jsonl"
            layout.write_text("".join(json.dumps({"piles": piles}) + "\n" for piles in deals))
            ours = creme(args, name, ["--layout", layout])
            peers = {}
            if args.solvitaire:
                modes = {m: solvitaire(args, name, deals, m, Path(folder)) for m in ("none", "smart-solvability")}
                mode = min(modes, key=lambda mode: modes[mode].seconds)
                peers[f"Solvitaire, {mode}"] = modes[mode]
                ratios.append(modes[mode].seconds / ours.seconds)
        if args.lonelybot and name.startswith("klondike"):
            peers["lonelybot"] = lonelybot(args, deals, int(name[-1]))
        for peer, theirs in peers.items():
            agree(name, ours, theirs)
            print(row(name, ours, peer, theirs), flush=True)
        if not peers:
            print(f"| {name} | {len(deals)} | {ours.cells()} |", flush=True)
    if args.fc_solve:
        # Both number their deals as Microsoft's game does.
        ours = creme(args, "freecell", ["--deals", "1-5000"])
        print(row("freecell, deals 1-5000", ours, "fc-solve", fc_solve(args, 5000)))
    if ratios:
        print(f"\nAgainst Solvitaire: {math.exp(sum(map(math.log, ratios)) / len(ratios)):.1f} times as fast "
              f"in the geometric mean, and {min(ratios):.1f} at the least.")


if __name__ == "__main__":
    main()
