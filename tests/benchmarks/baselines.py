"""Fixed ways of playing, to measure the computer against. Each looks only at what its player sees."""

from table import Table

QUEEN = "QS"


def rank(card: str) -> int:
    return "23456789TJQKA".index(card[0])


def danger(card: str) -> int:
    """How glad a Hearts player is to be rid of a card."""
    return rank(card) + (100 if card == QUEEN else 50 if card in ("KS", "AS") else 5 if card[1] == "H" else 0)


def rules_of_thumb(table: Table) -> str:
    """Hearts. Pass and discard the most dangerous cards. Lead low, and draw out the Queen with low Spades unless you
    hold her or a higher one. Follow with the highest card that loses; if none does, win high only as the last."""
    moves = {move[-2:]: move for move in table.position["moves"]}
    hand = table.piles("hand")[table.position["me"]]
    trick = [card for pile in table.piles("played") for card in pile]
    if table.position["turn"] == "pass":
        return moves[max(moves, key=danger)]
    if not trick:
        is_out = not any(QUEEN in pile for pile in table.piles("won"))
        spades = 6 if {QUEEN, "KS", "AS"} & set(hand) else -6 if is_out else 0
        return moves[min(moves, key=lambda card: danger(card) + (spades if card[1] == "S" else 0))]
    led = table.var("led")[0]
    if not any(card[1] == led for card in moves):
        return moves[max(moves, key=danger)]
    top = max(rank(card) for card in trick if card[1] == led)
    if losers := [card for card in moves if rank(card) < top]:
        return moves[max(losers, key=danger)]
    safe = [card for card in moves if card != QUEEN] or [QUEEN]
    return moves[(max if len(trick) == 3 else min)(safe, key=rank)]


def money_only(table: Table) -> str:
    """Market. Buy the best money, the Grand Arcade when it can be had, and smaller points as the Arcades run out."""
    moves = table.position["moves"]
    if moves[0].startswith("choose"):
        return min(moves, key=lambda move: sum(worth for worth, name in enumerate(MONEY, 1) if name in move))
    left = len(table.piles("staples")[5])
    wishes = [5, *[4] * (left <= 4), 2, *[4] * (left <= 5), *[3] * (left <= 2), 1]
    return next((move for pile in wishes if (move := f"click staples[{pile}]") in moves), "press End turn")


MONEY = ("Farthing", "Groat", "Florin")


def always_call(table: Table) -> str:
    return next(move for move in table.position["moves"] if move.startswith(("press Check", "press Call")))
