// swift-tools-version: 6.2
import Foundation
import PackageDescription

let wholeModule: [String] = ["-whole-module-optimization", "-num-threads", "1", "-disable-batch-mode"]

/// For modules that touch pixels or run once per layer: users' tests are debug builds, and should be quick too.
/// Optimising them file by file, as a debug build would, takes twice as long and inlines nothing between files.
let alwaysOptimized: [SwiftSetting] = [
    .unsafeFlags(["-O", "-enforce-exclusivity=unchecked"] + wholeModule),
    // Finding generic types by their mangled names at run time would take a fifth of a small document's loading.
    .unsafeFlags(["-Xfrontend", "-disable-concrete-type-metadata-mangled-name-accessors"]),
]

/// For the kernels, whose callers have checked every bound.
let unchecked: [SwiftSetting] = [.unsafeFlags(["-Ounchecked"] + wholeModule)]

/// The module `AcetateName`, from `Sources/Group/Name`.
func module(_ folder: String, over dependencies: [Target.Dependency] = [], swiftSettings: [SwiftSetting]? = nil)
    -> Target
{
    .target(
        name: targetName(of: folder), dependencies: dependencies, path: "Sources/\(folder)",
        swiftSettings: swiftSettings)
}

/// The tests `AcetateName`, from `Tests/Group/Name`.
func suite(_ folder: String, over dependencies: [Target.Dependency], exclude: [String] = []) -> Target {
    .testTarget(name: targetName(of: folder), dependencies: dependencies, path: "Tests/\(folder)", exclude: exclude)
}

func targetName(of folder: String) -> String { "Acetate" + folder.split(separator: "/").suffix(1).joined() }

func library(_ name: String, pkgConfig: String? = nil, apt package: String? = nil) -> Target {
    .systemLibrary(
        name: name, path: "Sources/System/\(name)", pkgConfig: pkgConfig, providers: package.map { [.apt([$0])] })
}

#if arch(x86_64)
let uncheckedForHaswell: [SwiftSetting] =
    unchecked + [.unsafeFlags(["-Xcc", "-march=haswell", "-target-cpu", "haswell"])]
let processorKernels: [Target] = [
    .target(name: "CProcessorFeatures", path: "Sources/System/CProcessorFeatures"),
    module(
        "Drawing/KernelsAVX2", over: ["AcetateKernelTypes", "CProcessorFeatures"],
        swiftSettings: uncheckedForHaswell),
    module(
        "Drawing/KernelsAVX512", over: ["AcetateKernelTypes", "CProcessorFeatures"],
        swiftSettings: unchecked + [.unsafeFlags(["-Xcc", "-march=skylake-avx512", "-target-cpu", "skylake-avx512"])]),
]
let processorVideoKernels: [Target] = [
    module("Tools/VideoKernelsAVX2", over: ["CProcessorFeatures"], swiftSettings: uncheckedForHaswell)
]
#else
let processorKernels: [Target] = []
let processorVideoKernels: [Target] = []
#endif

/// In order of dependency: a module imports only those above it.
let modules: [Target] = [
    module("Base", swiftSettings: alwaysOptimized),

    module("Drawing/KernelTypes", swiftSettings: alwaysOptimized),
    module(
        "Drawing/Kernels", over: ["AcetateKernelTypes"] + processorKernels.map { .target(name: $0.name) },
        swiftSettings: unchecked),

    module("Drawing/Graphics", over: ["AcetateBase", "AcetateKernels"], swiftSettings: alwaysOptimized),

    module("Drawing/Text", over: ["AcetateGraphics", "CPango"], swiftSettings: alwaysOptimized),

    module(
        "Images/Codecs",
        over: ["AcetateGraphics", "CCodecLayouts", "CDeflate", "CLittleCMS", "CSPNG", "CTurboJPEG", "CWebP"],
        swiftSettings: alwaysOptimized),

    module("Rendering/Scene", over: ["AcetateGraphics"], swiftSettings: alwaysOptimized),
    module("Rendering/Wire", over: ["AcetateScene"], swiftSettings: alwaysOptimized),
    module("Rendering/Channels", over: ["AcetateWire", "CDeflate", "CLZ4", "CSockets"]),
    module("Rendering/Plan", over: ["AcetateGraphics"], swiftSettings: alwaysOptimized),
    module("Rendering/GLBackend", over: ["AcetatePlan"]),
    module("Rendering/Compositor", over: ["AcetatePlan", "AcetateScene"], swiftSettings: alwaysOptimized),

    module("Layers/ObjC", over: ["AcetateBase"]),
    module(
        "Layers/Layers", over: ["AcetateChannels", "AcetateCompositor", "AcetateObjC", "AcetateText"],
        swiftSettings: alwaysOptimized),

    module("Images/ImagePipeline", over: ["AcetateCodecs", "CCurlCalls", "CGLib"]),
    module("Images/ImageLoading", over: ["AcetateImagePipeline", "AcetateLayers"]),
    module("Views/Solver", swiftSettings: alwaysOptimized),
    module("Porting/Device"),
    module("Views/Views", over: ["AcetateDevice", "AcetateImageLoading", "AcetateSolver"]),
    module("Views/Controls", over: ["AcetateViews"]),
    module("Views/Lists", over: ["AcetateViews"]),
    module("Views/Controllers", over: ["AcetateControls", "AcetateLists"]),
    module("Layers/GL", over: ["AcetateCodecs", "AcetateGLBackend", "AcetateLayers"]),
    module("Views/Window", over: ["AcetateGL", "AcetateViews", "CWindowLayouts"]),

    module(
        "Tools/VideoKernels", over: ["AcetateKernelTypes"] + processorVideoKernels.map { .target(name: $0.name) },
        swiftSettings: unchecked),
    module("Tools/Export", over: ["AcetateCodecs", "AcetateLayers", "AcetateVideoKernels", "CPipes"]),
    .target(
        name: "CSimdJSON", path: "Sources/System/CSimdJSON", cxxSettings: [.unsafeFlags(["-std=c++17"])],
        linkerSettings: [.linkedLibrary("simdjson")]),
    module(
        "Documents/Documents",
        over: ["AcetateCodecs", "AcetateDevice", "AcetateLayers", "CExpat", "CSimdJSON", "CZip"],
        swiftSettings: alwaysOptimized),
    module("Documents/Templates", over: ["AcetateDocuments", "AcetateExport", "CCSV"]),
    module("Documents/Rendering", over: ["AcetateTemplates"]),
    module("Tools/Instruments", over: ["AcetateExport"]),
    module("Documents/Recordings", over: ["AcetateInstruments"]),
    module("Tools/Server", over: ["AcetateInstruments", "AcetateViews"]),
    module("Tools/Optimizer", over: ["AcetateDocuments", "AcetateInstruments"], swiftSettings: alwaysOptimized),
    module("Tools/Testing", over: ["AcetateInstruments"]),
    .target(
        name: "Acetate",
        dependencies: ["AcetateControllers", "AcetateOptimizer", "AcetateGL", "AcetateTemplates", "AcetateWindow"]),

    module("Porting/Toolchain"),
    module("Views/Demos", over: ["AcetateLists"]),
    module(
        "Tools/Command",
        over: [
            "AcetateDemos", "AcetateDevice", "AcetateGL", "AcetateOptimizer", "AcetateRecordings", "AcetateServer",
            "AcetateTemplates", "AcetateToolchain", "AcetateWindow",
        ]),
    .executableTarget(name: "AcetateExecutable", dependencies: ["AcetateCommand"], path: "Sources/Tools/Executable"),
]

/// Apple's module names. Each is a product of its own, so that only a package that asks for one can import it.
let dropIns: [Target] = [
    dropIn("CoreGraphics", over: ["AcetateText", "_Testing_CoreGraphics"]),
    dropIn("CoreText", over: ["CoreGraphics"]),
    dropIn("ImageIO", over: ["AcetateCodecs", "CoreGraphics"]),
    dropIn("QuartzCore", over: ["AcetateLayers", "CoreText"]),
    dropIn("UIKit", over: ["AcetateControllers", "ImageIO", "QuartzCore", "_Testing_UIKit"]),
]

func dropIn(_ name: String, over dependencies: [Target.Dependency]) -> Target {
    .target(name: name, dependencies: dependencies, path: "Sources/DropIns/\(name)")
}

/// The folder of the toolchain's own SwiftSyntax, found from the library that this manifest runs with.
let hostLibraries: String = {
    guard let maps = fopen("/proc/self/maps", "r") else { return "" }
    defer { fclose(maps) }
    let suffix: String = "pm/ManifestAPI/libPackageDescription.so\n"
    // By lines, since Foundation stops at the first short read, and this file gives many.
    var buffer: [CChar] = Array(repeating: 0, count: 8192)
    while let line = buffer.withUnsafeMutableBufferPointer({
        fgets($0.baseAddress, 8192, maps).map { String(cString: $0) }
    }) {
        if line.hasSuffix(suffix) { return line.drop { $0 != "/" }.dropLast(suffix.count) + "host" }
    }
    return ""
}()

func usingSwiftSyntax(_ target: Target) -> Target {
    target.swiftSettings = [.unsafeFlags(["-I", hostLibraries])]
    target.linkerSettings = [.unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])]
    return target
}

/// What `acetate build`, `test` and `run` need: the program that drives SwiftPM, and the modules that only its SDK has.
let porting: [Target] = [
    usingSwiftSyntax(module("Porting/Rewriter")),
    usingSwiftSyntax(module("Porting/Driver", over: ["AcetateDevice", "AcetateRewriter", "AcetateToolchain"])),
    usingSwiftSyntax(
        .executableTarget(
            name: "AcetateSwiftExecutable", dependencies: ["AcetateDriver"], path: "Sources/Porting/SwiftExecutable")),
    dropIn("os", over: ["AcetateBase"]),
    dropIn("simd", over: []),
    dropIn("Compression", over: ["CZStream"]),
    .target(
        name: "CoreImage", dependencies: ["UIKit", "_Testing_CoreImage"], path: "Sources/DropIns/CoreImage",
        swiftSettings: alwaysOptimized),
    module("Porting/Interposing", over: ["AcetateBase"]),
    module("Porting/XCTest", over: ["UIKit"]),
    module(
        "Porting/Simulator",
        over: [
            "AcetateInterposing", "AcetateTesting", "AcetateWindow", "AcetateXCTest", "CCookieStreams", "Compression",
            "CoreImage", "os", "simd",
        ]),
]

/// What the toolchain looks for when a file imports Testing beside one of these. Programs must not link Testing for it.
let testingOverlays: [Target] = ["CoreGraphics", "CoreImage", "UIKit"].map { name in
    .target(
        name: "_Testing_\(name)", path: "Sources/DropIns/Testing\(name)",
        swiftSettings: [.unsafeFlags(["-Xfrontend", "-disable-all-autolinking"])])
}

let systemLibraries: [Target] = [
    library("CExpat", pkgConfig: "expat", apt: "libexpat1-dev"),
    library("CZStream", apt: "zlib1g-dev"),
    library("CZip", pkgConfig: "libzip", apt: "libzip-dev"),
    .systemLibrary(
        name: "CCairo", path: "Tests/System/CCairo", pkgConfig: "cairo", providers: [.apt(["libcairo2-dev"])]),
    library("CCodecLayouts"),
    library("CCSV", apt: "libcsv-dev"),
    library("CCurlCalls"),
    library("CCookieStreams"),
    library("CPipes"),
    .target(name: "CSockets", path: "Sources/System/CSockets"),
    library("CLZ4", pkgConfig: "liblz4", apt: "liblz4-dev"),
    library("CWindowLayouts"),
    library("CDeflate", pkgConfig: "libdeflate", apt: "libdeflate-dev"),
    library("CGLib", pkgConfig: "glib-2.0", apt: "libglib2.0-dev"),
    library("CLittleCMS", pkgConfig: "lcms2", apt: "liblcms2-dev"),
    library("CPango", pkgConfig: "pangoft2", apt: "libpango1.0-dev"),
    library("CSPNG", pkgConfig: "spng", apt: "libspng-dev"),
    library("CTurboJPEG", pkgConfig: "libturbojpeg", apt: "libturbojpeg0-dev"),
    library("CWebP", pkgConfig: "libwebp", apt: "libwebp-dev"),
    // Only for users' own GL calls. The back end loads the library at run time.
    library("OpenGLES", apt: "libgles-dev"),
]

let tests: [Target] = [
    .target(
        name: "AcetateTestSupport", dependencies: ["AcetateGraphics"], path: "Tests/Support",
        swiftSettings: alwaysOptimized),
    .target(
        name: "ReferenceRenderer", dependencies: ["AcetateScene", "AcetateTestSupport"],
        path: "Tests/Rendering/ReferenceRenderer", swiftSettings: alwaysOptimized),
    suite(
        "Rendering/CompositorTests", over: ["AcetateGL", "AcetateTesting", "AcetateWire", "ReferenceRenderer"],
        exclude: ["__Snapshots__"]),
    .target(name: "CRealHeaders", path: "Tests/System/CRealHeaders"),
    suite("System/HeaderTests", over: ["AcetateWindow", "CRealHeaders", "CWindowLayouts"]),
    suite("Drawing/RasterTests", over: ["AcetateGraphics", "AcetateTestSupport"]),
    suite("Drawing/GraphicsTests", over: ["AcetateGraphics", "AcetateTestSupport"]),
    .target(
        name: "CairoComparison", dependencies: ["AcetateTestSupport", "CCairo"], path: "Tests/Drawing/CairoComparison"),
    suite("Drawing/DrawingTests", over: ["CairoComparison"]),
    suite("Drawing/TextTests", over: ["AcetateText", "AcetateTestSupport"]),
    .executableTarget(
        name: "DrawingBenchmark", dependencies: ["AcetateText", "CairoComparison"], path: "Benchmarks/Drawing"),
    .executableTarget(
        name: "LayersBenchmark", dependencies: ["AcetateLayers"], path: "Benchmarks/Layers",
        swiftSettings: alwaysOptimized),
    suite("Images/CodecsTests", over: ["AcetateCodecs", "AcetateTestSupport"]),
    suite("Layers/DisplayTests", over: ["AcetateLayers", "AcetateTestSupport"]),
    suite("Images/ImagePipelineTests", over: ["AcetateImageLoading", "AcetateTestSupport"]),
    .executableTarget(name: "FramesBenchmark", dependencies: ["Acetate"], path: "Benchmarks/Frames"),
    .executableTarget(
        name: "AcetateDemo", dependencies: ["AcetateRendering"], path: "Examples/Demo", exclude: ["Orrery.caml"]),
    .executableTarget(name: "CubeExample", dependencies: ["Acetate", "OpenGLES"], path: "Examples/Cube"),
    suite("Layers/GLTests", over: ["Acetate", "AcetateTestSupport", "OpenGLES"]),
    .executableTarget(name: "ImageBenchmarks", dependencies: ["AcetateImagePipeline"], path: "Benchmarks/Images"),
    .testTarget(name: "DropInTests", dependencies: ["UIKit", "AcetateTestSupport"], path: "Tests/DropIns/DropInTests"),
    .testTarget(
        name: "DropInSwift5Tests", dependencies: ["UIKit"], path: "Tests/DropIns/DropInSwift5Tests",
        swiftSettings: [.swiftLanguageMode(.v5)]),
    suite("Rendering/SceneTests", over: ["AcetateScene", "AcetateTestSupport"]),
    suite("Layers/LayersTests", over: ["AcetateLayers", "AcetateTestSupport"]),
    suite(
        "Views/SolverTests", over: ["AcetateSolver", "AcetateTestSupport"], exclude: ["kiwi.json", "record-kiwi.py"]),
    suite("Views/ViewsTests", over: ["AcetateControllers", "AcetateTestSupport"]),
    .testTarget(
        name: "DynamicInitializerTests", dependencies: ["AcetateLists", "AcetateTestSupport"],
        path: "Tests/Views/DynamicInitializerTests", swiftSettings: alwaysOptimized),
    suite("Views/DemosTests", over: ["AcetateDemos", "AcetateTestSupport"]),
    suite("Views/WindowTests", over: ["Acetate", "AcetateExecutable", "AcetateTestSupport", "CancelledWindow"]),
    .executableTarget(name: "CancelledWindow", dependencies: ["AcetateWindow"], path: "Tests/Views/CancelledWindow"),
    .executableTarget(
        name: "ViewsBenchmark", dependencies: ["AcetateDemos", "AcetateServer"], path: "Benchmarks/Views"),
    .target(
        name: "PostcardFeed", dependencies: ["UIKit"], path: "Examples/Postcards/Sources/PostcardFeed",
        swiftSettings: [.swiftLanguageMode(.v5)]),
    .executableTarget(name: "ScreensBenchmark", dependencies: ["PostcardFeed"], path: "Benchmarks/Screens"),
    suite("Views/PostcardsTests", over: ["AcetateSwiftExecutable", "AcetateTestSupport"]),
    suite("Tools/ExportTests", over: ["AcetateExport", "AcetateTestSupport"]),
    .executableTarget(name: "ExportBenchmark", dependencies: ["Acetate"], path: "Benchmarks/Export"),
    suite(
        "Documents/DocumentsTests", over: ["Acetate", "AcetateTesting", "AcetateTestSupport", "CZip"],
        exclude: ["Lottie/Features", "Lottie/__Snapshots__"]),
    suite("Tools/InstrumentsTests", over: ["Acetate", "AcetateTesting", "AcetateTestSupport"]),
    suite("Tools/OptimizerTests", over: ["AcetateOptimizer", "AcetateTestSupport"]),
    suite("Documents/OddInputTests", over: ["Acetate", "AcetateTestSupport"]),
    .executableTarget(name: "LimitsBenchmark", dependencies: ["Acetate", "CZip"], path: "Benchmarks/Limits"),
    .testTarget(
        name: "DocumentationTests",
        dependencies: ["Acetate", "AcetateRendering", "AcetateTesting", "AcetateTestSupport", "OpenGLES", "UIKit"],
        path: "Tests/Documentation"),
    suite(
        "Tools/ServerTests",
        over: ["AcetateDemos", "AcetateExecutable", "AcetateRecordings", "AcetateServer", "AcetateTestSupport"],
        exclude: ["Kept"]),
    usingSwiftSyntax(suite("Porting/PortingTests", over: ["AcetateDriver", "Compression", "CoreImage", "os", "simd"])),
    suite("Tools/CommandTests", over: ["AcetateCommand", "AcetateExecutable", "AcetateTestSupport"]),
]

let package: Package = Package(
    name: "Acetate",
    products: [
        .library(name: "Acetate", targets: ["Acetate"]),
        .library(name: "AcetateRendering", targets: ["AcetateRendering"]),
        .library(name: "OpenGLES", targets: ["OpenGLES"]),
        .library(name: "AcetateTesting", targets: ["AcetateTesting"]),
        .executable(name: "acetate", targets: ["AcetateExecutable"]),
        .executable(name: "acetate-swift", targets: ["AcetateSwiftExecutable"]),
        .library(name: "AcetateSDK", type: .dynamic, targets: ["AcetateSimulator"]),
    ] + dropIns.map { .library(name: $0.name, targets: [$0.name]) },
    targets: processorKernels + processorVideoKernels + modules + dropIns + porting + testingOverlays + systemLibraries
        + tests,
    swiftLanguageModes: [.v6]
)

// Only Tests/Fuzzing/run sets this, to the path of libFuzzer.
if let libFuzzer = Context.environment["ACETATE_FUZZ_RUNTIME"] {
    let fuzzed: [String] = [
        "AcetateChannels", "AcetateCodecs", "AcetateDocuments", "AcetateRecordings", "AcetateServer", "AcetateWire",
    ]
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

// Most of a build is spent optimising. For a first picture it pays only in the modules that touch each pixel.
if Context.environment["ACETATE_QUICK_BUILD"] == "1" {
    let pixelModules: [String] = ["AcetateBase", "AcetateGraphics", "AcetatePlan"]
    for target in modules where target.name.hasPrefix("Acetate") && !target.name.contains("Kernel") {
        if pixelModules.contains(target.name) { continue }
        target.swiftSettings = [.unsafeFlags(wholeModule)]
    }
}

// Each use of a node then checks that it is alive, and each frame that the scene is sound.
if Context.environment["ACETATE_CHECKS"] == "1" {
    for target in modules where target.name == "AcetateCompositor" {
        target.swiftSettings = (target.swiftSettings ?? []) + [.define("ACETATE_CHECKS")]
    }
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
    let programs: [String: String] = [
        "acetate": "AcetateExecutable", "acetate-swift": "AcetateSwiftExecutable", "AcetateSDK": "AcetateSimulator",
    ]
    package.products.removeAll { !kept.contains(programs[$0.name] ?? "") }
}
