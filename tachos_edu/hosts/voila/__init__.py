"""Runs the notebooks: as pages under Voilà, or as a learner's own copy under JupyterLab."""
