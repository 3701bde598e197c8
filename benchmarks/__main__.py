import platform
import sys
from importlib import import_module

BENCHMARKS = (
    "engine",
    "terminal",
    "store",
    "parsers",
    "analysis",
    "web",
    "pocket",
    "hosting",
    "crowd",
    "rooms",
    "simulator",
    "accuracy",
    "indices",
    "learner",
    "environment",
)

chosen = sys.argv[1:] or BENCHMARKS
if unknown := set(chosen) - set(BENCHMARKS):
    sys.exit(f"No such benchmark: {', '.join(unknown)}. Choose from {', '.join(BENCHMARKS)}.")
print(f"Python {platform.python_version()} on {platform.machine()}")
for name in chosen:
    print(f"\n{name}")
    import_module(f"benchmarks.{name}").main()
