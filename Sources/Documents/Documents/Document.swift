import AcetateCodecs
import AcetateLayers

/// A document as layers. It is Lottie (`.json`, `.lottie` or `.tgs`) or CAML: a `.ca` bundle, a bare `.caml`, a `.caar`,
/// or a wallpaper, zipped or not.
///
///     let document = try Document(contentsOf: URL(filePath: "Waves.tendies"))
///     let image = try document.makeStage(scale: 2).image(at: 1.5)
///
/// Like its layers, a document is not thread-safe. Separate documents are independent.
public final class Document {
    /// Shows the whole document the right way up, in a stage or under any layer whose y points down.
    public let layer: CALayer = CALayer()
    /// What was passed over while reading, such as a missing image or a feature that is not drawn.
    public let warnings: [String]
    /// Whether the document is an iOS wallpaper, whose trees each fill the screen, over black.
    public let isWallpaper: Bool
    /// The seconds after which the animations repeat, or have all ended; nil if nothing moves or nothing repeats.
    public let loopDuration: Double?
    /// Whether something moves for ever.
    public let isEndless: Bool
    /// The name last given to `setState(_:animated:)`. A document that has a locked state starts in it.
    public internal(set) var state: String?

    /// A Lottie animation's own rate; nil for CAML, which has none.
    public var framesPerSecond: Double? { lottie?.framesPerSecond }
    /// A Lottie animation's named stretches, in the file's order.
    public var markers: [DocumentMarker] { lottie?.markers ?? [] }
    /// The animations in a dotLottie archive, any of which `init(contentsOf:animation:limits:)` reads.
    public var animationIDs: [String] { lottie?.animationIDs ?? [] }

    /// The wallpapers in the file, as the paths of their folders. `init(contentsOf:wallpaper:limits:)` reads any of them.
    /// It is empty unless a `Wallpaper.plist` describes them.
    public let wallpaperNames: [String]

    /// What a template can replace beyond the properties of named layers.
    package var fields: [DocumentField] { lottie?.fields ?? [] }
    /// The files that were read, which no output may replace.
    package let inputFiles: InputFiles
    /// The memory of all its images, those of every state and frame included, and of its text.
    package let decodedBytes: Int

    let name: String
    let machines: [StateMachine]
    var currentAppearance: DocumentAppearance = .light
    weak var stage: Stage?
    private(set) var hasMadeStage: Bool = false
    let trees: [DocumentTree]
    /// The folder on disk that the first tree came from.
    let bundlePath: String?
    let library: AssetLibrary
    /// For a wallpaper, which one it is and the files that it came among.
    let origin: (choice: DocumentChoice, files: () throws -> DocumentFiles)?
    private let lottie: LottieAnimation?

    /// Reads a file or a folder, whose kind is told from its contents. Images are decoded before this returns.
    ///
    /// - Throws: `DocumentError`, or `CancellationError` soon after the current task is cancelled.
    public convenience init(contentsOf url: URL, limits: DocumentLimits = DocumentLimits()) throws {
        try self.init(contentsOf: url, animation: nil, limits: limits)
    }

    /// Reads the animation with the given ID from a dotLottie archive. Nil stands for the one that it starts with.
    public convenience init(contentsOf url: URL, animation: String?, limits: DocumentLimits = DocumentLimits()) throws {
        try self.init(contentsOf: url, choice: DocumentChoice(animation: animation), limits: limits)
    }

    /// Reads one of the wallpapers in a file that holds several, by its place in `wallpaperNames`, from 0.
    public convenience init(contentsOf url: URL, wallpaper: Int, limits: DocumentLimits = DocumentLimits()) throws {
        try self.init(contentsOf: url, choice: DocumentChoice(wallpaper: wallpaper), limits: limits)
    }

    package convenience init(contentsOf url: URL, choice: DocumentChoice, limits: DocumentLimits) throws {
        let limits: DocumentLimits = limits.watching(url.relativePath)
        let container: Container = try limits.watch.waiting { try Container(url, choice: choice, limits: limits) }
        try self.init(container, name: url.relativePath, limits: limits)
    }

    /// Reads any kind of document but a folder from memory. Messages call it `name`.
    public convenience init(data: Data, name: String = "document", limits: DocumentLimits = DocumentLimits()) throws {
        try self.init(data: data, name: name, animation: nil, limits: limits)
    }

    /// As `init(contentsOf:animation:limits:)`, from memory.
    public convenience init(
        data: Data, name: String = "document", animation: String?, limits: DocumentLimits = DocumentLimits()
    ) throws {
        let limits: DocumentLimits = limits.watching(name)
        let file: LoadedFile = LoadedFile(name: name, data: data)
        let container: Container = try limits.watch.waiting {
            try Container(file, choice: DocumentChoice(animation: animation), limits: limits)
        }
        try self.init(container, name: name, limits: limits)
    }

    init(
        _ container: Container, name: String, limits: DocumentLimits, sharing images: SharedImages? = nil,
        layerObserver: ((CALayer, CAMLBundle, Element) -> Void)? = nil
    ) throws {
        if let number = container.choice.wallpaper, number != 0, container.wallpapers.isEmpty {
            throw DocumentError(name, "has no wallpaper \(number &+ 1): it holds only one document")
        }
        if let animation = container.choice.animation, container.lottie?.animationIDs.contains(animation) != true {
            throw DocumentError(name, "has no animation '\(animation)': only a dotLottie archive holds several")
        }
        let warnings: Warnings = Warnings()
        for warning in container.warnings { warnings.add(warning) }
        let reader: CAMLReader = CAMLReader(limits: limits, warnings: warnings, sharing: images)
        reader.layerObserver = layerObserver
        lottie = try container.lottie.map { try LottieAnimation($0, library: reader.library, warnings: warnings) }
        trees =
            try lottie.map { [DocumentTree(root: $0.root)] }
            ?? container.bundles.map { bundle in
                DocumentTree(
                    root: try reader.rootLayer(of: bundle), of: bundle, isWallpaper: container.isWallpaper,
                    warnings: warnings)
            }
        try reader.library.decode(document: name, textPixels: reader.textPixels)
        self.name = name
        self.warnings = warnings.messages
        isWallpaper = container.isWallpaper
        wallpaperNames = container.wallpapers.map { $0.isEmpty ? name : $0.joined(separator: "/") }
        origin = container.allFiles.map { (container.choice, $0) }
        decodedBytes = 4 * reader.textPixels + reader.library.assets.reduce(0) { $0 + ($1.image?.decodedBytes ?? 0) }
        machines = reader.machines
        library = reader.library
        inputFiles = container.inputFiles
        bundlePath = container.bundlePath
        for tree in trees { tree.root.remember(inputFiles) }

        layer.sublayers = trees.map(\.holder)
        layer.isGeometryFlipped = true
        layer.masksToBounds = true
        layer.backgroundColor = isWallpaper ? .black : nil
        for machine in machines {
            try machine.enter(machine.state(answering: Self.lockedState), animated: false, between: limits.watch.check)
        }
        state = machines.lazy.compactMap { $0.state(answering: Self.lockedState)?.name }.first
        if let lottie {
            loopDuration = lottie.duration
            isEndless = !lottie.isStill
        } else {
            let loop: LoopLength = try LoopLength(of: layer, watch: limits.watch)
            loopDuration = loop.seconds
            isEndless = loop.isEndless
        }
        size = isWallpaper ? trees.first(where: \.isScreenShaped)?.size ?? DocumentTree.phoneSize : trees[0].size
    }

    private static let lockedState: String = "Locked"
    /// The shapes of all iPhones without a home button differ by less than this.
    private static let leastNotedCrop: Double = 0.02

    /// In points. Setting it makes a wallpaper fill the new size, and any other document fit inside it.
    public var size: CGSize {
        get { layer.bounds.size }
        set {
            change {
                layer.frame = CGRect(origin: layer.frame.origin, size: newValue)
                for tree in trees { tree.fit(to: newValue) }
            }
        }
    }

    /// The root layers as the files have them, from back to front. Their parents' y points up.
    public var rootLayers: [CALayer] { trees.map(\.root) }

    /// The files that the document refers to.
    public var assets: [DocumentAsset] { library.assets }

    package var flipBooks: [FlipBook] { library.flipBooks }

    /// The asset that `image` came from, if it is one of this document's.
    public func asset(of image: CGImage) -> DocumentAsset? { library.asset(of: image) }

    /// The first layer called `name`, taking parents before their sublayers.
    public func layer(named name: String) -> CALayer? {
        var found: CALayer?
        layer.forEachLayer { layer, _ in if found == nil, layer.name == name { found = layer } }
        return found
    }

    /// A stage of the document's size with a manual clock at zero, where the document's animations begin.
    public func makeStage(scale: CGFloat = 1, options: Stage.Options = Stage.Options()) throws -> Stage {
        try makeStage(scale: scale, options: options) { _ in }
    }

    /// - Parameter prepare: Is called before the first commit.
    package func makeStage(scale: CGFloat, options: Stage.Options, prepare: (Stage) -> Void) throws -> Stage {
        change { layer.isGeometryFlipped = !options.isYUp }
        // States and animations can make text larger than it was written.
        var options: Stage.Options = options
        options.drawnPixelLimit = min(options.drawnPixelLimit ?? .max, library.limits.imagePixels - library.imagePixels)
        let stage: Stage = try Stage(root: layer, size: size, scale: scale, options: options)
        self.stage = stage
        hasMadeStage = true
        prepare(stage)
        stage.advance(to: 0)
        return stage
    }

    /// Says how much of a wallpaper's design a screen of another shape cuts off; nil if that is next to nothing.
    package func croppingWarning(on device: Device) -> String? {
        guard isWallpaper, let design = trees.first(where: \.isScreenShaped)?.size else { return nil }
        let ratio: Double = (device.size.width / device.size.height) / (design.width / design.height)
        let lost: Double = 1 - min(ratio, 1 / ratio)
        guard lost >= Self.leastNotedCrop else { return nil }
        let size: String = String(format: "%g × %g", design.width.native, design.height.native)
        return "the screen of \(device) crops the design, which is \(size): "
            + "\(Int((100 * lost).rounded()))% of its \(ratio > 1 ? "height" : "width") is cut off"
    }

    /// What the first tree would be scaled by if it were a wallpaper's.
    package func scale(filling screen: CGSize) -> CGFloat { trees[0].scale(filling: screen) }

    /// Changes layers without implicit animations, and in the document's stage if it has made one.
    func change(_ body: () -> Void) {
        func quietly() {
            CATransaction.begin()
            CATransaction.setDisableActions(true)
            body()
            CATransaction.commit()
        }
        if let stage { stage.perform(quietly) } else { quietly() }
    }
}
