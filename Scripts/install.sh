#!/usr/bin/env bash
# Installs a built acetate, with the Swift runtime, the SDK, manual pages and shell completions, or removes it again.
# Usage: install.sh install PROGRAM | uninstall      PREFIX and DESTDIR come from the environment.
set -euo pipefail
checkout=$(dirname "$0")/..
prefix=${PREFIX:-/usr/local}
root=${DESTDIR:-}$prefix

# Debian's zsh looks for site-functions only under /usr/local.
zsh_folder=site-functions
if [[ ${prefix%/} == /usr && -e /etc/debian_version ]]; then zsh_folder=vendor-completions; fi
declare -A completions=(
    [bash]=$root/share/bash-completion/completions/acetate
    [zsh]=$root/share/zsh/$zsh_folder/_acetate
    [fish]=$root/share/fish/vendor_completions.d/acetate.fish
)

uninstall() {
    rm -f -- "$root/bin/acetate" "${completions[@]}" "$root"/share/man/man1/acetate{,-*}.1
    rm -rf -- "$root/lib/acetate" "$root/share/acetate" "$root/share/doc/acetate"
}

# Everything is gathered first, so that a failure leaves an earlier installation as it was.
install_program() {
    local program=$1 library shell
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    mkdir "$scratch/lib" "$scratch/doc"
    for shell in "${!completions[@]}"; do "$program" completions "$shell" >"$scratch/$shell"; done
    "$program" manual "$scratch/man"
    cp "$program" "$scratch/acetate"
    cp -r "$checkout"/{LICENSE,README.md,CHANGES.md,CONTRIBUTING.md,docs} "$scratch/doc"

    # Swift's runtime has no stable interface on Linux, so the program keeps the one that it was built with.
    ldd "$program" | sed -n 's/.* => \(.*\) (0x.*/\1/p' >"$scratch/libraries"
    local runtime
    runtime=$(dirname "$(grep '/libswiftCore\.so$' "$scratch/libraries")")
    while read -r library; do
        if [[ $(dirname "$library") == "$runtime" ]]; then cp -L "$library" "$scratch/lib"; fi
    done <"$scratch/libraries"
    if [[ -e $runtime/../../../share/swift/LICENSE.txt ]]; then
        install -D -m 644 "$runtime/../../../share/swift/LICENSE.txt" "$scratch/doc/licenses/swift"
    fi
    strip --strip-debug "$scratch/acetate" "$scratch"/lib/*
    # shellcheck disable=SC2016
    patchelf --set-rpath '$ORIGIN/../lib/acetate' "$scratch/acetate"

    # The SDK serves the toolchain that built it. For any other, the command builds one from the sources.
    cp -r "$("$(dirname "$program")/acetate-swift" sdk)" "$scratch/sdk"
    strip --strip-debug "$scratch/sdk/acetate-swift" "$scratch/sdk/libAcetateSDK.so"
    mkdir "$scratch/source"
    cp -r "$checkout/Package.swift" "$checkout/Sources" "$scratch/source"

    uninstall
    install -D -m 755 "$scratch/acetate" "$root/bin/acetate"
    install -D -m 644 -t "$root/lib/acetate" "$scratch"/lib/*
    for shell in "${!completions[@]}"; do install -D -m 644 "$scratch/$shell" "${completions[$shell]}"; done
    install -D -m 644 -t "$root/share/man/man1" "$scratch"/man/*
    install -d "$root/share/acetate" "$root/share/doc/acetate"
    cp -r "$scratch/sdk" "$root/lib/acetate"
    cp -r "$scratch/source" "$root/share/acetate"
    cp -r "$scratch/doc/." "$root/share/doc/acetate"
    chmod -R a+rX "$root/lib/acetate" "$root/share/acetate" "$root/share/doc/acetate"
}

case ${1-} in
install) install_program "${2:?which program?}" ;;
uninstall) uninstall ;;
*)
    echo "usage: install.sh install PROGRAM | uninstall" >&2
    exit 2
    ;;
esac
