"""Where a lesson's page runs: JupyterLab's settings, the no-code pages, and Binder."""
