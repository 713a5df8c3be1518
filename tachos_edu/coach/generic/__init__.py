"""Coaching that needs only the Game protocol. It serves any game without a folder of its own."""
