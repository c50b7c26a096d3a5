"""A list of hands or plays, typed a line each or saved from a spreadsheet."""

import re
from collections.abc import Iterator

from host_sim.text.columns import Header
from host_sim.text.reading import at_line, read_lines
from host_sim.text.typed_cards import has_cards, parse_cards, parse_hand
from noddy.errors import NoddyError

MOST_HEADINGS = 20  # in a row
_HEADING = r"(?i)[^\W\d]{3}|\d{4}|\b(1st|up)\b|^\W*1\W+2\W+3(\W+\d)*\W*$"
_NUMBER_SIGN = r'# ?(\d?)(?= *([,;\t|"]|$))'  # at the end of a title: #, Hand #, Card #1


def read_list(path: str, hands: bool) -> Iterator[tuple[int, list[int]]]:
    """The cards of each line, with its number. Titles and header rows are passed over.

    `hands` end with the turn-up, wherever a header row says that it is.
    """
    parse = parse_hand if hands else parse_cards
    header: Header | None = None
    passed_over: list[NoddyError] = []  # since the last cards
    begun = False
    for number, line in read_lines(path):
        if "#" in line:
            line = _without_comment(line, hands)
        try:
            cards = header.read(line) if header else parse(line)
        except NoddyError as error:
            passed_over.append(at_line(path, number, error))
            if len(passed_over) > MOST_HEADINGS or not _is_heading(line):
                raise passed_over[-1] from None
            heading = Header(line, hands)
            if heading.is_sure or not (header and header.is_sure):
                header = heading if len(heading.titles) > 1 else header
            elif header.is_filled_by(line):
                raise passed_over[-1] from None
            continue
        if cards:  # a spreadsheet saves an empty row as commas
            begun = True
            passed_over.clear()
            yield number, cards
    if header and header.is_sure and not begun:
        raise NoddyError("there are no cards under the header row, apart from any after a #")
    if passed_over and not begun:
        raise passed_over[-1]
    if not begun and path != "-":
        raise NoddyError(f"{path} has no cards in it")


def _without_comment(line: str, hands: bool) -> str:
    """In a header row a # may stand for "number"."""
    titles = re.sub(_NUMBER_SIGN, lambda sign: sign[1] or " no", line).partition("#")[0]
    if _is_heading(titles) and Header(titles, hands).is_sure:
        return titles
    return line.partition("#")[0]


def _is_heading(line: str) -> bool:
    """A title or a header row has a word, a year or numbered columns, and no attempt at a hand."""
    return bool(re.search(_HEADING, line)) and not has_cards(line)
