"""The store's tables. docs/files.md describes them.

Release 1 may have the same file open. It refuses a higher version and inserts by position, so the
version stays, its tables never change, and all that is new goes in tables that it never reads.
"""

FORMAT_VERSION = 1

_SAVED_GAME = """
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    slot TEXT NOT NULL,
    turn INTEGER NOT NULL,
    game TEXT NOT NULL,
    place TEXT NOT NULL,
    ended INTEGER NOT NULL
"""
_PLAYED = "mode TEXT PRIMARY KEY, games INTEGER NOT NULL"

FIRST_TABLES = {
    "games": _SAVED_GAME,
    "played": _PLAYED,
    "wins": """
        id INTEGER PRIMARY KEY,
        mode TEXT NOT NULL,
        date TEXT NOT NULL CHECK (date IS date(date)),
        milliseconds INTEGER,
        score INTEGER NOT NULL,
        assisted INTEGER NOT NULL
    """,
}
TABLES = FIRST_TABLES | {
    "later_games": _SAVED_GAME,
    "later_game_parts": """
        game INTEGER NOT NULL,
        number INTEGER NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (game, number)
    """,
    "played_no_guess": _PLAYED,
    "finished": """
        id INTEGER PRIMARY KEY,
        win INTEGER,
        mode TEXT NOT NULL,
        date TEXT NOT NULL,
        milliseconds INTEGER,
        score INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        won INTEGER NOT NULL,
        no_guess INTEGER,
        bbbv INTEGER,
        bbbv_solved INTEGER,
        actions INTEGER,
        day TEXT,
        first_try INTEGER NOT NULL
    """,
    "memories": "name TEXT PRIMARY KEY, text TEXT NOT NULL",
}
