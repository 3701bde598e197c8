"""Banners and celebrations, in plain ASCII."""

WELCOME = r"""
 .----..----.   ___  _      _    ___ _  __   _   _    ___ _  __
 |A   ||J   |  | _ )| |    /_\  / __| |/ /  | | /_\  / __| |/ /
 | /\ || () |  | _ \| |_  / _ \| (__|   < _ | |/ _ \| (__|   <
 | \/ ||()()|  |___/|___|/_/ \_\\___|_|\_\\___/_/ \_\\___|_|\_\
 '----''----'  Welcome to Blackjack. The money is play money.
""".strip("\n")

NARROW_WELCOME = """
 .----..----.
 |A   ||J   |  BLACKJACK
 '----''----'  Play money only.
""".strip("\n")

ROBOT = r"""
      _|_
    [ ^ ^ ]    clap!
    [ \_/ ]  \ | /
   .-|===|-.__>|<
   '-|_o_|----'  clap!
     d   b
""".strip("\n")

SWEEP = r"""
  *   .   \|/   .    *    .   \|/   .   *
    _|_   -*-     \\ | | //   -*-   _|_
  [ * * ] /|\     |  10-0 |   /|\ [ * * ]
 \[ \_/ ]/         \_____/       \[ \_/ ]/
   |===|            _| |_          |===|
   d   b    C L E A N  S W E E P   d   b
""".strip("\n")

TROPHY = r"""
  *   .-=======-.   *
    (|           |)
  .   \  FIRST  /   .
   *   '-.___.-'   *
         _| |_
        [_____]
""".strip("\n")

BLACKJACK = r"""
   \   *   |   *   /
  .-----------------.
* |   BLACKJACK !   | *
  '-----------------'
   /   *   |   *   \
""".strip("\n")

BIG_WIN = r"""
  *     (===)     *
     (===)(===)   .
 . (===)(===)(===)
 (===)(===)(===)(===)
    B I G   W I N
""".strip("\n")

SIDE_BET = r"""
  *   .---------.   *
     ( SIDE  BET )
 .    ( W I N S )    .
  *    '-------'    *
""".strip("\n")

CHEERS = {
    "robot": ROBOT,
    "sweep": SWEEP,
    "trophy": TROPHY,
    "blackjack": BLACKJACK,
    "big win": BIG_WIN,
    "side bet": SIDE_BET,
}


def welcome(width: int) -> str:
    return WELCOME if width >= max(map(len, WELCOME.splitlines())) else NARROW_WELCOME


def framed(text: str) -> str:
    edge = "+" + "-" * (len(text) + 6) + "+"
    return f"{edge}\n|   {text}   |\n{edge}"


def marks(text: str, *, ascii: bool) -> str:
    """Stars and ticks, in characters that the terminal has."""
    return text.translate(str.maketrans("★☆✓✗·…", "*.+x..")) if ascii else text
