"""The web page's own words, by the IDs that it asks for. It fills the slots that are left.

The window has the same labels on its buttons and counters.
"""

from minespeak.base.messages import Text, msg, msg_in
from minespeak.rules.board import Face, Phase, Spot
from minespeak.rules.grid import Square
from minespeak.wording import phrases

OUTCOMES = {Phase.WON: msg("You won"), Phase.LOST: msg("You lost")}

_FIRST_SCREEN: dict[str, Text] = {
    "introduction": msg(
        "Minesweeper that you can play by ear, by touch or by sight. "
        "Reveal every square that has no mine, with the numbers as your clues."
    ),
    "needs_script": msg("This game needs JavaScript and a recent browser."),
    # Translators: the three buttons of the first screen. Each begins with the same word.
    "play_reader": msg("Play with a screen reader"),
    "play_voice": msg("Play with the game's voice"),
    "play_silent": msg("Play without speech"),
    "other_ways": msg("Choose another way"),
    "starting": msg("Starting"),
    "loading": msg("Loading, {percent} percent", percent="{percent}"),
}

_FAILURES: dict[str, Text] = {
    "failed_no_webassembly": msg(
        "The game cannot start, because this browser has WebAssembly turned off. "
        "On an iPhone, iPad or Mac, exclude this site from Lockdown Mode. "
        "Elsewhere, try another browser."
    ),
    "failed_old_browser": msg(
        "The game cannot start, because this browser is too old. "
        "Update it, or use a recent Chrome, Edge, Firefox or Safari."
    ),
    "failed_download": msg(
        "The game could not be downloaded. Check your connection, then load the page again."
    ),
    "failed_crash": msg(
        "The game stopped because of a fault. Load the page again to go on from your last saved "
        "move. To report the fault, save a recording first."
    ),
    "reload": msg("Load the page again"),
    "save_recording": msg("Save a recording"),
}

_GAME: dict[str, Text] = {
    "menu": msg_in("page", "Menu"),
    "new_game": msg_in("page", "New game"),
    "records": msg_in("menu", "Records"),
    "pause": msg_in("menu", "Pause"),
    "help": msg_in("page", "Help"),
    "board": msg_in("page", "Board"),
    "status": msg_in("page", "Status"),
    "mines_left": msg_in("page", "Mines left"),
    "time": msg_in("page", "Time"),
    "mistakes": msg_in("page", "Mistakes"),
    # Translators: a button that leaves the menu.
    "to_the_board": msg("Go to the board"),
    # Translators: a button that shows the next lines of a long announcement.
    "read_on": msg("Read on"),
    # Translators: the two halves of a switch, which says what a click or a tap does.
    "reveal_mode": msg_in("page", "Reveal"),
    "flag_mode": msg_in("page", "Flag"),
    "tap_mode": msg("Tap mode: {mode}", mode="{mode}"),
    # Translators: a heading, over all that the game has said.
    "transcript": msg_in("page", "Transcript"),
    "command": msg_in("page", "Command"),
    "send": msg_in("page", "Send"),
    "share": msg_in("page", "Share"),
    "copy": msg_in("page", "Copy"),
    "copied": msg("Copied"),
    "not_copied": msg("The browser would not copy it. It is in the box after the Copy button"),
    "uncopied": msg_in("page", "Text to copy"),
    "choose_file": msg_in("page", "Choose a file"),
    # Translators: the name of a square on a touch screen, heard as a finger crosses it.
    "square": msg(
        "{state}, row {row} column {column}", state="{state}", row="{row}", column="{column}"
    ),
    "lettered_square": msg(
        "{state} {letter}, row {row} column {column}",
        state="{state}",
        letter="{letter}",
        row="{row}",
        column="{column}",
    ),
    **{
        f"state_{face.name.lower()}": phrases.short_state(Spot(Square(1, 1), face)) for face in Face
    },
}

_OPTIONS: dict[str, Text] = {
    "options": msg_in("page", "Page options"),
    "close": msg_in("page", "Close"),
    "speech": msg_in("page", "Speech"),
    "way_reader": msg_in("page", "My screen reader"),
    "way_voice": msg_in("page", "The game's voice"),
    "way_silent": msg_in("page", "No speech"),
    "layout": msg_in("page", "Layout"),
    "layout_auto": msg_in("page", "To suit this device"),
    "layout_keyboard": msg_in("page", "Keyboard and mouse"),
    "layout_touch": msg_in("page", "Touch screen"),
    "braille_line": msg_in("page", "Line for a braille display"),
    "braille_speech": msg_in(
        "page", "Screen reader also speaks on the braille line, which may cover it"
    ),
    "show_transcript": msg_in("page", "Show the transcript and the command box"),
    "vibration": msg_in("page", "Vibration"),
    "voice": msg_in("page", "Voice"),
    "voice_auto": msg_in("page", "This device's own voice"),
    # Translators: {name} is a voice that works over the internet.
    "voice_online": msg("{name}, which sends the game's words online", name="{name}"),
    "manual": msg_in("page", "Manual"),
    "licences": msg_in("page", "Licences"),
    # Translators: the game's voice reads an option that is chosen, and next one that is not.
    "control_on": msg("{name}, on", name="{name}"),
    "control_off": msg("{name}, off", name="{name}"),
}

_GESTURES: dict[str, Text] = {
    "practice": msg("Practise the gestures"),
    "practice_opening": msg(
        "Try dragging a finger, tapping twice, and swiping each way. Nothing here plays a move. "
        "To leave, drag to Close at the bottom of the screen, and tap twice."
    ),
    "practice_drag": msg("Drag: reads what is under your finger."),
    "practice_double_tap": msg("Double tap: acts on what you last heard."),
    "practice_right": msg("Swipe right: jumps to a clue. In a list, it reads the next item."),
    "practice_left": msg("Swipe left: repeats the reply. In a list, it reads the item before."),
    "practice_down": msg("Swipe down: finishes the clue."),
    "practice_up": msg("Swipe up: places or removes a flag."),
}

# These lead a reply, which adds the full stop.
_NOTICES: dict[str, Text] = {
    "gestures": msg(
        "Turn any screen reader off. "
        "Drag a finger to hear the screen, and tap twice to choose what you heard. "
        "Page options has a place to practise the swipes"
    ),
    "no_voice": msg(
        "This browser offers no voice on the device. "
        "In Page options, choose a screen reader or an online voice"
    ),
    "no_voice_for_language": msg(
        "This device has no voice for the game's language. Page options lists any online ones"
    ),
    "safari_forgets": msg(
        "Safari deletes your games after seven days without a visit. To prevent that, add this "
        "page to your home screen, and move your games there with Export and Import"
    ),
}

WORDS = _FIRST_SCREEN | _FAILURES | _GAME | _OPTIONS | _GESTURES | _NOTICES
