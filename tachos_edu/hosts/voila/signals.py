"""The ways a server is asked to stop: Ctrl-C, `kill`, or closing its window."""

import signal
from collections.abc import Callable


def on_stop_signal(stop: Callable[[], object]) -> None:
    """Call `stop` once, however many times an impatient hand presses Ctrl-C."""
    waiting = [stop]
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        under_nohup = name == "SIGHUP" and number and signal.getsignal(number) == signal.SIG_IGN
        if number and not under_nohup:
            signal.signal(number, lambda *_: waiting and waiting.pop()())
