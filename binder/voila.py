"""Voilà's settings for Binder, JupyterHub or a plain `voila` command."""

from tachos_edu.hosts.voila.places import PAGE_EXTENSIONS
from tachos_edu.hosts.voila.wording import add_words

c = get_config()  # noqa: F821
c.VoilaConfiguration.template = "tachos"
c.VoilaConfiguration.page_config_hook = add_words
c.VoilaConfiguration.extension_allowlist = PAGE_EXTENSIONS
