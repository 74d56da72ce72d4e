"""Speech Dispatcher, over SSIP. Its own binding is not on PyPI and cannot time out."""

import os
import socket
import time

from minespeak.base.errors import printable
from minespeak.output.driver import Driver, OutputError, Utterance

_ANSWER_SECONDS = 1.0
_SPAWN_SECONDS = 5.0
_DEFAULT_PORT = 6560
_SECONDS_AFTER_FAILED_SPAWN = 30.0  # it loads every voice before it gives up


class SpeechDispatcher(Driver[Utterance]):
    def __init__(self) -> None:
        self._socket = _connect_or_spawn()
        _spawner.has_run = True
        self._replies = self._socket.makefile("rb")
        self._system: dict[str, int] = {}  # the player's own values, for those changed here
        self._sent: dict[str, int] = {}
        try:
            self._ask("SET SELF CLIENT_NAME user:minespeak:main")
            # At a lower priority, anything Orca says would cancel the game's speech.
            self._ask("SET SELF PRIORITY message")
        except BaseException:
            self.close()
            raise

    def send(self, message: Utterance) -> None:
        self._ask("CANCEL SELF")
        self._tune("RATE", message.rate)
        self._tune("PITCH", message.pitch)
        self._tune("VOLUME", None if message.volume is None else 2 * message.volume - 100)
        line = printable(message.text)
        self._ask("SPEAK")
        self._ask(f"{'.' if line.startswith('.') else ''}{line}\r\n.")

    def check(self) -> None:
        self._ask("GET RATE")

    def close(self) -> None:
        self._replies.close()
        self._socket.close()

    def _tune(self, name: str, value: int | None) -> None:
        if value is not None and name not in self._system:
            self._system[name] = self._sent[name] = int(self._ask(f"GET {name}"))
        wanted = self._system.get(name) if value is None else value
        if wanted is not None and wanted != self._sent[name]:
            self._ask(f"SET SELF {name} {wanted}")
            self._sent[name] = wanted

    def _ask(self, command: str) -> str:
        """The reply's first line, less its code."""
        self._socket.sendall(f"{command}\r\n".encode())
        first = last = self._replies.readline()
        while last[3:4] == b"-":
            last = self._replies.readline()
        if not last.startswith(b"2"):
            raise OutputError(last.decode(errors="replace").strip() or "it closed the connection")
        return first[4:].decode(errors="replace").strip()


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
        from minespeak.output import children

        if time.monotonic() < self._not_before:
            raise OutputError("it is not running, and would not start")
        if self.has_run:
            # It dies with the sound server, and one started before that is back hangs for good.
            from minespeak.output.speaker import Speaker

            Speaker().close()
        command = ["speech-dispatcher", "--spawn", "--communication-method", "unix_socket"]
        try:
            starter = children.start([*command, "--socket-path", path])
        except FileNotFoundError as error:
            raise OutputError("it is not running, and is not installed") from error
        try:
            if starter.wait(_SPAWN_SECONDS):
                self._not_before = time.monotonic() + _SECONDS_AFTER_FAILED_SPAWN
                raise OutputError("it is not running, and would not start")
        finally:
            children.end(starter)


_spawner = _Spawner()
