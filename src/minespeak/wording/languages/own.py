"""A .po file as a translator saved it. It is data: each entry is checked before it is used."""

import gettext
import os
import re
from collections.abc import Callable

import polib

from minespeak.base import files
from minespeak.base.errors import MinespeakError, printable, quote, words_of
from minespeak.base.messages import ENGLISH, UNSEEN, Language, Text, msg, slots_in

_LIMIT_MB = 2
_COUNTS_TRIED = range(1000)


class OwnLanguage(Language):
    """What the file leaves out comes from `beneath`. What it gets wrong is said in English."""

    def __init__(self, code: str, path: str, beneath: Language) -> None:
        super().__init__(code)
        self.problems: list[Text] = []
        self._beneath = beneath
        self._entries: dict[tuple[str, str], list[str] | None] = {}  # None if it is broken
        self._forms: list[int] = []  # the plural form of each count that was tried
        try:
            self._add_all(_read(path))
        except (MinespeakError, OSError, ValueError) as error:
            self.problems.append(words_of(error))
        if not any(self._entries.values()):
            self.problems = self.problems or [msg("it holds no finished entry")]
            name, problem = printable(os.path.basename(path)), self.problems[0]
            self.trouble = msg(
                "Your translation {name} is not used: {problem}", name=name, problem=problem
            )

    def template(self, context: str, english: str, many: str | None, count: int) -> str:
        if (context, english) not in self._entries:
            return self._beneath.template(context, english, many, count)
        form = self._form(self._entries[context, english], many is not None, count)
        # The file's own msgid_plural is no proof that the message has one.
        if form and slots_in(form) <= slots_in(english + (many or "")):
            return form
        return ENGLISH.template(context, english, many, count)

    def _form(self, forms: list[str] | None, is_plural: bool, count: int) -> str | None:
        if forms and not is_plural:
            return forms[0]
        if not forms or len(forms) <= max(self._forms, default=len(forms)):
            return None
        # No language's rule tells 1,121 from 121.
        return forms[self._forms[count if count in _COUNTS_TRIED else 100 + count % 100]]

    def _add_all(self, catalogue: polib.POFile) -> None:
        entries = catalogue.translated_entries()
        if any(entry.msgid_plural for entry in entries):
            self._read_rule(catalogue.metadata.get("Plural-Forms", ""))
        for entry in entries:
            self._add(entry)

    def _read_rule(self, header: str) -> None:
        written = re.search(r"plural\s*=([^;]+)", header)
        try:
            rule: Callable[[int], int] = gettext.c2py(written[1] if written else "")
            self._forms = list(map(rule, _COUNTS_TRIED))
        except (ValueError, ArithmeticError, SyntaxError):
            self._forms = []
        if not self._forms or not 0 <= min(self._forms) <= max(self._forms) < 10:
            self._forms = []
            self.problems.append(msg("the plural rule {rule} cannot be used", rule=quote(header)))

    def _add(self, entry: polib.POEntry) -> None:
        forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        key = (entry.msgctxt or "", entry.msgid)
        self._entries[key] = None
        if fault := self._fault(entry, forms):
            problem = msg("the entry {entry} {fault}", entry=quote(entry.msgid), fault=fault)
            self.problems.append(problem)
        else:
            self._entries[key] = list(map(printable, forms))

    def _fault(self, entry: polib.POEntry, forms: list[str]) -> Text | None:
        wanted = slots_in(entry.msgid)
        allowed = wanted | ({"count"} & slots_in(entry.msgid_plural))
        if entry.msgid_plural and len(forms) <= max(self._forms, default=-1):
            return msg("lacks a plural form")
        for index, form in enumerate(forms):
            # A form that serves one count alone may spell it out.
            spelt_out = {"count"} if entry.msgid_plural and self._forms.count(index) == 1 else set()
            for slot in sorted(wanted - slots_in(form) - spelt_out):
                return msg("lacks the slot {slot}", slot=slot)
            for slot in re.findall(r"\{[^{}]*\}?|\}", form):
                if not allowed & slots_in(slot):
                    return msg("has an unknown slot, {slot}", slot=quote(slot))
            seen = "".join(c for c in form if not (c.isspace() or c in UNSEEN))
            if not (seen and seen.isprintable()):
                return msg("is empty or holds a control character")
            if entry.msgctxt == "numbers" and form.count(",") != entry.msgid.count(","):
                return msg("does not list the same numbers")
        return None


def _read(path: str) -> polib.POFile:
    text = files.decode(files.read_bytes(path, _LIMIT_MB), strict=True)  # or words are garbled
    # With a line break, polib cannot take the text for the name of another file.
    return polib.pofile(f"{text}\n", encoding="utf-8")
