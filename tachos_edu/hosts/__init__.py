"""The three ways to publish the screens: Voilà and JupyterLab, a class, and a static site."""
