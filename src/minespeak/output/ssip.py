"""A connection to Speech Dispatcher. Its own binding is not on PyPI and cannot time out."""

import os
import socket
import time
from subprocess import TimeoutExpired

from minespeak.base.log import note
from minespeak.output import children
from minespeak.output.driver import OutputError
from minespeak.wording.outputs import Fault

_ANSWER_SECONDS = 1.0
_SPAWN_SECONDS = 5.0
_DEFAULT_PORT = 6560
_SECONDS_AFTER_FAILED_SPAWN = 30.0  # it loads every voice before it gives up


class Connection:
    def __init__(self) -> None:
        self._socket = _connect_or_spawn()
        _spawner.has_run = True
        self._replies = self._socket.makefile("rb")

    def ask(self, command: str) -> str:
        """The reply's first line, less its code."""
        return self._exchange(command)[0]

    def ask_patiently(self, command: str, seconds: float = 0) -> list[str]:
        """Every line of a reply that may take `seconds`, or as long as starting the daemon."""
        self._socket.settimeout(max(seconds, _SPAWN_SECONDS))
        try:
            return self._exchange(command)
        finally:
            self._socket.settimeout(_ANSWER_SECONDS)

    def close(self) -> None:
        self._replies.close()
        self._socket.close()

    def _exchange(self, command: str) -> list[str]:
        self._socket.sendall(f"{command}\r\n".encode())
        lines = [self._replies.readline()]
        while lines[-1][3:4] == b"-":
            lines.append(self._replies.readline())
        if not lines[-1]:
            raise ConnectionResetError
        reply = [line[4:].decode(errors="replace").strip() for line in lines]
        if not lines[-1].startswith(b"2"):
            raise OutputError(Fault.REFUSED, reply[-1])
        return reply


def _connect_or_spawn() -> socket.socket:
    method, _, place = os.environ.get("SPEECHD_ADDRESS", "unix_socket").partition(":")
    if method == "inet_socket":
        host, _, port = place.partition(":")
        address = host or "127.0.0.1", int(port or _DEFAULT_PORT)
        return socket.create_connection(address, _ANSWER_SECONDS)
    path = place or _usual_socket()
    try:
        return _connect(path)
    except (FileNotFoundError, ConnectionRefusedError):
        _spawner.spawn(path)
        return _connect(path)


def _usual_socket() -> str:
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    folder = os.environ.get("XDG_RUNTIME_DIR") or cache
    return os.path.join(folder, "speech-dispatcher", "speechd.sock")


def _connect(path: str) -> socket.socket:
    connection = socket.socket(socket.AF_UNIX)
    connection.settimeout(_ANSWER_SECONDS)
    try:
        connection.connect(path)
    except OSError:
        connection.close()
        raise
    return connection


class _Spawner:
    """The daemon detaches itself, and leaves when its last client has gone."""

    def __init__(self) -> None:
        self.has_run = False
        self._not_before = 0.0

    def spawn(self, path: str) -> None:
        if time.monotonic() < self._not_before:
            raise OutputError(Fault.WOULD_NOT_START)
        if self.has_run:
            # It dies with the sound server, and one started before that is back hangs for good.
            from minespeak.output.speaker import Speaker

            Speaker().close()
        program = os.environ.get("SPEECHD_CMD") or "speech-dispatcher"
        note("starting %s", program)
        command = [program, "--spawn", "--communication-method", "unix_socket"]
        try:
            starter = children.start([*command, "--socket-path", path])
        except FileNotFoundError as error:
            raise OutputError(Fault.NOT_INSTALLED) from error
        try:
            if starter.wait(_SPAWN_SECONDS):
                self._not_before = time.monotonic() + _SECONDS_AFTER_FAILED_SPAWN
                raise OutputError(Fault.WOULD_NOT_START)
        except TimeoutExpired as error:
            raise OutputError(Fault.WOULD_NOT_START) from error
        finally:
            children.end(starter)


_spawner = _Spawner()
