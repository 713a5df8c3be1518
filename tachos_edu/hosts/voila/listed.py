"""Apart from `kernelspec`, which is also imported where no Jupyter Server runs."""

from datetime import UTC, datetime

from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from traitlets import default


class ListedKernel(ServerKernelManager):
    """Jupyter Server fails to list its kernels while one is starting, and has no activity yet."""

    @default("last_activity")
    def _now(self) -> datetime:
        return datetime.now(UTC)
