"""The process behind OwnVoice: a JSON line in, a WAV file written, a line out."""

import json
import os
import sys
import threading
from contextlib import suppress


def main(wav: str) -> None:
    answers, sys.stdout = sys.stdout, sys.stderr  # pyttsx3 prints as it saves
    try:
        import pyttsx3

        engine = pyttsx3.init()
    except Exception as error:  # each platform's engine fails in its own way
        print(" ".join(str(error).split()) or "it would not start", file=answers, flush=True)
        return
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    print("ready", file=answers, flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        if text := request.pop("text", None):
            for name, value in request.items():
                engine.setProperty(name, value)
            finished.clear()
            engine.save_to_file(text, wav)
            engine.runAndWait()
            finished.wait()  # the first runAndWait returns early
        print("done", file=answers, flush=True)


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    finally:  # if the game was killed, nothing else will tidy up
        with suppress(OSError):
            os.remove(sys.argv[1])
        with suppress(OSError):
            os.rmdir(os.path.dirname(sys.argv[1]))
