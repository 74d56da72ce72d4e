"""Wine 8's console reads nothing from a pty until it is peeked at, which curses never does."""

import ctypes
import msvcrt
from contextlib import suppress

with suppress(OSError):
    stdin = ctypes.c_void_p(msvcrt.get_osfhandle(0))
    record, count = ctypes.create_string_buffer(64), ctypes.c_ulong()
    ctypes.windll.kernel32.PeekConsoleInputW(stdin, record, 1, ctypes.byref(count))
