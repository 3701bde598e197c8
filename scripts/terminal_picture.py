"""Draw docs/terminal.svg, by playing the real game: python -m scripts.terminal_picture"""

import asyncio
import re
from pathlib import Path

from blackjack.app.local import Options
from blackjack.engine.cards import parse_cards
from blackjack.screens.actions import action
from blackjack.table.session import Trial
from blackjack.terminal.full_screen.app import FullScreen

PICTURE = Path(__file__).parent.parent / "docs" / "terminal.svg"


async def main() -> None:
    trial = Trial(1, parse_cards("8h Ac 6d 8s 7d Kc 3d Qh 7c"))
    app = FullScreen(
        Options("Ada", action("casino.sit", rules="vegas"), trial=trial, animations=False)
    )
    async with app.run_test(size=(80, 24)) as pilot:
        for keys in ([], [*"25 10", "enter"], ["p"], ["d"], ["question_mark"], []):
            await pilot.press(*keys)
            await pilot.pause(0.7)
            while app.is_busy:
                await pilot.pause(0.7)
        picture = app.export_screenshot()
    # The picture should load nothing from the network.
    picture = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    PICTURE.write_text(picture.replace("Fira Code", "DejaVu Sans Mono, Menlo, Consolas"), "utf-8")


asyncio.run(main())
