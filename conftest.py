"""What nbval compares. This is at the top so that `pytest --nbval notebooks/es/book` reads it."""


def pytest_collectstart(collector):
    # A search says how far it has got only if it is slow, which depends on the computer.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("stderr",)
