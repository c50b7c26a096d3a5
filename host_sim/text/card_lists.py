"""A list of hands or plays, typed a line each or saved from a spreadsheet."""

import re
from collections.abc import Iterator

from host_sim.text.columns import Header
from host_sim.text.reading import LONGEST_LINE, at_line, read_lines
from host_sim.text.typed_cards import has_cards, parse_cards, parse_hand
from noddy.errors import NoddyError

MOST_HEADINGS = 20  # in a row
_HEADING = r"(?i)[^\W\d]{3}|\d{4}|\b(1st|up)\b|^\W*1\W+2\W+3(\W+\d)*\W*$"
_NUMBER_SIGN = r'#(\d+)|# ?(\d*)(?= *([,;\t|"]|$))'  # Deal #1, or a title: #, Hand #
_COMMENT = r"#(?!N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE)!).*"  # those are a spreadsheet's errors
_OPEN_CELL = r'[^#"]*("[^"]*"[^#"]*)*(?<![^,;\t|"])"[^"]*'


def read_list(path: str, hands: bool) -> Iterator[tuple[int, list[int]]]:
    """The cards of each line, with its number. Titles and header rows are passed over.

    `hands` end with the turn-up, wherever a header row says that it is.
    """
    parse = parse_hand if hands else parse_cards
    header: Header | None = None
    passed_over: list[NoddyError] = []  # since the last cards
    begun = False
    lines = read_lines(path)
    for number, line in lines:
        in_table = header is not None and header.is_sure
        while in_table and '"' in line and re.fullmatch(_OPEN_CELL, line):
            rest = next(lines, None)  # the cell has a line break in it
            if rest is None or len(line) > LONGEST_LINE:
                raise at_line(path, number, "a quote is never closed")
            line += " " + rest[1]
        if "#" in line:
            line = _without_comment(line, hands, in_table)
        try:
            cards = header.read(line) if header else parse(line)
        except NoddyError as error:
            passed_over.append(at_line(path, number, error))
            if len(passed_over) > MOST_HEADINGS or not _is_heading(line):
                raise passed_over[-1] from None
            heading = Header(line, hands)
            if heading.is_sure or not (header and in_table):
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


def _without_comment(line: str, hands: bool, in_table: bool) -> str:
    """A # may stand for "number": in a header row, or in a cell that comes before a row's cards."""
    cut = re.sub(_COMMENT, "", line)
    numbered = re.sub(_NUMBER_SIGN, lambda sign: sign[1] or sign[2] or " no", line)
    numbered = re.sub(_COMMENT, "", numbered)
    if _is_heading(numbered):
        return numbered if Header(numbered, hands).is_sure else cut
    return numbered if in_table and re.search(r"\w", cut) and not has_cards(cut) else cut


def _is_heading(line: str) -> bool:
    """A title or a header row has a word, a year or numbered columns, and no attempt at a hand."""
    return bool(re.search(_HEADING, line)) and not has_cards(line)
