"""Writes the yardstick's scenes as bundles in a folder, for the tests that hold OpenGL ES to the CPU."""

import sys
from pathlib import Path
from random import Random

from caml import Bundle
from scenes import SCENES

for name, scene in SCENES.items():
    scene(Bundle(Path(sys.argv[1]) / f"{name}.ca"), Random(1))
