"""The only kernel on offer is the Python that runs `tachos`, whatever else is installed."""

import sys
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
    arguments: tuple[str, ...] = ()

    def find_kernel_specs(self) -> dict[str, str]:
        return {KERNEL_NAME: str(RESOURCES)}

    def get_kernel_spec(self, kernel_name: str, *args: Any, **kwargs: Any) -> KernelSpec:
        launcher = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        return KernelSpec(
            argv=[*launcher, *self.arguments],
            display_name="Python 3",
            language="python",
            metadata=get_kernel_dict()["metadata"],
            resource_dir=str(RESOURCES),
        )


class PageKernelSpecs(OwnKernelSpecs):
    """Nobody types into a page's kernel, so it stays out of the user's IPython history."""

    arguments = (
        "--HistoryManager.enabled=False",
        "--InteractiveShell.colors=nocolor",
        # Or the collector walks all of IPython's objects while a page loads, and again in its taps.
        "--IPKernelApp.exec_lines=import gc; gc.freeze(); gc.set_threshold(10_000); del gc",
    )
