"""Extract the template from the source, bring each .po up to it, and compile each .mo.

Given language codes, it only updates and compiles those.
"""

import sys
from io import BytesIO

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

from tools import ROOT

SOURCE = ROOT / "src/minespeak"
FOLDER = SOURCE / "wording/languages"
TEMPLATE = FOLDER / "minespeak.pot"
KEYWORDS = {
    "msg": (1,),
    "msg_in": ((1, "c"), 2),
    "plural": (1, 2),
    "plural_in": ((1, "c"), 2, 3),
}


def extracted() -> Catalog:
    """Places name the file alone, so that moving a line changes nothing."""
    stamp = {"creation_date": read(TEMPLATE).creation_date} if TEMPLATE.exists() else {}
    template = Catalog(project="Minespeak", header_comment="# The messages of Minespeak.", **stamp)
    found = extract_from_dir(
        SOURCE, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for path, _, english, notes, context in found:
        message = template.add(english, None, [(path, 0)], auto_comments=notes, context=context)
        message.flags.clear()  # a slot is not one of str.format's
    return template


def read(path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def as_po(catalogue: Catalog) -> bytes:
    for message in catalogue:
        message.flags &= {"fuzzy"}
    buffer = BytesIO()
    pofile.write_po(buffer, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    return buffer.getvalue()


def as_mo(catalogue: Catalog) -> bytes:
    buffer = BytesIO()
    mofile.write_mo(buffer, catalogue)
    return buffer.getvalue()


def main(codes: list[str]) -> None:
    if not codes:
        TEMPLATE.write_bytes(as_po(extracted()))
    for path in [FOLDER / f"{code}.po" for code in codes] or sorted(FOLDER.glob("*.po")):
        catalogue = read(path)
        catalogue.update(read(TEMPLATE), no_fuzzy_matching=True, update_creation_date=False)
        path.write_bytes(as_po(catalogue))
        path.with_suffix(".mo").write_bytes(as_mo(read(path)))
        missing = sum(1 for m in catalogue if m.id and not (m.string and all(m.string)))
        print(f"{path.name}: {missing} of {len(catalogue)} entries to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
