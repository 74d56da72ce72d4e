"""A .po file as a translator saved it. It is data: each entry is checked before it is used."""

import gettext
import re
from collections.abc import Callable

import polib

from minespeak.base import files
from minespeak.base.errors import MinespeakError, printable, quote, words_of
from minespeak.base.messages import ENGLISH, Language, Text, msg, slots_in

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
        catalogue = self._read(path)
        entries = catalogue.translated_entries() if catalogue else []
        if catalogue and any(entry.msgid_plural for entry in entries):
            self._read_rule(catalogue.metadata.get("Plural-Forms", ""))
        for entry in entries:
            self._add(entry)

    def template(self, context: str, english: str, many: str | None, count: int) -> str:
        if (context, english) not in self._entries:
            return self._beneath.template(context, english, many, count)
        forms = self._entries[context, english]
        if forms and many is None:
            return forms[0]
        if not forms or len(forms) <= max(self._forms, default=len(forms)):
            return ENGLISH.template(context, english, many, count)
        # No language's rule tells 1,121 from 121.
        return forms[self._forms[count if count in _COUNTS_TRIED else 100 + count % 100]]

    def _read(self, path: str) -> polib.POFile | None:
        try:
            text = files.decode(files.read_bytes(path, _LIMIT_MB))
            # With a line break, polib cannot take the text for the name of another file.
            return polib.pofile(f"{text}\n", encoding="utf-8")
        except (MinespeakError, OSError, ValueError) as error:
            self.problems.append(words_of(error))
            return None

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
        wanted, allowed = slots_in(entry.msgid), slots_in(entry.msgid + entry.msgid_plural)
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
            if not form.strip() or not "".join(form.split()).isprintable():
                return msg("is empty or holds a control character")
            if entry.msgctxt == "numbers" and form.count(",") != entry.msgid.count(","):
                return msg("does not list the same numbers")
        return None
