"""Makes listening/adaptation.xz: python -m tools.voice_adaptation SPEECH_COMMANDS_FOLDER

The stock model was trained on long, clean sentences. This moves it part of the way towards short
commands in noise, by maximum a posteriori adaptation. It takes about five minutes. It needs the
programs espeak-ng and flite, and pip install -e '.[voice-tools]'. SphinxTrain would want model
files that pocketsphinx does not ship.
"""

import lzma
import sys
from collections import defaultdict
from tempfile import TemporaryDirectory

import numpy as np

from minespeak.listening.model import ADAPTATION, digest, exclusive_or, stock_files
from tools.voice_examples import Labeller

_PHONES = (
    "+NSN+ +SPN+ AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH "
    "SIL T TH UH UW V W Y Z ZH"
)
_GAUSSIANS = (42, 3, 128, 13)  # phones, streams, Gaussians, dimensions
_WEIGHTS = (3, 128, 5126)  # streams, Gaussians, senones
_WEIGHT_UNIT = -1024 * np.log(1.0001)
_MOST_FRAMES = 30000


def main(real_folder):
    by_phone = defaultdict(list)
    with TemporaryDirectory() as scratch:
        for phone, senone, frames in Labeller(scratch).examples(real_folder):
            by_phone[_PHONES.split().index(phone)].append((frames, np.full(len(frames), senone)))
    stock = stock_files()
    means, variances = _gaussians(stock[0]), np.maximum(_gaussians(stock[1]), 1e-4)
    weights_at = len(stock[2]) - np.prod(_WEIGHTS)
    weights = np.frombuffer(stock[2], "u1", offset=weights_at).reshape(_WEIGHTS) * _WEIGHT_UNIT
    for phone, examples in by_phone.items():
        frames, senones = map(np.concatenate, zip(*examples, strict=True))
        some = np.random.default_rng(0).permutation(len(frames))[:_MOST_FRAMES]
        for s in range(3):
            _adapt(means[phone, s], variances[phone, s], weights[s], frames[some, s], senones[some])
    adapted = [
        _with_gaussians(stock[0], means),
        _with_gaussians(stock[1], variances),
        stock[2][:weights_at]
        + (weights / _WEIGHT_UNIT).round().clip(0, 159).astype("u1").tobytes(),
    ]
    changes = b"".join(map(exclusive_or, stock, adapted))
    ADAPTATION.write_bytes(lzma.compress(digest(stock) + changes))


def _adapt(means, variances, log_weights, frames, senones):
    """In place, for one stream of one phone. The stock model counts as `prior` frames."""
    prior = 0.3 * max(len(frames) / len(means), 10)
    old_means, old_variances = means.copy(), variances.copy()
    for _ in range(3):
        distances = frames**2 @ (1 / variances).T - 2 * frames @ (means / variances).T
        distances += (means**2 / variances + np.log(variances)).sum(1)
        fits = log_weights[:, senones].T - distances / 2
        shares = np.exp(fits - fits.max(1, keepdims=True))
        shares /= shares.sum(1, keepdims=True)
        counts = shares.sum(0)[:, None] + prior
        means[:] = (shares.T @ frames + prior * old_means) / counts
        squares = (shares.T @ frames**2 + prior * (old_variances + old_means**2)) / counts
        variances[:] = np.maximum(squares - means**2, 0.7 * old_variances)
    for senone in np.unique(senones):
        own = shares[senones == senone]
        trust = 0.7 * len(own) / (len(own) + 50)
        mixed = trust * own.mean(0) + (1 - trust) * np.exp(log_weights[:, senone])
        log_weights[:, senone] = np.log(mixed)


def _words(file):
    """The 32-bit words between the byte order mark and the checksum: sizes, then the numbers."""
    return np.frombuffer(file[file.index(b"endhdr\n") + 11 : -4], "<u4").copy()


def _gaussians(file):
    return _words(file)[-np.prod(_GAUSSIANS) :].view("<f4").reshape(_GAUSSIANS)


def _with_gaussians(file, numbers):
    """Each number keeps its two low bytes, which halves the difference and costs nothing."""
    words, new = _words(file), numbers.astype("<f4").view("<u4").ravel()
    words[-len(new) :] = new & 0xFFFF0000 | words[-len(new) :] & 0xFFFF
    checksum = 0
    for word in words.tolist():
        checksum = ((checksum << 20 | checksum >> 12) + word) & 0xFFFFFFFF
    return file[: -4 - words.nbytes] + words.tobytes() + checksum.to_bytes(4, "little")


if __name__ == "__main__":
    main(sys.argv[1])
