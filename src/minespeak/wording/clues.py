"""Reading the list of clues, and a pair, which is a list of two."""

from collections.abc import Mapping

from minespeak.base.keys import key_name
from minespeak.base.messages import (
    Text,
    clauses,
    first_form,
    msg,
    msg_in,
    one_of,
    plural,
    sentence,
    sentences,
)
from minespeak.events import Event, Followed, Mark, Words
from minespeak.events.context import Context, Via, press
from minespeak.rules.clues import Clue
from minespeak.rules.grid import Square
from minespeak.wording import phrases
from minespeak.wording.exploring import NO_CHANGE
from minespeak.wording.letters import Names
from minespeak.wording.reason_steps import lines
from minespeak.wording.sheet import Sheet, more_clues
from minespeak.wording.units import instruction

# Inside the list these keys take the place of what they do on the board.
LIST_KEYS = {
    "clues": "c",
    "nextgroup": "pagedown",
    "supposemine": "m",
    "supposesafe": "s",
    "rubout": "backspace",
}
# Translators: as in "clues more", which reads the rest of a long list.
MORE = msg_in("typed word", "more, rest")
_FROM_THE_START = Words(msg("Every pair has been heard. From the start"), msg("from the start"))


def _marked(clues: tuple[Clue, ...], with_squares: bool = False) -> dict[Square, Mark]:
    named = {square: Mark.NAMED for clue in clues for square in clue.covered if with_squares}
    return named | {clue.source: Mark.CLUE for clue in clues if isinstance(clue.source, Square)}


class CluesRead(Event):
    kind = "clues"
    sheet: Sheet
    group: tuple[int, int] | None = None  # its number, and how many there are
    start: int = 0  # the lines before this one have been read already
    others: int | None = None  # after "clues c", how many clues do not hold that letter
    with_keys: bool = False

    def marks(self) -> Mapping[Square, Mark]:
        return _marked(self.sheet.clues)

    def words(self, context: Context) -> Words:
        sheet, footer = self.sheet, self.sheet.footer(context)
        marked = sheet.squares | sheet.supposed_mines
        said, felt = sheet.told(sheet.clues[self.start :], marked, context)
        if self.others is not None and not sheet.held_back:
            rest = plural("{count} other clue", "{count} other clues", self.others)
            rest = rest if self.others else msg("no other clue")
            full = sentences(sentence(said), rest)
            return Words(full, said, braille=lines(felt, rest), terse_braille=felt)
        name = brief = cells = None
        if self.group:
            number, count = self.group
            # Translators: a count follows each of these two, so neither may end in a number.
            name = msg("group {number} of {count}, clues", number=number, count=count)
            brief = msg("group {number} clues", number=number)
            cells = msg_in("braille", "group {number}/{count}", number=number, count=count)
        tip = how_to_act(context) if self.with_keys and context.via is Via.KEY else None
        way_on = _how_to_hear_more(context) if sheet.held_back else None
        if self.group and tip:
            tip = sentences(tip, _for_next_group(press(LIST_KEYS["nextgroup"])))
        elif self.group and context.via.in_words and not way_on:
            way_on = _for_next_group(context.how("nextgroup"))
        return Words(
            sentence(sentences(name, said, footer.full, way_on, tip)),
            sentences(name, said, footer.at("normal")),
            sentences(brief, said, footer.at("terse")),
            lines(cells, felt, footer.cells, tip and instruction(tip)),
            terse_braille=lines(cells, felt, footer.cells_at("terse")),
        )


def _how_to_hear_more(context: Context) -> Text | None:
    """None for a player with keys or touch, who can simply step on down the list."""
    if not context.via.in_words:
        return None
    line = phrases.spaced(context.name_of("clues"), first_form(MORE))
    return msg("{more} for the rest", more=context.how_to_give(line))


def _for_next_group(how: Text) -> Text:
    return msg("{Next} for the next group", next=how)


def how_to_act(context: Context) -> Text:
    reveal, flag = context.key("reveal"), context.key("flag")
    if context.via is Via.TOUCH:
        return msg("Choose a letter, then {reveal} or {flag}", reveal=reveal, flag=flag)
    if context.via.in_words:
        verbs = context.how_to_give(one_of([reveal, flag]))
        # Translators: {how} is such as "type reveal or flag".
        return msg("To act, {how}, and then letters", how=verbs)
    return msg(
        "Arrows step through the clues. {Reveal} or {flag}, then a letter, reveals or flags it",
        reveal=reveal,
        flag=flag,
    )


def list_help(context: Context) -> Text:
    keys = {command: key_name(key) for command, key in LIST_KEYS.items()}
    return sentences(
        how_to_act(context),
        msg(
            "{Go}, then a letter, goes there. {Mine} supposes it a mine, {safe} supposes it safe, "
            "and {rub} rubs those marks out",
            go=context.key("go"),
            mine=keys["supposemine"],
            safe=keys["supposesafe"],
            rub=keys["rubout"],
        ),
        msg(
            "{Clues}, then a letter, reads the clues that hold it, and {next} the next group",
            clues=keys["clues"],
            next=keys["nextgroup"],
        ),
        msg("Escape closes"),
    )


def _whole_list(sheet: Sheet, context: Context) -> Text:
    felt = sheet.told(sheet.clues, sheet.squares, context).cells
    return lines(felt, more_clues(sheet.held_back) if sheet.held_back else None)


class ClueRead(Event):
    """One step in the list. After the last clue comes what is left."""

    kind = "clue"
    sheet: Sheet
    index: int
    at_end: bool  # the step could go no further

    def marks(self) -> Mapping[Square, Mark]:
        return _marked(self.sheet.clues[self.index : self.index + 1], with_squares=True)

    def words(self, context: Context) -> Words:
        sheet, sound = self.sheet, "edge" if self.at_end else None
        if self.index == len(sheet.clues):
            words = sheet.footer(context)._replace(sound=sound)
            if sheet.supposed_mines:
                said, felt = sheet.told((), sheet.supposed_mines, context)
                spoken = words.full, words.at("normal"), words.at("terse")
                full, normal, terse = (sentences(sentence(said), form) for form in spoken)
                words = Words(full, normal, terse, lines(felt, words.cells), sound)
        else:
            said, felt = sheet.line(sheet.clues[self.index], Names(sheet.letters, context))
            words = Words(sentence(said), said, braille=felt, sound=sound)
        words = words._replace(backdrop=_whole_list(sheet, context))
        if self.at_end and context.via is Via.KEY:  # the player may want the board
            return words._replace(full=sentences(words.full, msg("Escape closes")))
        return words


class MovedInList(Followed):
    """A move, and then only the clues that it changed."""

    sheet: Sheet
    changed: tuple[Clue, ...]

    def words(self, context: Context) -> Words:
        return super().words(context)._replace(backdrop=_whole_list(self.sheet, context))

    def sequel(self, context: Context) -> Words:
        heard = [clue for clue in self.sheet.clues if clue in self.changed]
        said, felt = self.sheet.told(heard, (), context)
        more = more_clues(rest) if (rest := len(self.changed) - len(heard)) else None
        # Translators: {clues} begins with a count, and a word must part it from the move's number.
        now = msg("now {clues}", clues=said) if heard else None
        return Words(sentences(now, more), braille=lines(felt, more))


class PairRead(Event):
    """The cursor is on the first clue."""

    kind = "jumped"
    sheet: Sheet
    first_of_stall: bool = False
    with_keys: bool = False
    wrapped: bool = False  # every pair has been heard, so they begin again

    def marks(self) -> Mapping[Square, Mark]:
        return _marked(self.sheet.clues, with_squares=True)

    def other(self) -> Square:
        return self.sheet.clues[1].square

    def words(self, context: Context) -> Words:
        said, felt = self.sheet.told(self.sheet.clues, self.sheet.squares, context)
        lead = _FROM_THE_START if self.wrapped else NO_CHANGE if self.first_of_stall else Words("")
        here = msg("you are on {place}", place=phrases.place(context.cursor))
        why = tip = None
        if self.with_keys:
            why, tip = msg("Letters stand for covered squares"), how_to_act(context)
        again = _FROM_THE_START.normal if self.wrapped else None
        return Words(
            sentences(lead.full, why, said, here, tip),
            sentences(lead.normal, why, said, tip),
            clauses(lead.normal, said),
            lines(again, felt, phrases.short_place(context.cursor)),
            "step" if context.settings.spatial else None,
            terse_braille=felt,
        )


class Compared(PairRead):
    kind = "compare"
    position: int = 1
    count: int = 1

    def words(self, context: Context) -> Words:
        words, position = super().words(context), phrases.position(self.position, self.count)
        which = msg("pair {position}", position=position)
        return Words(
            sentences(words.full, which),
            sentences(words.normal, which),
            sentences(words.terse, which),
            lines(words.cells, f"{self.position}/{self.count}"),
            terse_braille=words.terse_braille,
        )
