"""The home screen's icon, a spade on green. Phones want it as a PNG."""

import struct
import zlib

import numpy as np

_GREEN, _GOLD = np.array([0x0C, 0x5C, 0x38]), np.array([0xF3, 0xD7, 0x8A])
_SAMPLES = 3  # across each pixel, for a smooth edge


def icon(size: int) -> bytes:
    """The spade stays inside the circle that any launcher's mask leaves."""
    across = np.linspace(-18, 18, size * _SAMPLES)
    x, y = abs(across[None, :]), across[:, None]
    lobes = np.hypot(x - 4.7, y - 2.4) < 4.8
    point = (y < 2.4) & (x < (y + 11) * 0.812) & (x < 8.42)
    stem = (y > 2) & (y < 11) & (x < 1 + 3 * ((y - 2) / 9) ** 3)
    share = (lobes | point | stem).reshape(size, _SAMPLES, size, _SAMPLES).mean(axis=(1, 3))
    pixels = (_GREEN + share[..., None] * (_GOLD - _GREEN)).round().astype(np.uint8)
    chunks = {
        b"IHDR": struct.pack(">2I5B", size, size, 8, 2, 0, 0, 0),
        b"IDAT": zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels)),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
