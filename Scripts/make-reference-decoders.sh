#!/usr/bin/env bash
# Installs, under .build, the independent image decoders that the codec tests compare against, and what
# the yardstick's scenes need.
set -euo pipefail
folder="$(dirname "$0")/../.build/reference-decoders"
python3 -m venv "$folder"
"$folder/bin/pip" install --quiet --disable-pip-version-check \
    numpy==2.3.5 pillow==13.0.0 pillow-heif==1.9.0 pypng==0.20220715.0 texture2ddecoder==1.0.6
