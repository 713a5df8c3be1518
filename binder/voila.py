"""Voilà's settings for Binder, JupyterHub or a plain `voila` command."""

from tachos_edu.hosts.voila.kernelspec import own_kernel_config
from tachos_edu.hosts.voila.settings import page_settings

c = get_config()  # noqa: F821
c.merge(own_kernel_config())
c.VoilaConfiguration.merge(page_settings())
