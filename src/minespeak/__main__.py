import sys

from minespeak.cli import main

sys.exit(main())
