"""Bytes as a value for an address: packed with zlib, in URL-safe Base64 without padding."""

import base64
import zlib

from outwit._errors import InputError


def pack(content: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")


def unpack(code: str, limit: int) -> bytes:
    """What was packed. It stops one byte past the limit, so that the caller can refuse it.

    Spaces and line ends that mail has added are passed over. zlib's checksum shows a cut.
    """
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode("".join(code.split()) + "==")
        content = unpacker.decompress(packed, limit + 1)
    except (ValueError, zlib.error):
        raise InputError("record.cut_off") from None
    if not unpacker.eof and len(content) <= limit:
        raise InputError("record.cut_off")
    return content
