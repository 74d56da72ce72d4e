"""Commands for those who work on Minespeak. Run them from the root, as python -m tools.NAME."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
