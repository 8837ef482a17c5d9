"""Small pictures of the kinds that people bring."""

import base64
import io
import struct
import zlib

from PIL import Image

ORIENTATION = 0x0112


def svg(body, root='viewBox="0 0 100 100"', before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'.encode()


def square(color):
    return svg(f'<rect width="100" height="100" fill="{color}"/>')


def embedded(data, media_type="image/png"):
    link = f"data:{media_type};base64,{base64.b64encode(data).decode()}"
    return f'<image width="100" height="100" preserveAspectRatio="none" href="{link}"/>'


def saved(image, file_format="PNG", **options):
    file = io.BytesIO()
    image.save(file, file_format, **options)
    return file.getvalue()


def turned(file_format):
    """Stored 40×20 with its left half red; upright, it is 20×40 with its top half red."""
    image = Image.new("RGB", (40, 20), "blue")
    image.paste("red", (0, 0, 20, 20))
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    return saved(image, file_format, exif=exif)


def png(size, depth, color_type, rows, **chunks):
    """Write a PNG by hand, since Pillow writes neither 16-bit colour nor too few rows."""
    header = struct.pack(">IIBBBBB", *size, depth, color_type, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 1)
    parts = {"IHDR": header, **chunks, "IDAT": pixels, "IEND": b""}
    file = b"\x89PNG\r\n\x1a\n"
    for name, data in parts.items():
        chunk = name.encode() + data
        file += struct.pack(">I", len(data)) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return file


def profile_with_red_and_blue_swapped():
    from PIL import ImageCms

    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"@@@@").replace(b"bXYZ", b"rXYZ").replace(b"@@@@", b"bXYZ")


def cmyk_profile_that_prints_each_ink_as_mid_grey():
    """An ICC version 2 printer profile, whose table takes each ink to L* 50."""
    white, grey, black = (bytes((lightness, 128, 128)) for lightness in (255, 128, 0))
    ramp = bytes(range(256))
    identity = struct.pack(">9i", 65536, 0, 0, 0, 65536, 0, 0, 0, 65536)
    table = b"mft1\0\0\0\0" + bytes((4, 3, 2, 0)) + identity
    table += ramp * 4 + white + grey * 14 + black + ramp * 3
    start = 128 + 4 + 12
    header = struct.pack(
        ">I4xI4s4s4s12x4s", start + len(table), 0x02100000, b"prtr", b"CMYK", b"Lab ", b"acsp"
    )
    return header.ljust(128, b"\0") + struct.pack(">I4sII", 1, b"A2B0", start, len(table)) + table


def bytes_held(cache):
    """Return how much memory a `BitmapCache` takes."""
    return cache._photos.currsize + cache._drawings.currsize + cache._pngs.currsize
