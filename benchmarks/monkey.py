"""A million random inputs, shared among the languages. A fault ends the run with its traceback."""

import sys

from minespeak.settings.languages import SHIPPED
from tests.rigs.monkey import run_amok

if __name__ == "__main__":
    each = -(-(int(sys.argv[1]) if sys.argv[1:] else 1_000_000) // len(SHIPPED))
    for language in SHIPPED:
        run_amok(language, each, seed=1)
        print(f"{language}: {each} inputs, no traceback and no unanswered key", flush=True)
