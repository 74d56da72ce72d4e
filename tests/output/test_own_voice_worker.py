"""pyttsx3 on real eSpeak NG."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from minespeak.output import own_voice_worker
from tests.rigs import require


def test_no_utterance_is_dropped_or_untuned_on_a_busy_machine(tmp_path):
    require("espeak-ng")
    request = json.dumps({"text": "row 1 column 1", "rate": 100, "pitch": 50, "volume": 1.0})

    def sizes(number):
        wav = tmp_path / str(number) / "speech.wav"
        wav.parent.mkdir()
        command = [require("timeout"), "30", sys.executable, "-P", own_voice_worker.__file__, wav]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, **pipes) as worker:
            assert worker.stdout.readline() == "ready\n"
            for _ in range(3):
                print(request, file=worker.stdin, flush=True)
                worker.stdout.readline()
                yield wav.stat().st_size

    with ThreadPoolExecutor(8) as pool:
        rendered = [size for run in pool.map(list, map(sizes, range(16))) for size in run]
    assert 50_000 < min(rendered) == pytest.approx(max(rendered), rel=0.05)
