"""Deals between the computer and OpenSpiel's bots, kept in step by the adapters that compare their rules."""

import random
import time

import baselines
import pyspiel
from adapter import Adapter
from adapters import euchre, gin_rummy, hearts
from table import Table

# The exploration constant of ISMCTS, about the spread of a hand's points.
EXPLORATION = {"hearts": 8.0, "oh_hell": 8.0, "euchre": 2.0}


class Searcher:
    """OpenSpiel's ISMCTS with random rollouts. It takes as long over a choice as the computer has on average."""

    def __init__(self, table: Table, peer: str) -> None:
        self.table, self.peer, self.thoughts = table, peer, []
        # Simulations are counted, not timed, so that a busy machine takes nothing from it.
        self.simulations_per_second = 30_000.0

    def step(self, state):
        if len(state.legal_actions()) == 1:
            return state.legal_actions()[0]
        searches = [seconds for seconds in self.table.thoughts if seconds > 0.002] or [0.1]
        owed = sum(searches) / len(searches) * (len(self.thoughts) + 1) - sum(self.thoughts)
        count = max(1000, int(self.simulations_per_second * min(owed, 1.0)))
        seed, policy = len(self.thoughts), pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.ISMCTSBot(seed, rollouts, EXPLORATION[self.peer], count, -1, policy, False, True)
        began = time.process_time()
        action = bot.step(state)
        self.thoughts.append(time.process_time() - began)
        self.simulations_per_second = 0.8 * self.simulations_per_second + 0.2 * count / max(self.thoughts[-1], 1e-3)
        return action


def our_action(adapter: Adapter, state, kind: str) -> int:
    """Lets the computer move until it has done what one of OpenSpiel's actions does."""
    ways = {way: action for action in adapter.actions(state) for way in adapter.ways(state, action)}
    made = ()
    while made not in ways:
        made += (adapter.table.think(kind),)
        if not any(way[: len(made)] == made for way in ways):
            raise LookupError(f"OpenSpiel has no action for {made}")
    return ways[made]


def ask_about_going_alone(adapter: euchre.Euchre, state, ours: set[int], kind: str, searcher: Searcher) -> None:
    """Crème asks the maker before the dealer's discard, and OpenSpiel after it. So ISMCTS answers in a copy."""
    if state.declarer() in ours:
        made = adapter.table.think(kind)
        adapter.answer = next(action for action, move in euchre.COMPANY.items() if move == made)
    else:
        is_dealer = state.declarer() == state.dealer()
        adapter.answer = searcher.step(state.child(searcher.step(state) if is_dealer else state.legal_actions()[0]))
        adapter.table.play(euchre.COMPANY[adapter.answer])
    if adapter.answer == euchre.ALONE and state.declarer_partner() == state.dealer():
        state.apply_action(state.legal_actions()[0])


def against_ismcts(adapter: Adapter, ours: set[int], kind: str, searcher: Searcher) -> list[float]:
    """Plays one round, and gives the points that each seat scored."""
    state = pyspiel.load_game(adapter.peer, adapter.parameters).new_initial_state()
    while not state.is_terminal():
        if isinstance(adapter, euchre.Euchre) and state.current_phase().name == "DISCARD" and adapter.answer is None:
            ask_about_going_alone(adapter, state, ours, kind, searcher)
        elif adapter.catch_up(state):
            continue
        elif state.is_chance_node():
            state.apply_action(adapter.chance(state))
        elif adapter.table.position["turn"] == "pass":
            # ISMCTS crashes while cards are being passed in Hearts, so all four pass by rules of thumb.
            move = baselines.rules_of_thumb(adapter.table)
            adapter.table.play(move)
            state.apply_action(hearts.CARDS.index(move[-2:]))
        elif state.current_player() in ours:
            state.apply_action(our_action(adapter, state, kind))
        else:
            action = searcher.step(state)
            adapter.table.play(*adapter.moves(state, action))
            state.apply_action(action)
    return adapter.scores(state)[0]


def against_simple_bot(table: Table, ours: int, kind: str) -> list[float]:
    """Plays a deal of Gin Rummy up to the knock. The computer then lays off for either side, and Crème scores it."""
    adapter = gin_rummy.GinRummy(table)
    game = pyspiel.load_game(adapter.peer)
    state, bot = game.new_initial_state(), pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), 1 - ours)
    while not adapter.is_over() and table.position["turn"] != "layOff":
        if state.is_chance_node():
            state.apply_action(adapter.chance(state))
        elif adapter.catch_up(state):
            continue
        elif state.current_player() == ours:
            state.apply_action(our_action(adapter, state, kind))
        else:
            allowed, action = adapter.actions(state), bot.step(state)
            # It may throw back the card that it has just taken, which the usual rules forbid.
            action = action if action in allowed else random.Random(table.number).choice(allowed)
            table.play(*adapter.moves(state, action))
            state.apply_action(action)
    while not adapter.is_over():
        table.think(kind)
    return table.var("score")
