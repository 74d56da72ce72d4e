"""Runs as Windows Python starts."""

import ctypes
import msvcrt
import os
import sys
import time
from contextlib import suppress

# Wine 8's console reads nothing from a pty until it is peeked at, which curses never does.
with suppress(OSError):
    stdin = ctypes.c_void_p(msvcrt.get_osfhandle(0))
    record, count = ctypes.create_string_buffer(64), ctypes.c_ulong()
    ctypes.windll.kernel32.PeekConsoleInputW(stdin, record, 1, ctypes.byref(count))


def load_as_a_busy_machine_does(event, arguments):
    if event == "import" and arguments[0] == "platform_utils":  # accessible-output2's first import
        time.sleep(int(os.environ["SECONDS_TO_LOAD"]))


if "SECONDS_TO_LOAD" in os.environ:
    sys.addaudithook(load_as_a_busy_machine_does)
