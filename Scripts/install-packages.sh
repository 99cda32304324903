#!/usr/bin/env bash
# Installs those of the packages in packages.txt, for the given purposes, that are missing.
# Usage: install-packages.sh PURPOSE...   (build, run, test, bench)
set -euo pipefail

wanted=()
while read -r purpose name; do
    if [[ " $* " == *" $purpose "* ]]; then wanted+=("$name"); fi
done <"$(dirname "$0")/packages.txt"

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install the equivalents of: ${wanted[*]}" >&2
    exit 0
fi

missing=()
for name in "${wanted[@]}"; do
    # A package that a later release renamed is still provided under its old name.
    if ! grep -qE "^ii .*[ ,]${name//./\\.}([ ,]|$)" <<<"${installed:=$(dpkg-query -W -f '${db:Status-Abbrev} ${Package} ${Provides}\n')}"; then
        missing+=("$name")
    fi
done
if ((${#missing[@]} == 0)); then exit 0; fi

echo "Installing ${missing[*]}" >&2
as_root=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "Installing needs root. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo)
fi
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
