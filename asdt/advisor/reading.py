"""A request as the advisor reads it: its clauses, what each asks for, and what it rules out."""

from functools import cached_property

from asdt.advisor.terms import TermMatch, Terms
from asdt.advisor.vocabulary import vocabulary
from asdt.advisor.wording import BREAK, Word, split

MAX_CHARACTERS = 4_000
_OBJECT_REACH = 5


class ParsedText:
    def __init__(self, request: str) -> None:
        if len(request) > MAX_CHARACTERS:  # what is asked comes before or after a pasted log
            request = f"{request[: MAX_CHARACTERS // 2]}\n{request[-MAX_CHARACTERS // 2 :]}"
        self.text = f"\n{request}\n"
        self.words: list[Word] = split(self.text)
        self._known = vocabulary()

    def find(self, terms: Terms) -> list[TermMatch]:
        """Where the request uses these terms, other than to rule them out."""
        return [match for match in terms.find(self.words) if match.last not in self.refused]

    def quote(self, first: int, last: int) -> str:
        """The request's own spelling of these words."""
        words = [word for word in self.words[first : last + 1] if word.text != BREAK]
        return " ".join(self.text[words[0].start : words[-1].end].split()) if words else ""

    def said(self, manner: str) -> str:
        """The words in which the request has this turn of phrase, if it does."""
        return next((self.quote(m.first, m.last) for m in self.manners if m.group == manner), "")

    @cached_property
    def fields(self) -> list[TermMatch]:
        return self.find(self._known.fields)

    @cached_property
    def manners(self) -> list[TermMatch]:
        return self._known.manners.find(self.words)

    @cached_property
    def refused(self) -> set[int]:
        """The positions from "no need to" and its like to the end of the clause."""
        work = {match.first for match in self._known.work.find(self.words)}
        refused: set[int] = set()
        for refusal in self._known.refusals.find(self.words):
            start = refusal.last + 1
            if start in work and not self._is_portuguese_in_the(refusal):
                refused.update(range(refusal.first, self.clause_end(start)))
        return {at for at in refused if self.words[at].text != BREAK}

    @cached_property
    def acts(self) -> list[TermMatch]:
        """The verbs and question words that open a clause, after any "could you please"."""
        openers = {m.first: m.last + 1 for m in self._known.openers.find(self.words)}
        starts = set()
        for at in (at + 1 for at, word in enumerate(self.words) if word.text == BREAK):
            while at in openers:
                at = openers[at]
            starts.add(at)
        found = [match for match in self.find(self._known.acts) if match.first in starts]
        # "Sort it out" is not "sort".
        return [m for m in found if not any(o.first == m.first and o.last > m.last for o in found)]

    def object_of(self, act: TermMatch) -> TermMatch | None:
        reach = min(self.clause_end(act.last), act.last + 1 + _OBJECT_REACH)
        return next((match for match in self._objects if act.last < match.first < reach), None)

    @cached_property
    def _objects(self) -> list[TermMatch]:
        return self.find(self._known.objects)

    def clause_end(self, start: int) -> int:
        return next(at for at in range(start, len(self.words)) if self.words[at].text == BREAK)

    def _is_portuguese_in_the(self, refusal: TermMatch) -> bool:
        """In Portuguese, "no teste" means "in the test"."""
        if self.words[refusal.last].text != "no":
            return False
        used = {word.text for word in self.words}
        shared = {name: len(used & words) for name, words in self._known.languages.items()}
        return shared["Portuguese"] > max(shared["English"], shared["Spanish"])
