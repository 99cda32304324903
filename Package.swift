// swift-tools-version: 6.2
import PackageDescription

/// For modules that touch pixels or run once per layer: users' tests are debug builds, and should be quick too.
/// Optimising them file by file, as a debug build would, takes twice as long and inlines nothing between files.
let alwaysOptimized: [SwiftSetting] = [
    .unsafeFlags([
        "-O", "-enforce-exclusivity=unchecked", "-whole-module-optimization", "-num-threads", "1",
        "-disable-batch-mode",
    ])
]

/// For the kernels, whose callers have checked every bound.
let unchecked: [SwiftSetting] = [
    .unsafeFlags(["-Ounchecked", "-whole-module-optimization", "-num-threads", "1", "-disable-batch-mode"])
]

#if arch(x86_64)
let uncheckedForHaswell: [SwiftSetting] =
    unchecked + [.unsafeFlags(["-Xcc", "-march=haswell", "-target-cpu", "haswell"])]
let processorKernels: [Target] = [
    .target(name: "CProcessorFeatures"),
    .target(
        name: "AcetateKernelsAVX2", dependencies: ["AcetateKernelTypes", "CProcessorFeatures"],
        swiftSettings: uncheckedForHaswell),
]
let processorVideoKernels: [Target] = [
    .target(name: "AcetateVideoKernelsAVX2", dependencies: ["CProcessorFeatures"], swiftSettings: uncheckedForHaswell)
]
#else
let processorKernels: [Target] = []
let processorVideoKernels: [Target] = []
#endif

/// In order of dependency: a module imports only those above it.
let modules: [Target] = [
    .target(name: "AcetateKernelTypes", swiftSettings: alwaysOptimized),
    .target(
        name: "AcetateKernels",
        dependencies: ["AcetateKernelTypes"] + processorKernels.map { .target(name: $0.name) },
        swiftSettings: unchecked),

    .target(name: "AcetateGraphics", dependencies: ["AcetateKernels"], swiftSettings: alwaysOptimized),

    .target(name: "AcetateText", dependencies: ["AcetateGraphics", "CPango"], swiftSettings: alwaysOptimized),

    .target(
        name: "AcetateCodecs",
        dependencies: ["AcetateGraphics", "CCodecLayouts", "CDeflate", "CLittleCMS", "CSPNG", "CTurboJPEG", "CWebP"],
        swiftSettings: alwaysOptimized),

    .target(name: "AcetateScene", dependencies: ["AcetateGraphics"], swiftSettings: alwaysOptimized),
    .target(name: "AcetateCompositor", dependencies: ["AcetateScene"], swiftSettings: alwaysOptimized),

    .target(name: "AcetateLayers", dependencies: ["AcetateCompositor", "AcetateText"], swiftSettings: alwaysOptimized),

    .target(name: "AcetateImagePipeline", dependencies: ["AcetateCodecs", "CCurlCalls"]),
    .target(name: "AcetateImageLoading", dependencies: ["AcetateImagePipeline", "AcetateLayers"]),
    .target(name: "AcetateViews", dependencies: ["AcetateImageLoading"]),
    .target(name: "AcetateGL", dependencies: ["AcetateCodecs", "AcetateLayers"]),
    .target(name: "AcetateWindow", dependencies: ["AcetateGL", "AcetateViews", "CWindowLayouts"]),

    .target(
        name: "AcetateVideoKernels",
        dependencies: ["AcetateKernelTypes"] + processorVideoKernels.map { .target(name: $0.name) },
        swiftSettings: unchecked),
    .target(name: "AcetateExport", dependencies: ["AcetateCodecs", "AcetateLayers", "AcetateVideoKernels", "CPipes"]),
    .target(
        name: "CSimdJSON", cxxSettings: [.unsafeFlags(["-std=c++17"])], linkerSettings: [.linkedLibrary("simdjson")]),
    .target(
        name: "AcetateDocuments", dependencies: ["AcetateCodecs", "AcetateLayers", "CExpat", "CSimdJSON", "CZip"],
        swiftSettings: alwaysOptimized),
    .target(name: "AcetateTemplates", dependencies: ["AcetateDocuments", "AcetateExport", "CCSV"]),
    .target(name: "AcetateInstruments", dependencies: ["AcetateExport"]),
    .target(name: "AcetateTesting", dependencies: ["AcetateInstruments"]),
    .target(name: "Acetate", dependencies: ["AcetateInstruments", "AcetateGL", "AcetateTemplates", "AcetateWindow"]),

    .target(name: "AcetateDemos", dependencies: ["AcetateViews"]),
    .target(
        name: "AcetateCommand",
        dependencies: ["AcetateDemos", "AcetateGL", "AcetateInstruments", "AcetateTemplates", "AcetateWindow"]),
    .executableTarget(name: "AcetateExecutable", dependencies: ["AcetateCommand"]),
]

/// Apple's module names. Each is a product of its own, so that only a package that asks for one can import it.
let dropIns: [Target] = [
    dropIn("CoreGraphics", over: ["AcetateText", "_Testing_CoreGraphics"]),
    dropIn("CoreText", over: ["CoreGraphics"]),
    dropIn("ImageIO", over: ["AcetateCodecs", "CoreGraphics"]),
    dropIn("QuartzCore", over: ["AcetateLayers", "CoreText"]),
    dropIn("UIKit", over: ["AcetateViews", "ImageIO", "QuartzCore", "_Testing_UIKit"]),
]

func dropIn(_ name: String, over dependencies: [Target.Dependency]) -> Target {
    .target(name: name, dependencies: dependencies, path: "Sources/DropIns/\(name)")
}

/// What the toolchain looks for when a file imports Testing beside one of these. Programs must not link Testing for it.
let testingOverlays: [Target] = ["CoreGraphics", "UIKit"].map { name in
    .target(
        name: "_Testing_\(name)", path: "Sources/DropIns/Testing\(name)",
        swiftSettings: [.unsafeFlags(["-Xfrontend", "-disable-all-autolinking"])])
}

let systemLibraries: [Target] = [
    .systemLibrary(name: "CExpat", pkgConfig: "expat", providers: [.apt(["libexpat1-dev"])]),
    .systemLibrary(name: "CZip", pkgConfig: "libzip", providers: [.apt(["libzip-dev"])]),
    .systemLibrary(name: "CCairo", path: "Tests/CCairo", pkgConfig: "cairo", providers: [.apt(["libcairo2-dev"])]),
    .systemLibrary(name: "CCodecLayouts"),
    .systemLibrary(name: "CCSV", providers: [.apt(["libcsv-dev"])]),
    .systemLibrary(name: "CCurlCalls"),
    .systemLibrary(name: "CPipes"),
    .systemLibrary(name: "CWindowLayouts"),
    .systemLibrary(name: "CDeflate", pkgConfig: "libdeflate", providers: [.apt(["libdeflate-dev"])]),
    .systemLibrary(name: "CLittleCMS", pkgConfig: "lcms2", providers: [.apt(["liblcms2-dev"])]),
    .systemLibrary(name: "CPango", pkgConfig: "pangoft2", providers: [.apt(["libpango1.0-dev"])]),
    .systemLibrary(name: "CSPNG", pkgConfig: "spng", providers: [.apt(["libspng-dev"])]),
    .systemLibrary(name: "CTurboJPEG", pkgConfig: "libturbojpeg", providers: [.apt(["libturbojpeg0-dev"])]),
    .systemLibrary(name: "CWebP", pkgConfig: "libwebp", providers: [.apt(["libwebp-dev"])]),
    // Only for users' own GL calls. The back end loads the library at run time.
    .systemLibrary(name: "OpenGLES", providers: [.apt(["libgles-dev"])]),
]

let tests: [Target] = [
    .target(
        name: "AcetateTestSupport", dependencies: ["AcetateGraphics"], path: "Tests/AcetateTestSupport",
        swiftSettings: alwaysOptimized),
    .target(
        name: "ReferenceRenderer", dependencies: ["AcetateScene", "AcetateTestSupport"],
        path: "Tests/ReferenceRenderer", swiftSettings: alwaysOptimized),
    .testTarget(
        name: "AcetateCompositorTests", dependencies: ["AcetateGL", "AcetateTesting", "ReferenceRenderer"],
        exclude: ["__Snapshots__"]),
    .testTarget(name: "AcetateRasterTests", dependencies: ["AcetateGraphics", "AcetateTestSupport"]),
    .testTarget(name: "AcetateGraphicsTests", dependencies: ["AcetateGraphics", "AcetateTestSupport"]),
    .target(name: "CairoComparison", dependencies: ["AcetateTestSupport", "CCairo"], path: "Tests/CairoComparison"),
    .testTarget(name: "AcetateDrawingTests", dependencies: ["CairoComparison"]),
    .testTarget(name: "AcetateTextTests", dependencies: ["AcetateText", "AcetateTestSupport"]),
    .executableTarget(
        name: "DrawingBenchmark", dependencies: ["AcetateText", "CairoComparison"], path: "Benchmarks/Drawing"),
    .executableTarget(
        name: "LayersBenchmark", dependencies: ["AcetateLayers"], path: "Benchmarks/Layers",
        swiftSettings: alwaysOptimized),
    .testTarget(name: "AcetateCodecsTests", dependencies: ["AcetateCodecs", "AcetateTestSupport"]),
    .testTarget(name: "AcetateDisplayTests", dependencies: ["AcetateLayers", "AcetateTestSupport"]),
    .testTarget(name: "AcetateImagePipelineTests", dependencies: ["AcetateImageLoading", "AcetateTestSupport"]),
    .executableTarget(name: "FramesBenchmark", dependencies: ["Acetate"], path: "Benchmarks/Frames"),
    .executableTarget(name: "AcetateDemo", dependencies: ["Acetate"], path: "Examples/Demo"),
    .executableTarget(name: "CubeExample", dependencies: ["Acetate", "OpenGLES"], path: "Examples/Cube"),
    .testTarget(name: "AcetateGLTests", dependencies: ["Acetate", "AcetateTestSupport", "OpenGLES"]),
    .executableTarget(name: "ImageBenchmarks", dependencies: ["AcetateImagePipeline"], path: "Benchmarks/Images"),
    .testTarget(name: "DropInTests", dependencies: ["UIKit", "AcetateTestSupport"]),
    .testTarget(name: "DropInSwift5Tests", dependencies: ["UIKit"], swiftSettings: [.swiftLanguageMode(.v5)]),
    .testTarget(name: "AcetateSceneTests", dependencies: ["AcetateScene", "AcetateTestSupport"]),
    .testTarget(name: "AcetateLayersTests", dependencies: ["AcetateLayers", "AcetateTestSupport"]),
    .testTarget(name: "AcetateViewsTests", dependencies: ["AcetateViews", "AcetateTestSupport"]),
    .testTarget(name: "AcetateDemosTests", dependencies: ["AcetateDemos", "AcetateTestSupport"]),
    .testTarget(name: "AcetateWindowTests", dependencies: ["Acetate", "AcetateExecutable", "AcetateTestSupport"]),
    .executableTarget(name: "ViewsBenchmark", dependencies: ["AcetateDemos"], path: "Benchmarks/Views"),
    .testTarget(name: "AcetateExportTests", dependencies: ["AcetateExport", "AcetateTestSupport"]),
    .executableTarget(name: "ExportBenchmark", dependencies: ["Acetate"], path: "Benchmarks/Export"),
    .testTarget(
        name: "AcetateDocumentsTests", dependencies: ["Acetate", "AcetateTesting", "AcetateTestSupport", "CZip"],
        exclude: ["Lottie/Features", "Lottie/__Snapshots__"]),
    .testTarget(name: "AcetateInstrumentsTests", dependencies: ["Acetate", "AcetateTesting", "AcetateTestSupport"]),
    .testTarget(name: "AcetateOddInputTests", dependencies: ["Acetate", "AcetateTestSupport"]),
    .executableTarget(name: "LimitsBenchmark", dependencies: ["Acetate", "CZip"], path: "Benchmarks/Limits"),
    .testTarget(
        name: "DocumentationTests",
        dependencies: ["Acetate", "AcetateTesting", "AcetateTestSupport", "OpenGLES", "UIKit"]),
    .testTarget(
        name: "AcetateCommandTests", dependencies: ["AcetateCommand", "AcetateExecutable", "AcetateTestSupport"]),
]

let package: Package = Package(
    name: "Acetate",
    products: [
        .library(name: "Acetate", targets: ["Acetate"]),
        .library(name: "OpenGLES", targets: ["OpenGLES"]),
        .library(name: "AcetateTesting", targets: ["AcetateTesting"]),
        .executable(name: "acetate", targets: ["AcetateExecutable"]),
    ] + dropIns.map { .library(name: $0.name, targets: [$0.name]) },
    targets: processorKernels + processorVideoKernels + modules + dropIns + testingOverlays + systemLibraries + tests,
    swiftLanguageModes: [.v6]
)

// Only Tests/Fuzzing/run sets this, to the path of libFuzzer.
if let libFuzzer = Context.environment["ACETATE_FUZZ_RUNTIME"] {
    let fuzzed: [String] = ["AcetateCodecs", "AcetateDocuments"]
    for target in modules where fuzzed.contains(target.name) {
        target.swiftSettings = alwaysOptimized + [.unsafeFlags(["-sanitize=fuzzer,address"])]
    }
    package.targets.append(
        .executableTarget(
            name: "Fuzzer", dependencies: fuzzed.map { .target(name: $0) }, path: "Tests/Fuzzing/Fuzzer",
            linkerSettings: [.unsafeFlags(["-sanitize=address", "-Xlinker", libFuzzer, "-lstdc++"])]))
}

/// The target names in an environment variable, separated by commas.
func targetNames(in variable: String) -> [String] {
    (Context.environment[variable] ?? "").split(separator: ",").map(String.init)
}

// A module that is being edited builds file by file, which is many times as quick.
for target in modules where targetNames(in: "ACETATE_UNOPTIMIZED").contains(target.name) {
    target.swiftSettings = nil
}

// SwiftPM builds every target to run any test. This leaves only the named ones, and what they need.
var pendingNames: [String] = targetNames(in: "ACETATE_ONLY")
if !pendingNames.isEmpty {
    var kept: Set<String> = []
    while let name = pendingNames.popLast() {
        guard let target = package.targets.first(where: { $0.name == name }) else {
            fatalError("ACETATE_ONLY names \(name), which is not a target")
        }
        guard kept.insert(name).inserted else { continue }
        for dependency in target.dependencies {
            if case .byNameItem(let name, _) = dependency { pendingNames.append(name) }
            if case .targetItem(let name, _) = dependency { pendingNames.append(name) }
        }
    }
    package.targets.removeAll { !kept.contains($0.name) }
    package.products.removeAll { $0.name != "acetate" || !kept.contains("AcetateExecutable") }
}
