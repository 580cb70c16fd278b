"""A JupyterHub that opens every pupil on the lessons. See ../programmers/hosting.md."""

import os
from pathlib import Path

c = get_config()  # noqa: F821

# For any hub. Each pupil gets a copy of the lessons, and no file of theirs is ever replaced.
START = """
boardwidgets --copy-only --folder lessons
JUPYTER_RUNTIME_DIR=$(mktemp -d) exec jupyterhub-singleuser "$@"
"""
c.Spawner.cmd = ["sh", "-c", START, "sh"]
c.Spawner.default_url = "/voila/render/lessons/start-here.ipynb"
c.Spawner.http_timeout = c.Spawner.start_timeout = 300  # a whole class logs in at once
c.Spawner.args = [
    # Kernels that start together can pick the same port, and then one dies. Sockets in files
    # cannot clash, but need a short path: hence the runtime folder above.
    "--KernelManager.transport=ipc",
    # For a page that was closed without being able to give its kernel back.
    "--MappingKernelManager.cull_idle_timeout=600",
]

# For a trial on one computer only: everybody has one password, and runs code as you.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = os.environ["CLASS_PASSWORD"]
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = str(Path.cwd() / "pupils" / "{username}")
c.Spawner.args += ["--allow-root"]  # containers often have no other user
