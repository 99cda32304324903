SWIFT_FLAGS ?=
PREFIX ?= /usr/local
export PREFIX DESTDIR DOCUMENT
REFERENCE_DECODERS = .build/reference-decoders/ready

.PHONY: demo release sdk install uninstall package docs test sanitize fuzz lint format bench clean

## Build only what rendering needs, and render the example, or the file in DOCUMENT, to out/demo.png and out/demo.mp4.
demo:
	@Scripts/install-packages.sh build run
	ACETATE_QUICK_BUILD=1 swift run $(SWIFT_FLAGS) --scratch-path .build/demo -debug-info-format none --disable-index-store \
		AcetateDemo out $${DOCUMENT:+"$$DOCUMENT"}

## Build .build/release/acetate.
release:
	@Scripts/install-packages.sh build run
	swift build $(SWIFT_FLAGS) -c release --product acetate

## Build what `acetate build`, `test` and `run` need. The command does this itself on first use.
sdk: release
	swift build $(SWIFT_FLAGS) -c release --product AcetateSDK
	swift build $(SWIFT_FLAGS) -c release --product acetate-swift

## Install the command, with Swift's runtime, the SDK, manual pages and shell completions, under PREFIX.
install: sdk
	@Scripts/install-packages.sh install
	Scripts/install.sh install .build/release/acetate

uninstall:
	Scripts/install.sh uninstall

## Make an archive and a .deb in out/, which run without Swift.
package: sdk
	@Scripts/install-packages.sh install
	@Scripts/package.sh .build/release/acetate out

## Build the API reference into out/reference.
docs:
	@Scripts/install-packages.sh build
	swift build $(SWIFT_FLAGS) --target Acetate
	swift build $(SWIFT_FLAGS) --target AcetateTesting
	Scripts/reference.sh .build/debug out/reference

test: $(REFERENCE_DECODERS)
	@Scripts/install-packages.sh build run test install
	swift test $(SWIFT_FLAGS)
	Tests/Program/faults .build/debug/acetate
	Tests/Program/install .build/debug/acetate
	Tests/Program/porting .build/debug/acetate

## Run the layer and compositor tests under ThreadSanitizer, and with the view tests under AddressSanitizer.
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
