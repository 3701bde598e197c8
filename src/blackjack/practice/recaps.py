"""A drill's verdicts in short. They are in the past tense, being shown beside the next question."""


def last_hand(hand: str, move: str, better: str | None) -> str:
    verdict = f"it was better to {better}" if better else "that was right"
    return f"Last hand, {hand}: you chose to {move}, and {verdict}."


def last_hand_off_the_chart(hand: str, move: str, chart_move: str, *, is_close: bool) -> str:
    """For a move that was no mistake."""
    but = "it was close" if is_close else "your move suited those very cards"
    return f"Last hand, {hand}: you chose to {move}. The chart says to {chart_move}, but {but}."


def last_count(count: str, *, right: bool) -> str:
    return f"Your last answer was {'right' if right else 'wrong'}: that count was {count}."
