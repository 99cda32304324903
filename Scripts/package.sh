#!/usr/bin/env bash
# Makes an archive of a built acetate that runs wherever it is unpacked, and prints its path.
# Usage: package.sh PROGRAM FOLDER
set -euo pipefail
program=${1:?which program?}
folder=${2:?which folder?}
name=$("$program" --version | tr ' ' -)-linux-$(uname -m)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch" "$folder/$name.partial"' EXIT
root=$scratch/$name
DESTDIR='' PREFIX=$root "$(dirname "$0")/install.sh" install "$program"

# Adds the C libraries, with their licences, but for those that belong to every system's C and C++ runtime.
ldd "$program" | sed -n 's/.* => \(.*\) (0x.*/\1/p' | while read -r library; do
    file=$(basename "$library")
    case $file in ld-linux* | lib[cm].so* | libdl.so* | libpthread.so* | librt.so* | libstdc++.so* | libgcc_s.so*) continue ;; esac
    if [[ -e $root/lib/acetate/$file ]]; then continue; fi
    install -m 644 "$library" "$root/lib/acetate/bundled/$file" -D
    if owner=$(dpkg-query -S "*/$file" 2>/dev/null); then
        install -D -m 644 "/usr/share/doc/${owner%%:*}/copyright" "$root/share/doc/acetate/licenses/${owner%%:*}"
    else
        echo "warning: found no licence to go with $file" >&2
    fi
done

# The system's own copy of a C library comes before ours: it gets security updates, and it matches the drivers and
# codecs that are loaded at run time. Unlike a RUNPATH, an RPATH also serves the libraries' own needs.
system=/usr/lib/$(uname -m)-linux-gnu:/usr/lib64
patchelf --force-rpath --set-rpath "\$ORIGIN/../lib/acetate:$system:\$ORIGIN/../lib/acetate/bundled" "$root/bin/acetate"

mkdir -p "$folder"
tar -C "$scratch" --owner=0 --group=0 --numeric-owner --sort=name -czf "$folder/$name.partial" "$name"
mv "$folder/$name.partial" "$folder/$name.tar.gz"
echo "$folder/$name.tar.gz"
