import sys
from pathlib import Path

from scripts.site.folder import build

folder = Path(sys.argv[1] if sys.argv[1:] else "site")
build(folder)
print(f"The site is in {folder}. Try it: python3 -m http.server -b 127.0.0.1 -d {folder}")
