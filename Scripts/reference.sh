#!/usr/bin/env bash
# Builds the API reference with DocC from built modules, and fails on any warning.
# Usage: reference.sh PRODUCTS FOLDER
set -euo pipefail
products=$(realpath "${1:?which build folder?}")
folder=${2:?which folder?}
sources=$(realpath "$(dirname "$0")/../Sources")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

flags=(-target "$(swiftc -print-target-info | sed -n 's/.*"triple": "\(.*\)".*/\1/p')" -I "$products/Modules")
for map in "$sources"/System/*/module.modulemap "$products"/C*.build/module.modulemap; do
    flags+=(-Xcc "-fmodule-map-file=$map")
done
for include in $(pkg-config --cflags-only-I pangoft2); do flags+=(-Xcc "$include"); done

# Documents a module, with the others that are named after it as if they were part of it.
document() {
    local module=$1
    mkdir "$scratch/$module"
    swift symbolgraph-extract -module-name "$module" "${flags[@]}" -output-dir "$scratch/$module" \
        -skip-synthesized-members -skip-inherited-docs -emit-extension-block-symbols \
        ${2:+"-experimental-allowed-reexported-modules=$2"}
    # DocC does not check a comment that it takes to be another module's.
    sed -i "s/\"module\":\"Acetate[A-Za-z]*\"/\"module\":\"$module\"/g" "$scratch/$module"/*.json
    # Comments describe only the parameters that need it, so DocC is not asked to want all of them.
    mkdir "$scratch/$module.docc"
    docc convert "$scratch/$module.docc" --additional-symbol-graph-dir "$scratch/$module" \
        --warnings-as-errors --disable-parameters-and-returns-validation \
        --fallback-display-name "$module" --fallback-bundle-identifier "$module" --output-path "$scratch/$module.doccarchive"
}

document Acetate "$(cd "$products/Modules" && printf '%s\n' Acetate?*.swiftmodule | sed 's/\..*//' | paste -sd,)"
document AcetateTesting
docc merge "$scratch"/*.doccarchive --synthesized-landing-page-name "Acetate's API" --output-path "$scratch/whole"
mkdir -p "$(dirname "$folder")"
rm -rf "$folder"
mv "$scratch/whole" "$folder"
echo "Wrote $folder. To read it: python3 -m http.server -d $folder, and open http://localhost:8000/documentation"
