"""What packaging/build-web runs."""

from pathlib import Path

PROJECT = Path(__file__).parents[2]
SOURCE = PROJECT / "web"
MODULES = SOURCE / "node_modules"
