import AcetateCodecs
import AcetateOptimizer
import AcetateTestSupport
import Testing

extension Device {
    /// As large as the documents of these tests, so that a point is a pixel.
    static let small: Device = Device(name: "small", size: CGSize(width: 100, height: 200), scale: 1)
}

/// A folder in which a document is written, optimised and read again.
struct Workshop {
    let scratch: ScratchFolder

    init(_ files: [String: Data] = [:]) throws {
        scratch = try ScratchFolder()
        try write(files)
    }

    /// The bundle `In.ca`, of 100 × 200 points.
    init(_ sublayers: String, root: String = "", assets: [String: Data] = [:]) throws {
        try self.init(["In.ca/main.caml": caml(sublayers, root: root)])
        try write(Dictionary(uniqueKeysWithValues: assets.map { ("In.ca/assets/\($0)", $1) }))
    }

    func write(_ files: [String: Data]) throws {
        for (path, data) in files {
            try FileManager.default.createDirectory(
                at: scratch[path].deletingLastPathComponent(), withIntermediateDirectories: true)
            try data.write(to: scratch[path])
        }
    }

    @discardableResult func optimize(_ input: String = "In.ca", to output: String = "Out.ca", memory: Int? = nil) throws
        -> Optimization
    {
        let budget: Budget? = memory.map { Budget([.memory: Double($0)]) }
        let optimization: Optimization = try Optimizer(device: .small, budget: budget).optimize(
            contentsOf: scratch[input])
        try optimization.write(to: scratch[output])
        return optimization
    }

    func document(_ name: String = "Out.ca") throws -> Document { try Document(contentsOf: scratch[name]) }

    func text(_ path: String) throws -> String { try String(contentsOf: scratch[path], encoding: .utf8) }

    /// Width and height, from the narrowest.
    func imageSizes(in name: String = "Out.ca") throws -> [[Int]] {
        try document(name).assets.compactMap(\.image).map { [$0.width, $0.height] }.sorted { $0[0] < $1[0] }
    }

    /// The mean of the worst of some frames, which are drawn without the optimiser's help.
    func difference(
        _ names: [String] = ["In.ca", "Out.ca"], at times: [Double] = [0.37], changingTo state: String? = nil
    ) throws -> Double {
        let documents: [Document] = try names.map(document)
        let stages: [Stage] = try documents.map { try $0.makeStage() }
        if let state { for document in documents { try document.setState(state, at: 0) } }
        defer { withExtendedLifetime(documents) {} }
        return try times.reduce(0) { worst, time in
            let frames: [Bitmap] = try stages.map { try $0.image(at: time).requiredBitmap() }
            return max(worst, PixelDifference(frames[0], frames[1]).mean)
        }
    }
}

extension Optimization {
    var kinds: [Change.Kind] { changes.map(\.kind) }
}

func caml(_ sublayers: String, root: String = "") -> Data {
    Data(
        """
        <caml xmlns="http://www.apple.com/CoreAnimation/1.0"><CALayer bounds="0 0 100 200" position="50 100" backgroundColor="0 0 0">
        <sublayers>\(sublayers)</sublayers>\(root)</CALayer></caml>
        """.utf8)
}

/// A square layer that shows an asset.
func layer(
    _ image: String, side: Int = 50, at position: String = "50 100", _ attributes: String = "", body: String = ""
) -> String {
    """
    <CALayer bounds="0 0 \(side) \(side)" position="\(position)" \(attributes)><contents type="CGImage" src="assets/\(image)"/>\(body)</CALayer>
    """
}

func loop(_ keyPath: String, _ values: String, seconds: Double, _ attributes: String = "", body: String = "") -> String
{
    """
    <animations><animation type="CAKeyframeAnimation" keyPath="\(keyPath)" beginTime="1e-100" duration="\(seconds)" repeatCount="inf" \(attributes)>
    <values>\(values)</values>\(body)</animation></animations>
    """
}

func reals(_ numbers: Double...) -> String { numbers.map { #"<real value="\#($0)"/>"# }.joined() }

func flipBook(of names: [String], seconds: Double) -> String {
    let frames: String = names.map { #"<CGImage src="assets/\#($0)"/>"# }.joined()
    return loop("contents", frames, seconds: seconds, #"calculationMode="discrete""#)
}

/// Smooth colour, which shrinks without a trace.
func smooth(_ side: Int, blue: UInt8 = 60, as format: ImageFormat = .png) throws -> Data {
    try CGImage(bitmap: .gradient(width: side, height: side, blue: blue)).encoded(as: format)
}

func png(_ side: Int, _ color: (Int, Int) -> Pixel) throws -> Data {
    let bitmap: Bitmap = try #require(Bitmap(width: side, height: side))
    for y in 0..<side { for x in 0..<side { bitmap.surface[x, y] = color(x, y) } }
    return try CGImage(bitmap: bitmap).encoded(as: .png)
}

/// The files of a wallpaper in `folder`, whose background is the tree `sublayers` with the asset `a.png`.
func wallpaper(in folder: String, _ sublayers: String, image: Data) -> [String: Data] {
    let list: String = """
        <plist version="1.0"><dict><key>identifier</key><integer>4711</integer><key>assets</key><dict><key>lockAndHome</key><dict>
        <key>default</key><dict><key>backgroundAnimationFileName</key><string>Back.ca</string></dict></dict></dict></dict></plist>
        """
    let home: String = "\(folder)/versions/1/contents/W.wallpaper"
    return [
        "\(folder)/unknown.bin": Data([1, 2, 3]), "\(home)/Wallpaper.plist": Data(list.utf8),
        "\(home)/Back.ca/main.caml": caml(sublayers), "\(home)/Back.ca/assets/a.png": image,
    ]
}
