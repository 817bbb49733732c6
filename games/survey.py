#!/usr/bin/env python3
"""Surveys patiences of the collection, and records the results in `collection/surveys.csv`.

Each deal's line is kept in `target/surveys`, so a run that is stopped goes on where it was.
"""

import argparse
import csv
import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RECORD = ROOT / "games/collection/surveys.csv"
DEALS = "100001-100100"
# The tests solve so many of the quickest deals of each verdict again, once the source has changed.
SAMPLES = 3


def built_collection() -> str:
    command = ["cargo", "build", "--release", "-p", "collection", "--message-format=json"]
    messages = map(json.loads, subprocess.check_output(command, cwd=ROOT).splitlines())
    return str([message["executable"] for message in messages if message.get("executable")][-1])


def survey(program: str, name: str, seconds: float, threads: list[str]) -> dict[str, object]:
    command = [program, "--game", name, "survey", "--json"]
    probe = subprocess.check_output([*command, "--deals", "1-1", "--time-limit", "0.001"])
    rules = json.loads(probe.splitlines()[0])["rules"]
    file = ROOT / f"target/surveys/{name}-{rules}.jsonl"
    file.parent.mkdir(parents=True, exist_ok=True)
    limits = ["--deals", DEALS, "--time-limit", str(seconds), *threads]
    output = subprocess.check_output([*command, *limits, "--output", file])
    total, lines = json.loads(output.splitlines()[-1]), [json.loads(line) for line in file.read_text().splitlines()]

    def quickest(verdict: str) -> str:
        deals = sorted((line["states"], line["id"]) for line in lines if line["verdict"] == verdict)
        return " ".join(str(deal) for _, deal in deals[:SAMPLES])

    return {
        "game": name,
        **{key: total[key] for key in ("winnable", "unwinnable", "unknown")},
        **{key: round(100 * total[key]) for key in ("low", "high")},
        "deals": DEALS,
        "seconds": f"{seconds:g}",
        "options": " ".join(f"{option}={value}" for option, value in total["options"].items()),
        "rules": rules,
        "play": lines[0].get("play", ""),
        "won": quickest("winnable"),
        "lost": quickest("unwinnable"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="as `--list` names them; by default all that are recorded")
    parser.add_argument("--seconds", type=float, default=2, help="for each deal")
    parser.add_argument("--threads", help="by default one for each core")
    parser.add_argument("--program", help="a release build of the collection; by default it is built")
    arguments = parser.parse_args()
    program = arguments.program or built_collection()
    threads = ["--threads", arguments.threads] if arguments.threads else []
    recorded = csv.DictReader(RECORD.read_text().splitlines())
    rows: dict[str, dict[str, object]] = {row["game"]: dict(row) for row in recorded}
    for name in arguments.games or list(rows):
        try:
            rows[name] = row = survey(program, name, arguments.seconds, threads)
        except subprocess.CalledProcessError as error:
            raise SystemExit(error.returncode) from None
        print(f"{name}:", ", ".join(f"{row[it]} {it}" for it in ("winnable", "unwinnable", "unknown")), flush=True)
        with RECORD.open("w", newline="") as file:
            writer = csv.DictWriter(file, list(row), lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows[game] for game in sorted(rows))


if __name__ == "__main__":
    main()
