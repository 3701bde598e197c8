"""What a counting session's figures mean."""

from blackjack.counting.grading import PLAYS, QUESTIONS, Skill
from blackjack.counting.tally import FEWEST_ROUNDS, FEWEST_SHOES, Finding, Tally
from blackjack.counting.words import chance, wins
from blackjack.engine.errors import so_many
from blackjack.engine.money import money
from blackjack.screens.lines import Line

NOT_BEGUN = "No rounds are played yet."
ONLY_IN_A_SESSION = "That is only for a counting session."
NO_FAULTS = "No errors so far."
PARTS: dict[str, tuple[Skill, ...]] = {
    "Counting": QUESTIONS,
    "Betting": ("bets",),
    "Playing": PLAYS,
}
DAY_COLUMNS = ("Day", "Rounds", *PARTS, "Cost an hour")

_FAULTS: dict[Skill, tuple[str, str]] = {
    "running": ("Keeping the running count", "wrong answer"),
    "decks": ("Judging the decks", "wrong answer"),
    "true": ("Working out the true count", "wrong answer"),
    "bets": ("Betting by your ramp", "error"),
    "indices": ("Index plays", "error"),
    "chart": ("Basic strategy", "error"),
}


def facts(tally: Tally, bankroll: float) -> list[tuple[str, str]]:
    scores = {part: _score(*tally.score(skills)) for part, skills in PARTS.items()}
    if tally.peeks:
        scores["Counting"] += f", and {so_many(tally.peeks, 'peek')}"
    if not tally.rounds:
        return list(scores.items())
    net, expected = money(tally.net, signed=True), money(tally.expected, signed=True)
    luck = money(round(tally.net, 2) - round(tally.expected, 2), signed=True)
    pace = f"{tally.hours:.1f} hours at {tally.pace:.0f} an hour"
    walked = f" and {tally.walked:,} spent walking" if tally.walked else ""
    ruin = {}
    if risks := tally.risks_of_ruin(bankroll):
        planned, played = map(chance, risks)
        ruin["Ruin"] = f"{played} as you play, and {planned} with perfect play"
    return [
        ("Rounds", f"{tally.rounds:,}{walked}, or {pace}"),
        *scores.items(),
        ("Result", f"{net}: {expected} expected at the counts you met, and {luck} luck"),
        *ruin.items(),
    ]


def fault(tally: Tally, skill: Skill) -> str:
    """Empty if there is nothing to say."""
    (label, noun), misses = _FAULTS[skill], round(tally.misses.get(skill, 0))
    cost = tally.an_hour(tally.cost_of(skill))
    parts = [so_many(misses, noun)] if misses else []
    if cost >= 0.005:
        parts.append(f"costs {money(cost)} an hour")
    return f"{label}: {'; '.join(parts)}." if parts else ""


def invitation(skill: Skill) -> str:
    label = _FAULTS[skill][0]
    return f"Drill: {label[0].lower()}{label[1:]}"


def verdict(tally: Tally, finding: Finding) -> Line:
    perfect, real = tally.an_hour(tally.usual_win), tally.an_hour(tally.usual_win - tally.cost)
    pace = f"at {tally.pace:,.0f} rounds an hour"
    ideal = f"Played perfectly, this set-up {wins(perfect)} in the long run, {pace}."
    yours = f"Less what your errors cost, it {wins(real)}"
    match finding:
        case "edge":
            return Line(f"You have an edge. {ideal} {yours}.", "good")
        case "no edge":
            return Line(f"You have no edge. {ideal} {yours}.", "bad")
        case "set-up loses":
            return Line(f"You have no edge. {ideal} Try a wider ramp, or a better table.", "bad")
        case "set-up is even":
            even = "Played perfectly, this set-up about breaks even."
            return Line(f"You have no edge to speak of. {even} Try a wider ramp.", "bad")
        case "too close":
            return Line(f"It is too close to say whether you have an edge. {ideal} {yours} so far.")
    needed = f"{FEWEST_ROUNDS} rounds, {FEWEST_SHOES} shoes and some good counts"
    too_soon = f"It takes {needed} to say whether you have an edge."
    return Line(f"{too_soon} {ideal}" if tally.rounds else too_soon)


def day_row(day: str, tally: Tally) -> list[str]:
    scores = (tally.score(skills) for skills in PARTS.values())
    shares = [_percent(right, tries) if tries else "-" for right, tries in scores]
    return [day, f"{tally.rounds:,}", *shares, money(tally.an_hour(tally.cost))]


def _score(right: int, tries: int) -> str:
    return f"{right:,} of {tries:,} right ({_percent(right, tries)})" if tries else "not tested"


def _percent(right: int, tries: int) -> str:
    """Rounded down, so that 100% means no errors."""
    return f"{100 * right // tries}%"
