"""minespeak convert."""

import argparse
import sys

from minespeak.base.errors import MinespeakError
from minespeak.base.files import Kind, check_target, write_whole
from minespeak.base.messages import msg
from minespeak.boards.formats import WRITERS, is_only_a_board, load_layout
from minespeak.cli.parser import Parser

_BOARD = Kind(
    lambda path: msg("{path} holds something other than a board; choose another name", path=path),
    is_only_a_board,
)


def declare(parser: Parser) -> None:
    parser.add_argument("board", metavar="FILE_OR_ID", help=msg("a board in any of the formats"))
    parser.add_argument(
        "--to", required=True, type=str.lower, choices=list(WRITERS), metavar="FORMAT"
    )
    parser.add_argument(
        "--output", metavar="FILE", help=msg("write to FILE, not to standard output")
    )


def run(options: argparse.Namespace) -> int:
    content = WRITERS[options.to](load_layout(options.board))
    if options.output is not None:
        check_target(options.output, _BOARD, [options.board])
        write_whole(options.output, content)
    elif options.to == "mbf" and sys.stdout.isatty():
        raise MinespeakError(msg("MBF is binary and would upset the terminal; add --output FILE"))
    else:
        sys.stdout.buffer.write(content)
    return 0
