"""Whisper tiny on the commands of a short benchmarks.voice run. Needs torch and transformers."""

import resource
import time

import numpy as np
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from benchmarks import milliseconds, voice_lines, voices
from benchmarks.voice import ROOMS, call_in
from tests.players import Player

_MODEL = "openai/whisper-tiny"
_PROMPT = "Reveal. Flag 3, 5. Finish. Jump. Go to row 2 column 7. Next clue. Hint. Top left."


def main():
    processor = WhisperProcessor.from_pretrained(_MODEL)
    model = WhisperForConditionalGeneration.from_pretrained(_MODEL)
    prompt = processor.get_prompt_ids(_PROMPT, return_tensors="pt")
    commands, costs = Player().session.commands, []
    said = [(v, text) for v in voices.REPORTED for text in voice_lines.commands(10, v)]
    for room, decibels in ROOMS.items():
        right = 0
        for voice, text in said:
            sound = np.array(voices.in_a_room(voices.speak(voice, text), decibels)) / 32768
            started = time.process_time()
            features = processor(sound, sampling_rate=voices.RATE, return_tensors="pt")
            tokens = model.generate(**features, language="en", prompt_ids=prompt, max_new_tokens=16)
            heard = processor.decode(tokens[0], skip_special_tokens=True).strip()
            costs.append(time.process_time() - started)
            right += call_in(heard, commands) == call_in(text, commands)
        print(f"{room}: {right} of {len(said)} right", flush=True)
    print(f"CPU time for a command: {milliseconds(costs)}")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
