"""Moves that change the board, by key, line or tap."""

from collections.abc import Callable
from itertools import islice

from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.play.commands import by_letter, exploring, moving
from minespeak.play.commands.coaching import misleading_flag, verdict_on_loss
from minespeak.play.dialogs.confirming import Confirmation, perform
from minespeak.play.dialogs.questions import AskForKey
from minespeak.play.grammar.command import Call, Proposal, Response, Stake
from minespeak.play.grammar.letters import Lettered
from minespeak.play.grammar.squares import Place
from minespeak.play.state.session import Session
from minespeak.rules.board import Board, Phase
from minespeak.rules.grid import Direction, Square
from minespeak.rules.moves import Action, Move, Obstacle, obstacle, opens, targets
from minespeak.settings import Settings, views
from minespeak.wording import moves as events
from minespeak.wording.dialogs import Asked, Question
from minespeak.wording.endings import Ended, Ending
from minespeak.wording.moves import Swept
from minespeak.wording.refusals import Blocked, Refusal, Refused
from minespeak.wording.settings import TAP_MODES, TapModeSet

_KNOWS_COMMA = "comma reveals"  # remembered once the player has agreed to that
_QUESTIONS = {  # by whether the move is a finish, and whether it opens
    (False, False): Question.FLAG,
    (False, True): Question.REVEAL,
    (True, False): Question.FLAG_AROUND,
    (True, True): Question.FINISH,
}


def reveal(session: Session, call: Call[Place | Lettered]) -> Response:
    if by_letter.lacks_its_letter(session, call):
        return by_letter.ask_for_letter(session, call.name)
    flagging = call.via is Via.KEY and session.round.flag_mode
    return _act(session, Action.FLAG if flagging else Action.REVEAL, call.argument, call.via)


def flag(session: Session, call: Call[Place | Lettered]) -> Response:
    if by_letter.lacks_its_letter(session, call):
        return by_letter.ask_for_letter(session, call.name)
    return _act(session, Action.FLAG, call.argument, call.via)


def unflag(session: Session, call: Call[Place | Lettered]) -> Response:
    return _act(session, Action.FLAG, call.argument, call.via, only_removes=True)


def finish(session: Session, call: Call[Place | Lettered]) -> Response:
    by_letter.square_named(session, call.argument)  # refuses several
    return _act(session, Action.FINISH, call.argument, call.via)


def sweep(session: Session, call: Call[None]) -> Response:
    move = Move(Action.SWEEP, session.round.cursor)
    nothing = Refused(Refusal.NOTHING_TO_SWEEP)
    if why := obstacle(session.board, move):
        return Blocked(why, session.spot) if why is Obstacle.ENDED else nothing
    activity = session.activity
    if warning := activity.warn_of_aid(session, call.name):
        return warning

    def make() -> Event:
        now_assisted = activity.note_aid(session, call.name)
        event = _prevented(session, move) or _make_move(session, move, lambda _: nothing)
        return event._replace(made_assisted=now_assisted) if isinstance(event, Swept) else event

    return Proposal(Asked(Question.SWEEP, move.square), make)


def on_neighbour(action: Action, session: Session, call: Call[Direction]) -> Response:
    """Without a direction, ask for one, and take any key that moves that way."""
    if call.argument:
        return _act(session, action, Place(way=call.argument), call.via)

    def take(key: str) -> Event | None:
        command = session.commands.on_key(key)
        if command is None or not isinstance(command.run, moving.Stride):
            return None
        aimed, store = call._replace(argument=command.run.way), session.store
        # On some layouts a terminal sends Comma for the number pad's decimal key, which flags.
        doubt = action is Action.REVEAL and key.isdecimal() and session.view in views.TERMINAL
        if not (doubt and store.lasting) or store.recall(_KNOWS_COMMA):
            return perform(session, aimed)
        if not isinstance(move := on_neighbour(action, session, aimed), Proposal):
            return move

        def agreed() -> Event:
            store.remember(_KNOWS_COMMA, "yes")
            return move.act()

        return session.open_dialog(Confirmation(move._replace(act=agreed), Stake.MINE))

    question = Question.FLAG_NEIGHBOUR if action is Action.FLAG else Question.REVEAL_NEIGHBOUR
    return session.open_dialog(AskForKey(Asked(question, session.round.cursor), take))


def switch_flag_mode(session: Session, call: Call[bool]) -> Event:
    round_ = session.round
    round_.flag_mode = not round_.flag_mode if call.argument is None else call.argument
    return events.FlagMode(round_.flag_mode)


def undo(session: Session, call: Call[None]) -> Event:
    round_ = session.round
    if not session.settings.undo:
        return Refused(Refusal.UNDO_IS_OFF)
    if round_.board.phase is Phase.WON:
        return Blocked(Obstacle.ENDED, session.spot)
    if not round_.moves:
        return Refused(Refusal.NOTHING_TO_UNDO)
    if warning := session.activity.warn_of_aid(session, call.name):
        return warning
    session.activity.note_aid(session, call.name)
    round_.leap(round_.undo().square)
    return events.Undone(session.spot)


def _act(
    session: Session,
    action: Action,
    named: Place | Lettered | None,
    via: Via,
    only_removes: bool = False,
) -> Response:
    """The cursor goes to the square, unless that is a neighbour named by its direction."""
    round_, board = session.round, session.board
    square, *also = _still_to_do(
        board, action, by_letter.squares_named(session, named), only_removes
    )
    if not board.size.holds(square):
        return Refused(Refusal.OFF_BOARD)
    move, elsewhere = Move(action, square, tuple(also) or None), square != round_.cursor
    beside = isinstance(named, Place) and named.way and action is not Action.FINISH
    cursor, worksheet = round_.cursor if beside else square, session.worksheet
    if isinstance(named, Place) and named.way and worksheet.led_to == round_.cursor:
        worksheet.led_to = None
        return Refused(Refusal.LED_AWAY)
    if (listed := worksheet.open) and isinstance(named, Lettered):  # more letters often follow
        places, squares = listed.places | {square}, listed.named.union([square], also)
        worksheet.open = listed._replace(places=places, named=squares)
    letters = {s: worksheet.letters[s] for s in (square, *also) if also}
    why = obstacle(board, move)
    if only_removes and not board.ended and square not in board.flags:
        why = Obstacle.NOT_FLAGGED
    opening = not why and opens(board, move)
    # What may have been misheard changes nothing until "yes". One flag is easily taken back,
    # unless it could count as a mistake.
    finishing = action is Action.FINISH
    proposed = opening or (not why and (round_.activity.proved or (via.spoken and finishing)))
    # A puzzle's refusals name no place, so there a letter or a line leads nowhere until it stands.
    lettered = isinstance(named, Lettered)
    may_be_refused = round_.activity.proved and (via.in_words or lettered)
    if not (may_be_refused or (proposed and (via.spoken or lettered))):
        round_.leap(cursor)
    if why:
        _count_action(session)
        if why is Obstacle.FLAGGED and round_.activity.proved:
            return Refused(Refusal.FLAG_IS_PROVED)
        round_.leap(cursor)
        clue = board.clue(square) if board.shows_number(square) else None
        return Blocked(why, board.spot(square), clue, elsewhere and not beside)

    def describe(opened: tuple[Square, ...]) -> Event:
        after, spot = session.board, session.board.spot(square)
        if finishing and opening:
            return events.FinishOpened(spot, opened, len(opened) > len(targets(board, move)))
        if finishing:
            return events.FinishFlagged(spot, targets(board, move))
        if also:
            return events.ActedOnSeveral(letters, opened, square in after.flags)
        if opening:
            return events.Revealed(spot, opened, elsewhere)
        if square in after.flags:
            return events.Flagged(spot, after.flags_left, elsewhere)
        return events.Unflagged(spot, elsewhere)

    def make() -> Event:
        if not may_be_refused:
            round_.leap(cursor)
        if refusal := _prevented(session, move):
            return refusal
        round_.leap(cursor)
        if lettered and (also or session.settings.verbosity != "full"):
            worksheet.led_to = cursor
        return _make_move(session, move, describe)

    if not proposed:
        return make()
    question = Asked(_QUESTIONS[finishing, opening], square, letters=letters)
    return Proposal(question, make, announced=not (elsewhere or also))


def _still_to_do(
    board: Board, action: Action, squares: list[Square], only_removes: bool
) -> list[Square]:
    """Of several squares, those not yet as asked. Any that would block the move comes first."""
    if action is Action.FLAG:
        todo = [square for square in squares if (square in board.flags) == only_removes]
    else:
        todo = [square for square in squares if square not in board.numbers]
    return sorted(todo or squares, key=lambda s: s not in board.numbers and s not in board.flags)


def _count_action(session: Session) -> None:
    """A reveal, a flag or a finish, whether or not it is allowed."""
    round_ = session.round
    if not round_.board.ended:
        round_.assisted |= session.world.piped  # a program may be playing
        round_.actions = None if round_.actions is None else round_.actions + 1


def _prevented(session: Session, move: Move) -> Event | None:
    _count_action(session)
    return session.activity.prevent(session, move)


def _make_move(
    session: Session, move: Move, describe: Callable[[tuple[Square, ...]], Event]
) -> Event:
    """`describe` is given the squares that opened, unless the game ended or a sweep did more."""
    round_, before = session.round, session.board
    if opens(before, move) and not round_.deal(move.square):
        return Refused(Refusal.NO_GUESS_LIMIT)
    round_.make(move)
    board, spot = session.board, session.board.spot(move.square)
    opened = tuple(islice(board.numbers, len(before.numbers), None))
    if opened or board.ended:
        session.activity.note_opening(session)
    if board.exploded:
        round_.leap(board.exploded)
        verdict = None if misleading_flag(round_) else verdict_on_loss(session, quickly=True)
        lost = Ended(Ending.LOST, session.spot, round_.standing(), verdict)
        return session.activity.end(session, lost)
    if board.ended:
        return session.activity.end(session, Ended(Ending.WON, spot, round_.standing()))
    flagged, asked_to_sweep = len(board.flags - before.flags), move.action is Action.SWEEP
    just_those = move.also and len(opened) + flagged == 1 + len(move.also)
    if (round_.activity.swept or asked_to_sweep) and (opened or flagged) and not just_those:
        by_flag = not opens(before, move)
        return Swept(None if asked_to_sweep else spot, len(opened), flagged, by_flag)
    return describe(opened)


def tap(session: Session, square: Square) -> Event:
    """A tap on a clue that cannot be finished says what it needs, as selecting it does."""
    board, mode = session.board, session.tap_mode
    if not board.size.holds(square):
        return moving.move_to(session, square)
    clue = board.clue(square) if board.shows_number(square) else None
    if mode == "select" or board.ended or (clue and not (clue.covered and clue.decided)):
        moved = moving.move_to(session, square)
        return (
            exploring.where(session, Call("where", Via.TOUCH)) if clue and clue.covered else moved
        )
    return perform(session, Call("finish" if clue else mode, Via.TOUCH, Place(*square)))


def switch_tap_mode(session: Session, call: Call[str]) -> Event:
    """Reveal and flag are the round's own Reveal and Flag mode, which the keys follow too."""
    modes = TAP_MODES.offered
    mode = call.argument or modes[(modes.index(session.chosen_tap_mode) + 1) % len(modes)]
    session.round.flag_mode = mode == "flag"
    choice = session.settings.chosen[Settings.tap.name] = "select" if mode == "select" else "act"
    session.store.keep_setting(Settings.tap.name, choice)
    return TapModeSet(mode, overruled=session.tap_mode != mode)
