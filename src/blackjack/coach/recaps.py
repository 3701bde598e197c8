"""A drill's verdicts in short. They are in the past tense, being shown beside the next question."""


def last_hand(hand: str, move: str, better: str | None) -> str:
    verdict = f"it was better to {better}" if better else "that was right"
    return f"Last hand, {hand}: you chose to {move}, and {verdict}."


def last_count(count: str, *, right: bool) -> str:
    return f"Your last answer was {'right' if right else 'wrong'}: that count was {count}."
