"""Ends the kernels of pages that closed without saying goodbye."""

c = get_config()  # noqa: F821
c.MappingKernelManager.cull_idle_timeout = 300
c.MappingKernelManager.cull_interval = 60
c.MappingKernelManager.cull_connected = False
