SWIFT_FLAGS ?=
PREFIX ?= /usr/local
export PREFIX DESTDIR
REFERENCE_DECODERS = .build/reference-decoders/ready

.PHONY: demo release sdk install uninstall package test sanitize fuzz lint format bench clean

## Render the example to out/demo.mp4.
demo:
	@Scripts/install-packages.sh build run
	swift run $(SWIFT_FLAGS) AcetateDemo out

## Build .build/release/acetate.
release:
	@Scripts/install-packages.sh build run
	swift build $(SWIFT_FLAGS) -c release --product acetate

## Build what `acetate build`, `test` and `run` need. The command does this itself on first use.
sdk: release
	swift build $(SWIFT_FLAGS) -c release --product AcetateSDK
	swift build $(SWIFT_FLAGS) -c release --product acetate-swift

## Install the command, with Swift's runtime, the SDK and shell completions, under PREFIX.
install: sdk
	@Scripts/install-packages.sh install
	Scripts/install.sh install .build/release/acetate

uninstall:
	Scripts/install.sh uninstall

## Make an archive in out/ that runs without Swift.
package: sdk
	@Scripts/install-packages.sh install
	@Scripts/package.sh .build/release/acetate out

test: $(REFERENCE_DECODERS)
	@Scripts/install-packages.sh build run test install
	swift test $(SWIFT_FLAGS)
	Tests/Program/faults .build/debug/acetate
	Tests/Program/install .build/debug/acetate
	Tests/Program/porting .build/debug/acetate

## Run the layer, view and compositor tests under ThreadSanitizer, and under AddressSanitizer with leak detection.
sanitize:
	@Scripts/install-packages.sh build run test
	$(MAKE) --jobs=2 --output-sync sanitize-thread sanitize-address

# Each build is mostly a chain of modules that keeps one processor busy, so the two run side by side.
sanitize-%:
	Scripts/sanitize.sh $*

## Fuzz each parser for 90 seconds.
fuzz:
	@Scripts/install-packages.sh build run test
	Tests/Fuzzing/run

lint:
	swift format lint --strict --parallel --recursive Package.swift Sources Tests Benchmarks Examples

format:
	swift format --in-place --parallel --recursive Package.swift Sources Tests Benchmarks Examples

## Run every benchmark, peers included. DOCUMENTS names wallpapers to time as well.
bench:
	@Scripts/install-packages.sh build run test bench
	Benchmarks/run $(DOCUMENTS)

clean:
	rm -rf .build out

$(REFERENCE_DECODERS): Scripts/make-reference-decoders.sh
	@Scripts/install-packages.sh test
	Scripts/make-reference-decoders.sh
	@touch $@
