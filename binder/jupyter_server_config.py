"""Jupyter Server's settings for Binder."""

from tachos_edu.hosts.voila.kernelspec import own_kernel_config

c = get_config()  # noqa: F821
c.merge(own_kernel_config())

# Ends the kernels of pages that closed without saying goodbye.
c.MappingKernelManager.cull_idle_timeout = 300
c.MappingKernelManager.cull_interval = 60
c.MappingKernelManager.cull_connected = False
