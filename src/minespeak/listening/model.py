"""pocketsphinx's English model, adapted to short commands in a noisy room.

adaptation.xz holds the digest of the model that it was made from, and then what differs from that
model, as an exclusive or. tools/voice_adaptation.py makes it.
"""

import hashlib
import lzma
import shutil
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from pocketsphinx import Decoder, get_model_path

from minespeak.base.errors import MinespeakError
from minespeak.wording.listening import NotHearing

STOCK = Path(get_model_path("en-us"))
ADAPTATION = Path(__file__).with_name("adaptation.xz")
ADAPTED_FILES = ("en-us/means", "en-us/variances", "en-us/sendump")
FREE_SOUNDS = "sounds"  # a search that takes any run of English sounds
_NOT_IN_DICTIONARY = {
    "caret": "K EH R AH T",
    "earcon": "IH R K AA N",
    "earcons": "IH R K AA N Z",
    "unpause": "AH N P AO Z",
    "verbosity": "V ER B AA S AH T IY",
}


def load_decoder() -> Decoder:
    """Loads by relative paths, since on Windows pocketsphinx cannot open one that is not ASCII."""
    adapted = _adapted_files()
    with TemporaryDirectory() as folder, chdir(folder):
        unused = shutil.ignore_patterns("en-us.lm.bin")
        shutil.copytree(STOCK, "model", ignore=unused, copy_function=shutil.copyfile)
        for name, content in zip(ADAPTED_FILES, adapted, strict=True):
            Path("model", name).write_bytes(content)
        decoder = Decoder(
            hmm="model/en-us",
            dict="model/cmudict-en-us.dict",
            lm=None,
            mmap=False,
            compallsen=True,  # so that the scores of different searches can be compared
            bestpath=False,
            silprob=0.05,  # a room's noise is likelier than the defaults suppose
            fillprob=0.005,
            beam=1e-70,  # wider, so that an unlikely phrase is still tried
            pbeam=1e-70,
            wbeam=1e-50,
            loglevel="FATAL",
        )
        for word, sounds in _NOT_IN_DICTIONARY.items():
            decoder.add_word(word, sounds, update=False)
        decoder.add_allphone_file(FREE_SOUNDS, "model/en-us-phone.lm.bin")
    return decoder


def stock_files() -> list[bytes]:
    return [(STOCK / name).read_bytes() for name in ADAPTED_FILES]


def digest(files: list[bytes]) -> bytes:
    return hashlib.sha256(b"".join(files)).digest()


def _adapted_files() -> list[bytes]:
    """The stock model with our adaptation applied. The adaptation fits no other model."""
    stock = stock_files()
    installed = digest(stock)
    with lzma.open(ADAPTATION) as changes:
        if changes.read(len(installed)) != installed:
            raise MinespeakError(NotHearing.OTHER_MODEL.value)
        return [exclusive_or(file, changes.read(len(file))) for file in stock]


def exclusive_or(first: bytes, second: bytes) -> bytes:
    return (int.from_bytes(first) ^ int.from_bytes(second)).to_bytes(len(first))
