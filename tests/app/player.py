"""A player who uses the app as any front end does: by what its screens offer."""

from blackjack.app.local import LocalApp, Options
from blackjack.engine.cards import parse_cards
from blackjack.screens.actions import action
from blackjack.screens.parts import Choices, Facts, Form, Paragraph, Section
from blackjack.table.session import Trial
from blackjack.table.visit import Host
from tests.helpers import open_store


class Keyboard(Host):
    abilities = frozenset({"keyboard", "leaving"})


def flattened(parts):
    for part in parts:
        yield part
        if isinstance(part, Section):
            yield from flattened(part.parts)


class AppPlayer:
    def __init__(self, cards=None, table=None, *, name="Joe", host=None, **options):
        """With `cards` it is a trial, which saves nothing."""
        first = action("casino.sit", rules=table) if table else None
        trial = Trial(1, parse_cards(cards)) if cards else None
        options = {"name": name, "first": first, "trial": trial} | options
        self.app = LocalApp(Options(**options), host or Keyboard(), None if trial else open_store())
        self.screen = self.app.start()

    def do(self, chosen):
        self.screen = self.app.do(chosen)
        return self

    def parts(self, kind):
        return [part for part in flattened(self.screen.parts) if isinstance(part, kind)]

    @property
    def offers(self):
        listed = [offer for choices in self.parts(Choices) for offer in choices.offers]
        return [
            *listed,
            *(each for form in self.parts(Form) for each in form.submit),
            *self.screen.offers,
        ]

    def offer(self, wanted):
        """By its key, or by the start of its label."""
        found = [each for each in self.offers if each.key == wanted]
        found = found or [each for each in self.offers if each.label.startswith(wanted)]
        assert found, f"no {wanted!r} among {[(each.key, each.label) for each in self.offers]}"
        return found[0]

    def choose(self, *wanted):
        for each in wanted:
            self.do(self.offer(each).action)
        return self

    def answer(self, *typed):
        for each in typed:
            self.do(self.screen.prompt.action.given(answer=each))
        return self

    def back(self):
        return self.do(self.screen.back)

    @property
    def fields(self):
        return {field.name: field.value for field in self.parts(Form)[0].fields}

    def submit(self, label=None, **typed):
        chosen = self.offer(label) if label else self.parts(Form)[0].submit[0]
        return self.do(chosen.action.given(**self.fields | typed))

    def change(self, name, value):
        on_change = self.parts(Form)[0].on_change
        return self.do(on_change.given(**self.fields | {name: value, "changed": name}))

    @property
    def text(self):
        """Every sentence on the screen, and those of the steps that led to it."""
        screen, felt = self.screen, self.screen.felt
        said = [each.text for each in screen.news] + [screen.title]
        for part in flattened(screen.parts):
            if isinstance(part, Paragraph):
                said.append(f"{part.lead}: {part.text}" if part.lead else part.text)
            elif isinstance(part, Section):
                said.append(part.title)
            elif isinstance(part, Facts):
                said += [f"{label}: {value}" for label, value in part.rows]
        if felt:
            said += [felt.subtitle, felt.pinned, *(s.line.text for s in felt.steps if s.line)]
            if notice := felt.notice:
                said += [notice.title, *(line.text for line in notice.lines), notice.share]
        said += [screen.prompt.text] if screen.prompt else []
        said += [" ".join(filter(None, [o.label, o.about, o.standing])) for o in self.offers]
        return "\n".join(filter(None, said))
