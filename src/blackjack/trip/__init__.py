"""Getting ready for a casino: what an evening costs, what to do with a hand, and a card."""
