from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from tachos_edu.hosts.voila.kernelspec import own_kernel_config


def test_a_kernel_that_is_still_starting_can_be_listed():
    kernels = AsyncMappingKernelManager(config=own_kernel_config())
    kernels._kernels["new"] = kernels.kernel_manager_factory(parent=kernels, kernel_name="python3")
    assert kernels.kernel_model("new")["last_activity"].endswith("Z")
