"""Gathers a parser's first inputs in a folder: those in Seeds, and small files from a `shared` folder if there is one.

Usage: seeds.py PARSER FOLDER
"""

import gzip
import io
import json
import plistlib
import re
import sys
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SHARED = HERE.parents[2] / "shared"
LARGEST = 16 << 10
IMAGES = {"exif": ["exif", "jpeg"]}


def shared(pattern: str) -> list[bytes]:
    return [path.read_bytes() for path in sorted(SHARED.glob(pattern)) if path.is_file()]


def documents() -> list[bytes]:
    return [path.read_bytes() for path in sorted(HERE.glob("Seeds/*.caml"))] + shared("caml/**/*.caml")


def archive(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(output := io.BytesIO(), "w") as zipped:
        for name, contents in files.items():
            zipped.writestr(zipfile.ZipInfo(name), contents)
    return output.getvalue()


def archives() -> list[bytes]:
    caml = b'<caml><CALayer bounds="0 0 9 9"><contents type="CGImage" src="assets/a.png"/></CALayer></caml>'
    bundle = {"main.caml": caml, "index.xml": plistlib.dumps({"rootDocument": "main.caml", "documentWidth": 9})}
    bundle["assets/a.png"] = b"".join(shared("images/pngsuite/basn6a08.png"))
    roles = {"assets": {"lockAndHome": {"default": {"backgroundAnimationFileName": "B.ca"}}}}
    wallpaper = {f"w/B.ca/{name}": contents for name, contents in bundle.items()}
    return [archive(bundle), archive(wallpaper), archive(wallpaper | {"w/Wallpaper.plist": plistlib.dumps(roles)})]


def seeds(parser: str) -> list[bytes]:
    if parser == "values":
        # One value for each name of an attribute and each length in words.
        pairs = [pair for document in documents() for pair in re.findall(rb'(\w+)="([^"]{1,400})"', document)]
        return list({(name, len(value.split())): value for name, value in pairs}.values())
    if parser in ("caml", "frames"):
        return [document for document in documents() if len(document) <= LARGEST]
    if parser == "lottie":
        features = [path.read_bytes() for path in sorted(HERE.parent.glob("**/Lottie/Features/*.json"))]
        small = [json.dumps(json.loads(file), separators=(",", ":")).encode() for file in features]
        small += [file for file in shared("lottie/**/*.json") if len(file) <= LARGEST]
        packed = archive({"manifest.json": b'{"animations":[{"id":"a"}]}', "a/a.json": small[0]})
        return small + [packed, gzip.compress(small[0], mtime=0)]
    if parser in ("commits", "server", "recording"):
        # The fuzzer turns these documents into commits.
        return seeds("caml") + seeds("lottie")
    if parser == "zip":
        return archives()
    if parser in ("caar", "plist"):
        return [file for file in shared(f"caml/**/*.{parser}") if len(file) <= LARGEST]
    # The start of a large image is still a header to work from.
    return [file[:LARGEST] for name in IMAGES.get(parser, [parser]) for file in shared(f"images/{name}/**/*")]


folder = Path(sys.argv[2])
folder.mkdir(parents=True, exist_ok=True)
for number, seed in enumerate(seeds(sys.argv[1])):
    (folder / f"seed-{number}").write_bytes(seed)
