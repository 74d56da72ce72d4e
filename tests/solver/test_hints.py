"""Every hint of many games, checked as a listener would: from the words and the visible board."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from minespeak import Game
from minespeak.base.messages import ENGLISH
from minespeak.events import Mark
from minespeak.events.context import Context, Via
from minespeak.rules.board import Board
from minespeak.rules.grid import Size, Square
from minespeak.rules.groups import LETTERS
from minespeak.rules.modes import CLASSIC, EXPERT, PRACTICE, custom
from minespeak.settings import Settings
from minespeak.solver.advice import Proof, clues_to_look_at
from minespeak.solver.coach import advise, simpler_than
from minespeak.wording import announce
from minespeak.wording.hints import Hint, HintStep
from tests.players import Player, positions
from tests.solver.listener import CLAIMS, Listener, clues_in, places_in


def spoken(advice, step, board, letters, simpler=None):
    clues = [] if step is HintStep.ANSWER else clues_to_look_at(advice)
    cursor = clues[0] if clues else advice.square
    context = Context(board, cursor, Settings(), Via.TYPED, str, str, list, ENGLISH)
    hint = Hint(step, advice, simpler, letters, board.flags)
    return announce(hint, context)[0], hint.marks()


def letters_of(advice):
    squares = {square for rule in getattr(advice, "rules", ()) for square in rule.squares}
    return dict(zip(sorted(squares), LETTERS, strict=False))


def whole_hint(board, near):
    advice = advise(board, near)
    first, *others = list(HintStep) if isinstance(advice, Proof) else [HintStep.ANSWER]
    letters = letters_of(advice)
    said = [spoken(advice, first, board, letters, simpler_than(advice, board, near))]
    return board, advice, said + [spoken(advice, step, board, letters) for step in others]


# Positions whose clues form a ring, which no chain can follow.
RINGS = [
    (32, []),
    (
        1635,
        [(1, 4), (2, 4), (6, 6), (1, 6), (7, 2), (6, 1), (6, 4), (5, 1), (2, 6), (7, 4), (6, 3)],
    ),
]


def scattered(seed, squares):
    player = Player("7x7/17", seed=seed)
    for square in [(4, 4), *squares]:
        player.type("reveal {} {}".format(*square), "sweep")
    return player.session.board


@cache
def hints():
    """With no flags, with some right ones, and with a wrong one among them."""
    found = [whole_hint(Board(Size(3, 1), 1, {Square(1, 1): 0}), Square(1, 1))]
    games = [(PRACTICE, 60), (custom(Size(6, 6), 9), 120), (CLASSIC, 15), (EXPERT, 1)]
    for mode, seed in ((mode, seed) for mode, seeds in games for seed in range(seeds)):
        chooser = random.Random(seed)
        for layout, board in positions(mode, seed):
            edge = sorted({s for clue in board.numbers for s in board.clue(clue).covered})
            share = chooser.choice([0, 0.5, 1])
            flags = {s for s in edge if s in layout.mines and chooser.random() < share}
            flags |= {chooser.choice(edge)} if chooser.random() < 0.2 else set()
            found.append(whole_hint(board._replace(flags=frozenset(flags)), chooser.choice(edge)))
    return found + [whole_hint(scattered(seed, squares), Square(4, 4)) for seed, squares in RINGS]


@pytest.mark.slow
def test_each_claim_of_each_hint_holds_and_leads_to_its_answer():
    heard = Counter()
    # These name a row's total, find that the mines left cannot be met, and have no row of steps.
    names = "totals 1", "master 8", "master 297"
    puzzles = [Player(f"puzzle {name}").session.board for name in names]
    for board, advice, steps in hints() + [whole_hint(board, Square(1, 1)) for board in puzzles]:
        listener = Listener(board, letters_of(advice))
        for said, _ in steps:
            heard.update(listener.hear(said.speech))
    assert heard.keys() == CLAIMS.keys()


def test_a_supposition_that_fails_only_through_several_clues_is_told_in_steps():
    board, advice, steps = whole_hint(Player("puzzle master 182").session.board, Square(2, 3))
    listener = Listener(board, letters_of(advice))
    for said, _ in steps:
        listener.hear(said.speech)
    assert "cannot be met" in steps[1][0].speech and len(advice.clash) > 1


@pytest.mark.parametrize("number", [34, 37, 61, 88, 110, 213, 264])
def test_steps_are_sought_for_every_safe_square_before_a_hint_gives_up(number):
    player = Player(f"puzzle master {number}")
    while not player.session.board.ended:
        board, advice, steps = whole_hint(player.session.board, player.session.round.cursor)
        listener = Listener(board, letters_of(advice))
        for said, _ in steps:
            listener.hear(said.speech)
        assert "Every way" not in steps[1][0].speech
        player.type("reveal {} {}".format(*advice.square))


def test_a_supposition_never_calls_one_square_both_a_mine_and_safe():
    said = Player("puzzle master 5").type("clues", "hint", "hint").speech
    mines, safe = (
        set(re.findall("[A-Z]", " ".join(re.findall(f"So th\\w+ \\w+ {kind}: ([^.]*)", said))))
        for kind in ("(?:a mine|mines)", "safe")
    )
    assert "cannot be met" in said and mines and safe and not mines & safe


def test_a_clue_is_never_named_without_its_place():
    for board, _, steps in hints():
        for said, _ in steps:
            assert not re.search(r"(?i)\bthe \d(?! at row)|\bits (?!flag)", said.speech), (
                said.speech
            )
            assert all(board.numbers[s] == number for s, number in clues_in(said.speech).items())


def test_no_hard_hint_passes_over_a_mine_that_one_clue_proves():
    checked = 0
    for board, advice, steps in hints():
        speech = ". ".join(said.speech for said, _ in steps)
        clues = map(board.clue, board.numbers)
        plain = any(clue.covered and clue.needs == len(clue.covered) for clue in clues)
        hard = re.search("(?i)together|count the|guess", speech)
        if plain and hard and advice.square not in board.flags:
            assert "proves a mine at" in steps[0][0].speech, speech
            checked += 1
    assert checked > 50


def test_braille_and_the_screen_have_every_square_and_count_that_is_spoken():
    for board, advice, steps in hints():
        for said, marks in steps:
            cells, named = said.braille.text, set(places_in(said.speech))
            assert named == {Square(*map(int, m)) for m in re.findall(r"(\d+),(\d+)", cells)}
            # Proven mines are counted by their directions.
            assert set(re.findall(r"\d+(?! proven)", said.speech)) <= {
                *re.findall(r"\d+", cells)
            }, cells
            assert named <= marks.keys()
            assert all(len(line) <= 20 or " has " in line for line in cells.split(". ")), cells
        if advice.square not in board.flags:  # or a clue names it among its squares
            assert all(marks.get(advice.square) is None for _, marks in steps[:-1])


def test_a_fourth_hint_stays_on_the_answer_until_the_player_leaves_it():
    game = Game("fixed")
    game.press("space")
    first, _, answer, fourth, fifth = (game.press("h") for _ in range(5))
    assert answer == fourth == fifth
    game.send("go 1 1")
    again = game.press("h")
    assert (again.speech, again.cursor) == (first.speech, first.cursor)
    assert [game.press(key) for key in ("h", "h", "h", "space")][-1].event == "revealed"


@pytest.mark.parametrize("seed", range(0, 60, 20))
def test_the_review_gives_a_reason_that_proves_its_safe_square(seed):
    checked = 0
    for number in range(seed, seed + 20):
        player = Player("practice", seed=number)
        player.type("reveal 1 1")
        if (board := player.session.board).ended:
            continue
        player.lose()
        reply = player.type("review")
        if found := re.search(
            r"(Row \d column \d) was provably safe\. (.*)\. No flag", reply.speech
        ):
            witness = re.findall(r"provable\. (The [^.]* has just [^.]*)\. Row", reply.speech)
            Listener(board, player.latest.event.letters).hear(
                ". ".join([*witness, found[2], f"{found[1]} is safe"])
            )
            marks = player.latest.marks
            assert marks[places_in(found[1])[0]] is Mark.NAMED
            assert marks.keys() >= set(places_in(reply.speech))
            checked += 1
    assert checked >= 10
