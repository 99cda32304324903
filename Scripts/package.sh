#!/usr/bin/env bash
# Makes an archive of a built acetate that runs wherever it is unpacked and, where there is dpkg, a .deb. Prints their paths.
# Usage: package.sh PROGRAM FOLDER
set -euo pipefail
program=${1:?which program?}
folder=${2:?which folder?}
here=$(dirname "$0")
version=$("$program" --version | cut -d' ' -f2)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch" "$folder/acetate.partial"' EXIT
mkdir -p "$folder"

# Adds the C libraries whose names match a pattern, with their licences, but for the C and C++ runtime.
bundle() {
    local root=$1 pattern=$2 library file owner
    ldd "$program" | sed -n 's/.* => \(.*\) (0x.*/\1/p' | while read -r library; do
        file=$(basename "$library")
        case $file in ld-linux* | lib[cm].so* | libdl.so* | libpthread.so* | librt.so* | libstdc++.so* | libgcc_s.so*) continue ;; esac
        if [[ -e $root/lib/acetate/$file || ! $file =~ $pattern ]]; then continue; fi
        install -m 644 "$library" "$root/lib/acetate/bundled/$file" -D
        if owner=$(dpkg-query -S "*/$file" 2>/dev/null); then
            install -D -m 644 "/usr/share/doc/${owner%%:*}/copyright" "$root/share/doc/acetate/licenses/${owner%%:*}"
        else
            echo "warning: found no licence to go with $file" >&2
        fi
    done
}

# The system's own copy of a C library comes before ours: it gets security updates, and it matches the drivers and
# codecs that are loaded at run time. Unlike a RUNPATH, an RPATH also serves the libraries' own needs.
prefer_system_libraries() {
    local system=/usr/lib/$(uname -m)-linux-gnu:/usr/lib64
    patchelf --force-rpath --set-rpath "\$ORIGIN/../lib/acetate:$system:\$ORIGIN/../lib/acetate/bundled" "$1/bin/acetate"
    local sdk=$1/lib/acetate/sdk/libAcetateSDK.so
    patchelf --force-rpath --set-rpath "$(patchelf --print-rpath "$sdk"):$system:\$ORIGIN/../bundled" "$sdk"
}

deliver() {
    mv "$folder/acetate.partial" "$folder/$1"
    echo "$folder/$1"
}

make_archive() {
    local name=acetate-$version-linux-$(uname -m)
    DESTDIR='' PREFIX=$scratch/$name "$here/install.sh" install "$program"
    bundle "$scratch/$name" .
    prefer_system_libraries "$scratch/$name"
    tar -C "$scratch" --owner=0 --group=0 --numeric-owner --sort=name -czf "$folder/acetate.partial" "$name"
    deliver "$name.tar.gz"
}

make_deb() {
    local stage=$scratch/debian/acetate architecture depends recommends owner bundled=()
    DESTDIR=$stage PREFIX=/usr "$here/install.sh" install "$program"
    # These two change their names with each release of Debian, so depending on them would tie the package to one.
    bundle "$stage/usr" '^lib(simdjson|zip)\.'
    for owner in "$stage"/usr/share/doc/acetate/licenses/lib*; do bundled+=("-x${owner##*/}"); done
    gzip -9n "$stage"/usr/share/man/man1/*
    mv "$stage/usr/share/doc/acetate/LICENSE" "$stage/usr/share/doc/acetate/copyright"
    ln -s copyright "$stage/usr/share/doc/acetate/LICENSE"

    # The SDK is left out: it runs only with a toolchain, which has the libraries that it adds.
    mkdir "$stage/DEBIAN"
    touch "$scratch/debian/control"
    depends=$(cd "$scratch" && dpkg-shlibdeps -O --warnings=0 --ignore-missing-info "${bundled[@]}" \
        -l"$stage"/usr/lib/acetate{,/bundled} "$stage"/usr/{bin/acetate,lib/acetate/*.so,lib/acetate/bundled/*} 2>/dev/null)
    prefer_system_libraries "$stage/usr"
    recommends=$(sed -n 's/^run \([^?]*\).*/\1,/p' "$here/packages.txt" | paste -sd' ')
    architecture=$(dpkg --print-architecture)
    cat >"$stage/DEBIAN/control" <<CONTROL
Package: acetate
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-Acetate contributors} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$stage/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}
Recommends: ${recommends%,}
Section: graphics
Priority: optional
Description: Core Animation for Swift on Linux
 Renders CAML and Lottie documents to pictures, video or a window, and says
 which layers cost what. With a Swift toolchain, it also builds and tests
 packages that were written for iOS.
CONTROL
    chmod -R u+w,go-w,a+rX "$stage"
    dpkg-deb --root-owner-group --build "$stage" "$folder/acetate.partial" >/dev/null
    deliver "acetate_${version}_$architecture.deb"
}

make_archive
if command -v dpkg-deb >/dev/null; then make_deb; fi
