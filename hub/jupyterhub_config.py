"""JupyterHub for a school with one Linux server. See docs/publishing.md.

Pupils sign in with their accounts on the server (JupyterHub's default), and each one's pages run
as that account. Only those named in `pupils.txt` get in.
"""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent

c = get_config()  # noqa: F821

lines = map(str.strip, (HERE / "pupils.txt").read_text(encoding="utf-8-sig").splitlines())
c.Authenticator.allowed_users = {line for line in lines if line and not line.startswith("#")}
c.Authenticator.allow_all = False
# A name taken off the list is refused at its next sign-in.
c.Authenticator.allow_existing_users = False

# Passwords must not cross the network in the clear: put an HTTPS proxy in front of this address.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
# Tablets change hands, so a sign-in lasts one school day.
c.JupyterHub.cookie_max_age_days = 0.4

c.Spawner.cmd = [str(Path(sys.executable).with_name("jupyterhub-singleuser"))]
c.Spawner.args = [f"--config={HERE / 'jupyter_server_config.py'}"]
c.Spawner.environment = {"JUPYTERHUB_SINGLEUSER_APP": "jupyter_server"}
c.Spawner.default_url = "/voila/render/es/home.ipynb"
c.Spawner.disable_user_config = True
# A whole class signs in at once.
c.Spawner.http_timeout = 180

c.JupyterHub.services = [
    {
        "name": "idle-culler",
        "command": [sys.executable, "-m", "jupyterhub_idle_culler", "--timeout=1800"],
    }
]
c.JupyterHub.load_roles = [
    {
        "name": "idle-culler",
        "services": ["idle-culler"],
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
    }
]
