"""A braille display through BRLTTY. ctypes is used because no binding is on PyPI."""

import ctypes
import errno
import os
import threading
from collections.abc import Callable

from minespeak.base.log import note
from minespeak.events.inputs import Input, ItemClick, Route
from minespeak.output.driver import Driver, OutputError, Showing
from minespeak.rules.grid import Size
from minespeak.view.braille import Panning
from minespeak.wording.outputs import Fault

_LIBRARY = "libbrlapi.so.0.8"
_COMMAND = 0x20000000
_ROUTE, _ROUTE_LINE = (
    _COMMAND + 0x10000,
    _COMMAND + 0x180000,
)  # a Canute has only a key for each row
# Back and forward: by the display's height, by its width, and by its width past blanks.
_PANS = {_COMMAND + back + on: 1 if on else -1 for back in (3, 23, 25) for on in (0, 1)}
_ALL_KEYS, _COMMAND_BLOCK, _ONE_KEY = 0, 2, 3
_THIS_CONSOLE = -1
_LIBC_ERROR = 11
_KEY_WAIT_MS = 200
_CLIENT_PRIORITY = 1
_PRIORITY = 60  # above Orca's usual 50, and below the 70 of its flat review
_ExceptionHandler = ctypes.CFUNCTYPE(
    None, ctypes.c_void_p, ctypes.c_int, ctypes.c_uint32, ctypes.c_void_p, ctypes.c_size_t
)


class BrlapiDisplay(Driver[Showing]):
    def __init__(self, post: Callable[[Input], None]) -> None:
        try:
            self._lib = ctypes.CDLL(_LIBRARY)
        except OSError as error:
            raise OutputError(Fault.NOT_INSTALLED, lasting=True) from error
        self._lib.brlapi_error_location.restype = ctypes.POINTER(ctypes.c_int)
        self._lib.brlapi_strerror.restype = ctypes.c_char_p
        self._handle = ctypes.create_string_buffer(self._lib.brlapi_getHandleSize())
        self._post = post
        self._lock = threading.Lock()
        self._written: tuple[int, str] | None = None
        self._reader: threading.Thread | None = None
        self._failure: OutputError | None = None
        self._ping_wanted = False
        self._call("openConnection", None, None)
        # Without a handler, the library aborts the process when BRLTTY rejects a request.
        self._on_exception = _ExceptionHandler(self._rejected)
        self._lib.brlapi__setExceptionHandler(self._handle, self._on_exception)
        try:
            self._panning = Panning(self._size())
            self._set_priority()
        except OutputError:
            self.close()
            raise

    def send(self, message: Showing) -> None:
        if self._failure:
            raise self._failure
        if message.line is None:
            self._hand_back()
            return
        with self._lock:
            self._panning.show(message.line, message.context)
            if not self._reader:
                self._take_display()
            self._write()

    def check(self) -> None:
        """Once the key reader runs, only it asks BRLTTY: two waiting threads would lose answers."""
        if self._failure:
            raise self._failure
        if not self._reader:
            self._ping()
        elif self._ping_wanted:
            raise OutputError(Fault.NO_ANSWER)
        else:
            self._ping_wanted = True

    def close(self) -> None:
        self._stop_reading()
        self._lib.brlapi__closeConnection(self._handle)

    def _call(self, function: str, *arguments: object) -> int:
        while (result := getattr(self._lib, f"brlapi__{function}")(self._handle, *arguments)) < 0:
            error = self._lib.brlapi_error_location()
            if (error[0], error[1]) != (_LIBC_ERROR, errno.EINTR):  # any stray packet causes this
                reason = self._lib.brlapi_strerror(error).decode(errors="replace")
                raise OutputError(Fault.REFUSED, reason)
        return int(result)

    def _ping(self) -> None:
        """Writes are not acknowledged, so only a question shows that BRLTTY is still listening."""
        name = ctypes.create_string_buffer(64)
        self._call("getDriverName", name, ctypes.c_size_t(len(name)))
        self._ping_wanted = False

    def _rejected(self, *details: object) -> None:
        self._failure = OutputError(Fault.UNEXPECTED, "BRLTTY rejected a request")

    def _size(self) -> Size:
        columns, rows = ctypes.c_uint(), ctypes.c_uint()
        self._call("getDisplaySize", ctypes.byref(columns), ctypes.byref(rows))
        if columns.value < 2:
            raise OutputError(Fault.NO_DISPLAY)
        note("the display has %d rows of %d cells", rows.value, columns.value)
        return Size(columns.value, rows.value)

    def _set_priority(self) -> None:
        priority = ctypes.c_uint32(_PRIORITY)
        value = ctypes.byref(priority), ctypes.c_size_t(ctypes.sizeof(priority))
        self._call("setParameter", _CLIENT_PRIORITY, ctypes.c_uint64(0), 0, *value)

    def _take_display(self) -> None:
        # On a console, BRLTTY follows focus itself. In a window, the game must hand back.
        on_console = not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
        if not on_console or self._lib.brlapi__enterTtyMode(self._handle, _THIS_CONSOLE, None) < 0:
            self._call("enterTtyModeWithPath", None, 0, None)
        self._call("ignoreKeys", _ALL_KEYS, None, 0)
        for kind, codes in ((_COMMAND_BLOCK, [_ROUTE, _ROUTE_LINE]), (_ONE_KEY, list(_PANS))):
            self._call("acceptKeys", kind, (ctypes.c_uint64 * len(codes))(*codes), len(codes))
        self._reader = threading.Thread(target=self._read_keys, daemon=True)
        self._reader.start()

    def _hand_back(self) -> None:
        if self._reader:
            self._stop_reading()
            # BRLTTY 6.5 would go on showing the game's line until something else changed.
            self._call("writeWText", 0, "")
            self._written = None
            self._call("leaveTtyMode")

    def _stop_reading(self) -> None:
        reader, self._reader = self._reader, None
        if reader:
            reader.join()
        self._ping_wanted = False

    def _write(self) -> None:
        """BrlAPI wraps one string over the rows, and counts the cursor from 1."""
        shown = self._panning.shown
        wanted = 0 if shown.cursor is None else shown.cursor + 1, shown.text
        if wanted != self._written:
            self._call("writeWText", *wanted)
            self._written = wanted

    def _read_keys(self) -> None:
        code = ctypes.c_uint64()
        try:
            while self._reader:
                if self._ping_wanted:
                    self._ping()
                if self._call("readKeyWithTimeout", _KEY_WAIT_MS, ctypes.byref(code)):
                    self._on_key(code.value & 0xFFFFFFFF)
        except OutputError as error:
            self._failure = error

    def _on_key(self, code: int) -> None:
        with self._lock:
            if code in _PANS:
                self._panning.pan(_PANS[code])
                self._write()
            elif code & ~0xFFFF == _ROUTE:
                target = self._panning.shown.target(code & 0xFFFF)
                self._post(ItemClick(target) if isinstance(target, int) else Route(target))
            elif code & ~0xFFFF == _ROUTE_LINE:
                self._post(Route(self._panning.square_on_row(code & 0xFFFF)))
