"""Compares pixels with what independent decoders make of image files. The codec tests run this.

Standard input is a run of records: the line "FRAME WIDTH HEIGHT PATH", then premultiplied BGRA pixels.
Each is answered with the line "LARGEST MEAN FRAMES MILLISECONDS": the difference in levels, the file's number of
frames, and this frame's duration.
"""

import io
import struct
import sys
import zlib

import numpy
import pillow_heif
import png
import texture2ddecoder as blocks
from PIL import Image, ImageChops, ImageCms, ImageOps

pillow_heif.register_heif_opener()
ASTC = [(4, 4), (5, 4), (5, 5), (6, 5), (6, 6), (8, 5), (8, 6), (8, 8), (10, 5), (10, 6), (10, 8), (10, 10), (12, 10),
        (12, 12)]


def words(data, offset, count=1):
    return struct.unpack_from(f"<{count}I", data, offset)


def from_blocks(decode, data, size, *arguments, alpha=True):
    image = Image.frombytes("RGBA", size, decode(data, *size, *arguments), "raw", "BGRA")
    return image if alpha else image.convert("RGB")


def from_channels(data, size, letters, widths):
    """Byte-wide channels lie in order; in a packed pixel the first is highest."""
    count, bands = size[0] * size[1], {}
    for index, (letter, width) in enumerate(zip(letters, widths)):
        if set(widths) == {8}:
            values = data[index:count * len(widths):len(widths)]
        else:
            shift, top = sum(widths[index + 1:]), (1 << width) - 1
            values = bytes(round((word >> shift & top) * 255 / top) for word in struct.unpack_from(f"<{count}H", data))
        bands[letter] = Image.frombytes("L", size, values)
    grey = bands.get("l", bands.get("i", Image.new("L", size, 0)))
    return Image.merge("RGBA", [bands.get(letter, grey) for letter in "rgb"] + [bands.get("a", Image.new("L", size, 255))])


def pvr(data):
    if data[:3] == b"PVR":
        (code, upper), (height, width) = words(data, 8, 2), words(data, 24, 2)
        metadata = data[52:52 + words(data, 48)[0]]
        pixels, record = data[52 + len(metadata):], metadata.find(b"PVR\3\3\0\0\0")
        flipped = record >= 0 and metadata[record + 13]
        layout = (data[8:12].rstrip(b"\0").decode(), list(data[12:16].rstrip(b"\0"))) if upper else None
        two_bits, alpha = code < 2, code % 2
    else:
        height, width, _, flags = words(data, 4, 4)
        pixels, flipped = data[52:], flags & 0x10000
        layout = {0x10: ("rgba", [4] * 4), 0x11: ("rgba", [5, 5, 5, 1]), 0x12: ("rgba", [8] * 4),
                  0x13: ("rgb", [5, 6, 5]), 0x15: ("rgb", [8] * 3), 0x17: ("la", [8] * 2)}.get(flags & 0xFF)
        two_bits, alpha = flags & 0xFF == 0x18, flags & 0x8000 or words(data, 40)[0]
    size = (width, height)
    image = from_channels(pixels, size, *layout) if layout else from_blocks(
        blocks.decode_pvrtc, pixels, size, two_bits, alpha=alpha)
    return ImageOps.flip(image) if flipped else image


def ktx(data):
    if data[5:7] == b"11":
        (code, _, width, height), pixels = words(data, 28, 4), data[68 + words(data, 60)[0]:]
    else:
        (code, _, width, height), pixels = words(data, 12, 4), data[words(data, 80)[0]:]
        code = 0x8058 if code == 43 else 0x93B0 + (code - 157) // 2
    size = (width, height)
    etc = {0x8D64: blocks.decode_etc1, 0x9275: blocks.decode_etc2, 0x9277: blocks.decode_etc2a1,
           0x9279: blocks.decode_etc2a8}
    if code in etc:
        image = from_blocks(etc[code], pixels, size)
    elif code == 0x8C00:
        image = from_blocks(blocks.decode_pvrtc, pixels, size, False, alpha=False)
    elif code >= 0x93B0:
        image = from_blocks(blocks.decode_astc, pixels, size, *ASTC[code & 15])
    else:
        image = Image.frombytes("RGBA" if code == 0x8058 else "RGB", size, pixels)
    return ImageOps.flip(image) if b"T=u" in data[:200] or b"KTXorientation\0ru" in data[:400] else image


def cgbi(data):
    chunks = list(png.Reader(bytes=data[:8] + data[24:]).chunks())
    stream = zlib.decompress(b"".join(body for name, body in chunks if name == b"IDAT"), -15)
    ordinary = io.BytesIO()
    png.write_chunks(ordinary, [chunks[0], (b"IDAT", zlib.compress(stream)), (b"IEND", b"")])
    image = Image.open(ordinary)
    return Image.frombytes("RGBa", image.size, image.tobytes(), "raw", "BGRa")


def in_srgb(image, profile):
    if image.mode == "I;16":
        image = image.point(lambda value: value / 257 + 0.5).convert("L")
    source = profile and ImageCms.ImageCmsProfile(io.BytesIO(profile))
    mode = source and {"RGB ": "RGB", "GRAY": "L", "CMYK": "CMYK"}[source.profile.xcolor_space]
    if not source or (mode == "CMYK") != (image.mode == "CMYK"):
        return image
    converted = ImageCms.profileToProfile(image.convert(mode), source, ImageCms.createProfile("sRGB"), outputMode="RGB")
    if image.has_transparency_data:
        converted.putalpha(image.convert("RGBA").getchannel("A"))
    return converted


def to_xyz(chromaticities):
    """From linear RGB to XYZ under sRGB's white, by Bradford's adaptation. White comes first, as in cHRM."""
    white, *primaries = [numpy.array([x, y, 1 - x - y]) / y for x, y in numpy.reshape(chromaticities, (4, 2))]
    matrix = numpy.transpose(primaries)
    cones = numpy.array([[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]])
    gains = (cones @ [0.3127 / 0.329, 1, 0.3583 / 0.329]) / (cones @ white)
    return numpy.linalg.inv(cones) @ numpy.diag(gains) @ cones @ (matrix * numpy.linalg.solve(matrix, white))


def with_color_chunks(image, data):
    """Applies a PNG's gAMA and cHRM, unless sRGB or iCCP overrides them. A gamma near 2.2 means sRGB's curve."""
    if data[1:4] != b"PNG":
        return image
    chunks = dict(png.Reader(bytes=data[:8] + data[24:] if data[12:16] == b"CgBI" else data).chunks())
    if b"sRGB" in chunks or b"iCCP" in chunks or not {b"gAMA", b"cHRM"} & chunks.keys():
        return image
    pixels = numpy.array(image.convert("RGBA"))
    color = pixels[..., :3] / 255
    if chunks[b"IHDR"][8] == 16:
        reader = png.Reader(bytes=data)
        reader.preamble()
        reader.sbit = None
        color = numpy.array(list(reader.asRGBA()[2])).reshape(pixels.shape)[..., :3] / 65535
    gamma = int.from_bytes(chunks.get(b"gAMA", b""), "big") / 1e5
    if gamma and abs(2.2 * gamma - 1) > 0.05:
        color = color ** (1 / gamma)
    else:
        color = numpy.where(color <= 0.04045, color / 12.92, ((color + 0.055) / 1.055) ** 2.4)
    if b"cHRM" in chunks:
        source = to_xyz(numpy.frombuffer(chunks[b"cHRM"], ">u4") / 1e5)
        color = color @ numpy.linalg.solve(to_xyz([0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06]), source).T
    color = color.clip(0, 1)
    pixels[..., :3] = numpy.rint(255 * numpy.where(color <= 0.0031308, 12.92 * color, 1.055 * color ** (1 / 2.4) - 0.055))
    return Image.fromarray(pixels)


def still(path, data):
    """A picture that Pillow cannot read, or reads wrongly; otherwise None."""
    if path.endswith(".pvr"):
        return pvr(data)
    if data[1:4] == b"KTX":
        return ktx(data)
    if path.endswith(".astc"):
        size = tuple(int.from_bytes(data[start:start + 3], "little") for start in (7, 10))
        return from_blocks(blocks.decode_astc, data[16:], size, data[4], data[5])
    if data[12:16] == b"CgBI":
        return cgbi(data)
    if path.endswith(".jpng"):
        (length,) = words(data, len(data) - 16)
        color = Image.open(io.BytesIO(data[:length]))
        image = in_srgb(color, color.info.get("icc_profile")).convert("RGB")
        image.putalpha(Image.open(io.BytesIO(data[length:-16])))
        return image
    if "pngsuite" in path:
        reader = png.Reader(bytes=data)
        reader.preamble()
        reader.sbit = None
        width, height, rows, info = reader.asRGBA()
        top = (1 << info["bitdepth"]) - 1
        return Image.frombytes("RGBA", (width, height), bytes(round(v * 255 / top) for row in rows for v in row))
    return None


def main():
    opened = (None, None)
    while line := sys.stdin.buffer.readline():
        frame, width, height, path = line.decode().rstrip("\n").split(" ", 3)
        size = (int(width), int(height))
        ours = Image.frombytes("RGBa", size, sys.stdin.buffer.read(4 * size[0] * size[1]), "raw", "BGRa")
        with open(path, "rb") as file:
            data = file.read()
        image, frames, duration = still(path, data), 1, 0
        if image is None:
            # Stepping on from a loaded APNG frame that restores its predecessor goes wrong; seeking afresh does not.
            if opened[0] != path or opened[1].info.get("disposal") == 2:
                opened = (path, Image.open(path))
            source = opened[1]
            skipped = 1 if source.info.get("default_image") else 0
            frames = getattr(source, "n_frames", 1) - skipped if source.format not in ("MPO", "HEIF") else 1
            source.seek(int(frame) + skipped)
            source.load()
            if source.format == "GIF" and source.mode == "RGB" and source.disposal_method == 2:
                # Pillow looks the background up in the frame's palette; the standard says the global one.
                color = tuple(source.global_palette.palette[3 * source.info["background"]:][:3])
                source.dispose = Image.new("RGB", source.dispose.size, color).im
            duration = source.info.get("duration", 0)
            image = in_srgb(ImageOps.exif_transpose(source), source.info.get("icc_profile"))
        image = with_color_chunks(image, data)
        if image.mode != "RGBa":
            image = image.convert("RGBA").convert("RGBa")
        if image.size != size:
            print(255, 255, frames, duration, flush=True)
            continue
        counts = ImageChops.difference(image, ours).histogram()
        levels = [(index % 256, count) for index, count in enumerate(counts) if count]
        print(max(levels)[0], sum(level * count for level, count in levels) / sum(counts), frames, duration, flush=True)


main()
