from tachos_edu.games import AnyGame, Move
from tachos_edu.solvers.slow import after


def too_large(state: AnyGame) -> bool:
    return False


def move_values(state: AnyGame, moves: list[Move]) -> list[int]:
    return [after(state, move) for move in moves]
