#!/usr/bin/env bash
# Runs the layer and compositor tests under a sanitizer: `thread`, or `address`, which also looks for leaks.
# Further arguments go to the tests.
set -euo pipefail
cd "$(dirname "$0")/.."
sanitizer=$1
shift

export ACETATE_ONLY=AcetateLayersTests,AcetateDisplayTests,AcetateCompositorTests
# Views belong to one thread, so only their memory is checked.
if [[ $sanitizer == address ]]; then ACETATE_ONLY+=,AcetateViewsTests; fi
# These play little part, and build sooner without optimisation. The rest are checked as they ship, since the optimiser
# moves releases, and so changes when a `deinit` runs.
export ACETATE_UNOPTIMIZED=AcetateText,AcetateCodecs
swift build --build-tests --sanitize="$sanitizer" --scratch-path ".build/$sanitizer" -debug-info-format none

export ACETATE_TEST_SEEDS=${ACETATE_TEST_SEEDS:-3}
export TSAN_OPTIONS="suppressions=$PWD/Tests/Sanitizers/thread.txt"
export ASAN_OPTIONS=detect_leaks=1
export LSAN_OPTIONS="suppressions=$PWD/Tests/Sanitizers/leaks.txt:print_suppressions=0"
".build/$sanitizer/debug/AcetatePackageTests.xctest" --testing-library swift-testing "$@"
