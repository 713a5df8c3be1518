"""A static site: the notebooks as pages, and this package running in the browser on Pyodide."""
