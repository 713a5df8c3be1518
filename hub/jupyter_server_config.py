"""A pupil's own server: the installed notebooks as pages, and no JupyterLab."""

from tachos_edu.hosts.voila.kernelspec import OwnKernelSpecs, own_kernel_config
from tachos_edu.hosts.voila.places import shipped_notebooks
from tachos_edu.hosts.voila.settings import page_settings

c = get_config()  # noqa: F821
c.merge(own_kernel_config())

c.ServerApp.root_dir = str(shipped_notebooks())
c.ServerApp.kernel_spec_manager_class = OwnKernelSpecs
c.ServerApp.jpserver_extensions = {
    "jupyterlab": False,
    "jupyter_lsp": False,
    "jupyter_server_terminals": False,
    "notebook_shim": False,
}
c.ServerApp.tornado_settings = {"compress_response": True}

c.VoilaConfiguration.merge(page_settings())

# Ends the kernels of pages that closed without saying goodbye.
c.MappingKernelManager.cull_idle_timeout = 120
c.MappingKernelManager.cull_interval = 30
