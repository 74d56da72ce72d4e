"""What the voice benchmark says: commands, in about the mix of real play, and other talk."""

import random

_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_COMMON = "reveal, flag, finish, jump, up, down, left, right, next clue, around, compare, hint"
_OTHERS = (
    "status, where am i, again, overview, next covered, go back, odds, read row, read column, "
    "new game, restart, quit, menu, help, pause, earlier, review, stop listening, new expert, "
    "top edge, left edge, set verbosity terse, set headset on, records, bookmark, board, resume"
)
_WITH_ARGUMENTS = (
    "go {row} {column}",
    "go to row {row} column {column}",
    "row {row} column {column}",
    "reveal {row} {column}",
    "reveal row {row} column {column}",
    "flag {row} {column}",
    "flag row {row} column {column}",
    "flag {way}",
    "reveal {way}",
    "right {column}",
    "down {row}",
)
_WAYS = ("top left", "top right", "bottom left", "bottom right", "above", "below", "left", "right")
_LETTERS = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "india")
_WITH_LETTERS = (
    *("reveal {0}", "flag {0}", "go {0}", "clues {0}", "reveal {0} {1}", "flag {0} {1} {2}"),
    *("note one of {0} {1}", "clues", "clues next"),
)

# Much of it is meant to sound like a command.
TUNING_TALK = """did you finish the washing up|hello|okay|really|thank you|what time is it|
I feel fine|is it real|the bag is on the left|can you open the door|a fish|he is Finnish|
put the flag up tomorrow|I will reveal it later|good morning|not now|dinner is ready|wait|
we need three or four more|where are my keys|the wheel fell off|slack|black|oh dear|I think so|
turn right at the lights|are you nearly finished|never mind|maybe|that is a big deal|sorry|
call me back at five|the dog wants to go out|flat|we will|do not reveal|come here|coffee""".replace(
    "\n", ""
).split("|")
TALK = """have you finished your homework|goodbye|all right then|I see|hang on|who was that|
they never reveal the ending|there is a flag on the roof|the finish line was miles away|
shall we have tea|it rained all day on Tuesday|my sister lives at number thirty five|of course|
could you turn that down a bit|I left it in the car|the train leaves at nine|what a relief|
we sat in row three at the theatre|please open a window|Mark is coming over later|excuse me|
I would like the veal|the plug is loose|spinach|see you soon|that was a long meeting|why not|
she quit her job last week|we should start over there|is there any milk|good night|exactly|
the news is on in a minute|how much did it cost|no I do not think so|yes that would be lovely|
the children are asleep upstairs|let me check the calendar|one moment|the battery is flat|
remember to water the plants|it is on the top shelf|nobody told me|this is a new game I found|
I have a column to write by Friday|the cat jumped on the table|fantastic|be careful|the phone|
our neighbours are away this week""".replace("\n", "").split("|")


def commands(count, seed):
    draw = random.Random(seed)
    for _ in range(count):
        forms = draw.choices([_COMMON.split(", "), _OTHERS.split(", "), _WITH_ARGUMENTS], [4, 2, 4])
        row, column, way = draw.choice(_NUMBERS), draw.choice(_NUMBERS), draw.choice(_WAYS)
        yield draw.choice(forms[0]).format(row=row, column=column, way=way)


def letter_commands(count, seed):
    draw = random.Random(seed)
    for _ in range(count):
        yield draw.choice(_WITH_LETTERS).format(*sorted(draw.sample(_LETTERS, 3)))
