from scripts.page_types import TYPES, page_types


def test_the_pages_types_are_those_of_the_api():
    assert TYPES.read_text("utf-8") == page_types(), "Run: python -m scripts.page_types"
