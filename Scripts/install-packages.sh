#!/usr/bin/env bash
# Installs those of the packages in packages.txt, for the given purposes, that are missing, and checks their versions.
# Usage: install-packages.sh PURPOSE...   (build, run, test, install, bench)
set -euo pipefail

wanted=()
libraries=()
while read -r purpose name module version; do
    if [[ " $* " != *" $purpose "* ]]; then continue; fi
    wanted+=("$name")
    if [[ -n $module ]]; then libraries+=("$module $version"); fi
done <"$(dirname "$0")/packages.txt"

stop() {
    printf '%s\n' "$@" "docs/install.md lists what Acetate needs, and the systems that are known to have it." >&2
    exit 1
}

is_offered() { [[ -n $(apt-cache show "$1" 2>/dev/null) ]]; }

install_missing() {
    local installed name missing=() chosen=() as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Abbrev} ${Package} ${Provides}\n')
    for name in "${wanted[@]}"; do
        # A package that a later release renamed is still provided under its old name.
        local plain=${name%\?}
        if ! grep -qE "^ii .*[ ,]${plain//./\\.}([ ,]|$)" <<<"$installed"; then missing+=("$name"); fi
    done
    # Those with a question mark come along with others, and are no reason to ask for root.
    if [[ -z $(printf '%s\n' "${missing[@]}" | grep -v '?$') ]]; then return; fi

    if ((EUID != 0)); then
        command -v sudo >/dev/null || stop "Installing needs root. As root, run: $0 $*"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    for name in "${missing[@]}"; do
        if [[ $name != *\? ]] || is_offered "${name%\?}"; then chosen+=("${name%\?}"); fi
    done
    echo "Installing ${chosen[*]}" >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${chosen[@]}" >/dev/null ||
        stop "The packages above could not be installed. If one is unknown, this release of the system is too old."
}

check_versions() {
    local library module version found problems=()
    for library in "${libraries[@]}"; do
        read -r module version <<<"$library"
        if pkg-config --atleast-version="$version" "$module" 2>/dev/null; then continue; fi
        found=$(pkg-config --modversion "$module" 2>/dev/null) || found=none
        problems+=("Acetate needs $module $version or later, and pkg-config finds $found.")
    done
    if ((${#problems[@]} > 0)); then stop "${problems[@]}"; fi
}

if command -v dpkg-query >/dev/null; then
    install_missing "$@"
else
    echo "This system has no apt. Acetate needs the equivalents of: ${wanted[*]%\?}" >&2
fi
check_versions
