"""Opaque pictures with a photograph's mix of broad colour and fine detail, the same on every run.

Run with a folder, it writes five large JPEGs there.
"""

import sys
from pathlib import Path

import numpy
from PIL import Image

OCTAVES = ((4, 1.0), (16, 0.4), (64, 0.15), (256, 0.08))  # features across the picture, and their strength


def photos(count: int, width: int, height: int) -> list[Image.Image]:
    return [photo(numpy.random.default_rng(index), width, height) for index in range(count)]


def photo(random: numpy.random.Generator, width: int, height: int) -> Image.Image:
    total = numpy.full((height, width, 3), 128.0)
    for features, strength in OCTAVES:
        across = min(features, width // 2)
        noise = random.integers(0, 256, (max(2, across * height // width), across, 3), dtype=numpy.uint8)
        total += strength * (numpy.asarray(Image.fromarray(noise).resize((width, height), Image.BICUBIC)) - 128.0)
    return Image.fromarray(total.clip(0, 255).astype(numpy.uint8))


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for number, image in enumerate(photos(5, 4032, 3024)):
        image.save(folder / f"{number}.jpg", quality=90)
