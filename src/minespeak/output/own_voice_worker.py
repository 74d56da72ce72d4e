"""The process behind OwnVoice: a JSON line in, a WAV file written, a line out."""

import json
import os
import sys
import time
from contextlib import suppress

# eSpeak applies a property on another thread, and runAndWait cancels any it has not reached.
_TUNING_SECONDS = 0.05


def main(wav: str) -> None:
    answers, sys.stdout = sys.stdout, sys.stderr  # pyttsx3 prints as it saves
    try:
        import pyttsx3

        engine = pyttsx3.init()
    except Exception as error:  # each platform's engine fails in its own way
        print(" ".join(str(error).split()) or repr(error), file=answers, flush=True)
        return
    completions: list[bool] = []
    engine.connect("finished-utterance", lambda completed, **_: completions.append(completed))
    engine.runAndWait()  # the first call returns early, and properties would wait for it
    tuning = None
    voice = engine.getProperty("voice")
    print("ready", file=answers, flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        if request.get("voices"):
            listed = {v.id: str(*v.languages[:1]) for v in engine.getProperty("voices")}
            print(json.dumps([voice, listed]), file=answers, flush=True)
            continue
        text = request.pop("text", None)
        while text:
            if request != tuning:
                tuning = request
                for name, value in tuning.items():
                    engine.setProperty(name, value)
                time.sleep(_TUNING_SECONDS)
            completions.clear()
            engine.save_to_file(text, wav)
            engine.runAndWait()
            if all(completions):
                break
            tuning = None  # pyttsx3 cancels its own utterance if eSpeak was still busy
        print("done", file=answers, flush=True)


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    finally:  # if the game was killed, nothing else will tidy up
        with suppress(OSError):
            os.remove(sys.argv[1])
        with suppress(OSError):
            os.rmdir(os.path.dirname(sys.argv[1]))
