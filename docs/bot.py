"""A Hearts player. It passes high cards, and plays the highest that does not take the trick."""
import json
import sys


def rank(card: str) -> int:  # A move ends with its card, as in `hand > played QS`.
    return "23456789TJQKA".index(card[-2])


for line in sys.stdin:
    table = json.loads(line)
    moves = sorted(table.get("moves", []), key=rank)
    if not moves:  # News and a game's last table get no answer.
        continue
    played, me = table["piles"]["played"], table["me"]
    if trick := [card for card in played[me:] + played[:me] if card]:
        led = trick[0][-1]
        best = max(rank(card) for card in trick if card[-1] == led)
        moves = [move for move in reversed(moves) if move[-1] != led or rank(move) < best] or moves
    print(moves[-1] if "gift" in moves[0] else moves[0], flush=True)
