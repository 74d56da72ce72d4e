import sys

from tests.rigs import ROOT

sys.path.append(str(ROOT / "packaging"))  # its modules import each other as a script's do
