"""The web page's way in. It runs in Pyodide, in a worker, and imports nothing of the desktop."""
