"""The Licences folder: a text file for each thing in the download, named with its version."""

import sys
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path

from runtime import PACKAGES

_ONLY_DEPENDS_ON_OTHERS = "pypiwin32"
_SQLITE = b"SQLite is in the public domain."
_NVDA = b"""nvdaControllerClient64.dll is by NV Access and the NVDA contributors, and is unchanged.
You may replace it with your own build. Its source is at https://github.com/nvaccess/nvda.
Its licence follows."""
_SPEECH_COMMANDS = b"""minespeak/listening/adaptation.xz adapts the speech model. It holds no sound.
It was computed partly from the Speech Commands data set, version 0.02, by Pete Warden, which is
under the Creative Commons Attribution 4.0 licence: https://creativecommons.org/licenses/by/4.0/"""


def gather(conda: dict[str, Path], program: Path, folder: Path) -> None:
    folder.mkdir()

    def write(name: str, files: Iterable[Path], *preface: bytes) -> None:
        texts = [*preface, *(path.read_bytes() for path in sorted(files) if path.is_file())]
        if not texts:
            sys.exit(f"No licence was found for {name}.")
        (folder / f"{name}.txt").write_bytes(b"\n\n".join(texts))

    for name, unpacked in conda.items():
        files = (unpacked / "info/licenses").rglob("*")
        plain = (path for path in files if path.suffix.lower() not in (".rtf", ".docx"))
        write(name, plain, *([_SQLITE] if name.startswith("libsqlite") else []))
    for package in distributions(path=[str(program / PACKAGES)]):
        if package.name != _ONLY_DEPENDS_ON_OTHERS:
            named = (f for f in package.files or () if f.name.lower().startswith("licen"))
            write(f"{package.name} {package.version}", (Path(f.locate()) for f in named))
    write("pocketsphinx speech model", (program / PACKAGES).glob("pocketsphinx/model/**/README"))
    write("Speech Commands data set", [], _SPEECH_COMMANDS)
    write("NVDA controller client", [Path("/usr/share/common-licenses/LGPL-2.1")], _NVDA)
