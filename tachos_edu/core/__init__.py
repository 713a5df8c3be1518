"""What every game is made of. It names no game, and has no screen, clock or SymPy."""
