"""The Licences folder: a text file for each thing in the download, named with its version."""

import hashlib
import sys
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path

from runtime import PACKAGES

_ONLY_DEPENDS_ON_OTHERS = "pypiwin32"
_SQLITE = b"SQLite is in the public domain."
# The library has no version of its own, so its digest says whether the notice is still true.
_NVDA_SHA256 = "41c1f5df5997e798fcfbf7c8f2589de811e768b069a60710600cf57cb23a0b09"
_NVDA = f"""nvdaControllerClient64.dll is by NV Access and the NVDA contributors, and is unchanged.
You may replace it with your own build. It is the build of 19 February 2010, of which NV Access
published nvdaControllerClient_20100219.7z. Its SHA-256 is
{_NVDA_SHA256}.

Its source is the folder source/NVDAHelper of https://github.com/nvaccess/nvda as it stood when the
library was linked. In a clone, this names that commit:
git rev-list -1 --first-parent --before="2010-02-19 01:21:45 UTC" master

Its licence follows.""".encode()
# conda-forge's package carries the terms for someone who installs the runtime, which forbid this.
_VISUAL_CPP = b"""vcruntime140.dll and vcruntime140_1.dll are copyright Microsoft Corporation, and
are unchanged. They are not free software. They are passed on as Distributable Code, under that
section of the Microsoft Visual Studio licence terms: https://visualstudio.microsoft.com/license-terms/
Microsoft's list of such files is at https://aka.ms/vs/18/redistribution

You may use them as part of Minespeak, on Windows. Whoever passes them on must:
- leave Microsoft's copyright, trademark and patent notices as they are;
- not name a program after a Microsoft trademark, or imply that Microsoft made or backs it;
- supply them only for Microsoft's platforms, and in no harmful, misleading or unlawful program;
- bind those who receive them to terms that protect them at least as well.

These conditions cover Microsoft's code alone, and no other part of Minespeak."""
_SPEECH_COMMANDS = b"""minespeak/listening/adaptation.xz adapts the speech model. It holds no sound.
It was computed partly from the Speech Commands data set, version 0.02, by Pete Warden, which is
under the Creative Commons Attribution 4.0 licence: https://creativecommons.org/licenses/by/4.0/"""
_OWN_NOTICES = {"libsqlite": _SQLITE, "vc14_runtime": _VISUAL_CPP}


def gather(conda: dict[str, Path], program: Path, folder: Path) -> None:
    folder.mkdir()

    def write(name: str, files: Iterable[Path], *preface: bytes) -> None:
        texts = [*preface, *(path.read_bytes() for path in sorted(files) if path.is_file())]
        if not texts:
            sys.exit(f"No licence was found for {name}.")
        (folder / f"{name}.txt").write_bytes(b"\n\n".join(texts))

    for name, unpacked in conda.items():
        if notice := _OWN_NOTICES.get(name.split()[0]):
            write(name, [], notice)
        else:
            write(name, (unpacked / "info/licenses").rglob("*"))
    for package in distributions(path=[str(program / PACKAGES)]):
        if package.name != _ONLY_DEPENDS_ON_OTHERS:
            named = (f for f in package.files or () if f.name.lower().startswith("licen"))
            write(f"{package.name} {package.version}", (Path(f.locate()) for f in named))
    write("pocketsphinx speech model", (program / PACKAGES).glob("pocketsphinx/model/**/README"))
    write("Speech Commands data set", [], _SPEECH_COMMANDS)
    nvda = program / PACKAGES / "accessible_output2/lib/nvdaControllerClient64.dll"
    if hashlib.sha256(nvda.read_bytes()).hexdigest() != _NVDA_SHA256:
        sys.exit(f"{nvda.name} has changed. Find its source, and say so in {__file__}.")
    write("NVDA controller client 2010-02-19", [Path("/usr/share/common-licenses/LGPL-2.1")], _NVDA)
