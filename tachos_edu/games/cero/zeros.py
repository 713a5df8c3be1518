"""Counting the zeros that a player has, or can still build."""

from tachos_edu.core.arithmetic import best_zeros, most_zeros, without
from tachos_edu.games.cero.rules import TachosEnCero, Zero
from tachos_edu.i18n.messages import Sum


def still_to_build(state: TachosEnCero, player: int) -> tuple[Sum, ...]:
    """The best use of a player's free digits, shortest first; nothing once they are done."""
    if player < state.finished:
        return ()
    zeros = best_zeros(state.unused(player))
    return tuple(sorted(zeros, key=lambda zero: len(zero.terms + zero.minus)))


def reachable(state: TachosEnCero, player: int) -> tuple[Sum, ...]:
    """The zeros that a player ends with, at best, from the digits held now."""
    return state.zeros[player] + still_to_build(state, player)


def wastes(state: TachosEnCero, zero: Zero) -> bool:
    """Whether building this zero lowers the most that the player can reach."""
    free = state.unused(state.turn)
    return 1 + most_zeros(without(free, zero.digits)) < most_zeros(free)
