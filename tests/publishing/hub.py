"""A real JupyterHub on this computer, with the configuration in `hub/`.

So that no system account is needed, the pupils share a made-up password and the tester's account.
"""

import os
import secrets
import shutil
from contextlib import contextmanager

from tests.publishing.installs import PINNED, ROOT, environment, run
from tests.support.browser import LOAD_MS
from tests.support.servers import free_ports, running

PASSWORD = secrets.token_hex(16)

_CHANGES = """
c = get_config()
load_subconfig("jupyterhub_config.py", path={settings!r})
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = {password!r}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args.append("--allow-root")
c.JupyterHub.bind_url = "http://127.0.0.1:{0}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{1}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
"""


@contextmanager
def local_hub(folder, wheel, pupils, *install_options):
    programs = environment(folder / "venv", f"{wheel}[hub]", *PINNED, *install_options)
    run("npm", "install", "--no-audit", "--prefix", folder, "configurable-http-proxy@5")
    settings = shutil.copytree(ROOT / "hub", folder / "hub")
    with (settings / "pupils.txt").open("a") as names:
        names.write("\n".join(pupils))
    ports = free_ports(3)
    homes = str(folder / "homes" / "{username}")
    changes = _CHANGES.format(*ports, settings=str(settings), password=PASSWORD, homes=homes)
    (settings / "test_config.py").write_text(changes)
    path = os.pathsep.join([str(folder / "node_modules/.bin"), os.environ["PATH"]])
    command = (programs / "jupyterhub", "-f", settings / "test_config.py")
    ready = r"(?<=JupyterHub is now running at )http\S+"
    with running(*command, env={"PATH": path}, cwd=folder, ready=ready) as hub:
        yield hub


def sign_in(page, hub, pupil):
    page.goto(f"{hub.url}/hub/login")
    page.fill("[name=username]", pupil)
    page.fill("[name=password]", PASSWORD)
    page.click("#login_submit", timeout=LOAD_MS)
