SWIFT_FLAGS ?=
REFERENCE_DECODERS = .build/reference-decoders/ready

.PHONY: demo release test lint format bench clean

## Render the example to out/demo.mp4.
demo:
	@Scripts/install-packages.sh build run
	swift run $(SWIFT_FLAGS) AcetateDemo out

## Build .build/release/acetate.
release:
	@Scripts/install-packages.sh build run
	swift build $(SWIFT_FLAGS) -c release --product acetate

test: $(REFERENCE_DECODERS)
	@Scripts/install-packages.sh build run test
	swift test $(SWIFT_FLAGS)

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
