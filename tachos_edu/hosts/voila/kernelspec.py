"""The only kernel on offer is the Python that runs `tachos`, whatever else is installed."""

import sys
from pathlib import Path
from typing import Any

import zmq
from ipykernel.kernelspec import RESOURCES, get_kernel_dict
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.manager import KernelManager
from traitlets.config import Config

from tachos_edu.hosts.voila.client import QuickClient

KERNEL_NAME = "python3"


def own_kernel_config() -> Config:
    config = Config()
    config.AsyncMappingKernelManager.kernel_manager_class = f"{__package__}.listed.ListedKernel"
    config.KernelManager.client_factory = QuickClient
    # Encrypt where the installed Jupyter can: otherwise each kernel prints a warning.
    if "transport_encryption" in KernelManager.class_trait_names() and zmq.has("curve"):
        config.KernelManager.transport_encryption = "auto"
    return config


class OwnKernelSpecs(KernelSpecManager):
    program: tuple[str, ...] = ("-m", "ipykernel_launcher")

    def find_kernel_specs(self) -> dict[str, str]:
        return {KERNEL_NAME: str(RESOURCES)}

    def get_kernel_spec(self, kernel_name: str, *args: Any, **kwargs: Any) -> KernelSpec:
        return KernelSpec(
            argv=[sys.executable, *self.program, "-f", "{connection_file}"],
            display_name="Python 3",
            language="python",
            metadata=get_kernel_dict()["metadata"],
            resource_dir=str(RESOURCES),
        )


class PageKernelSpecs(OwnKernelSpecs):
    """Nobody types into a page's kernel, so it stays out of the user's IPython history."""

    program = (
        str(Path(__file__).with_name("page_kernel.py")),
        "--HistoryManager.enabled=False",
        "--InteractiveShell.colors=nocolor",
    )
