import Acetate
import CZip

/// A document that can be made at any size.
struct Workload {
    typealias Files = [String: Data]

    let name: String
    let size: Int
    let files: (Int) throws -> Files

    /// Zips the document, and has another process read it and draw three frames.
    func cost(size: Int, times: Int = 3) throws -> Cost {
        let url: URL = FileManager.default.temporaryDirectory.appending(path: "acetate-\(getpid()).zip")
        defer { try? FileManager.default.removeItem(at: url) }
        let entries: [String: NSData] = try files(size).mapValues(NSData.init(data:))
        try withExtendedLifetime(entries) {
            guard let archive = zip_open(url.path, ZIP_CREATE | ZIP_TRUNCATE, nil) else {
                throw CocoaError(.fileWriteUnknown)
            }
            for (name, data) in entries {
                guard let source = zip_source_buffer(archive, data.bytes, UInt64(data.length), 0) else {
                    throw CocoaError(.fileWriteUnknown)
                }
                let index: Int64 = zip_file_add(archive, name, source, 0)
                zip_set_file_compression(archive, UInt64(max(index, 0)), ZIP_CM_DEFLATE, 1)
            }
            guard zip_close(archive) == 0 else { throw CocoaError(.fileWriteUnknown) }
        }
        return try Cost(running: ["file", url.path], times: times)
    }
}

extension Workload {
    /// Each at a size that a heavy real document has.
    static var scalable: [Workload] {
        [
            Workload(name: "layers", size: 20_000, files: layers),
            Workload(name: "levels of layers", size: 50, files: nested),
            Workload(name: "replicated layers", size: 40_000) { replicators(counts: [100, $0 / 100]) },
            Workload(name: "particles", size: 50_000, files: particles),
            Workload(name: "path segments", size: 50_000, files: path),
            Workload(name: "image pixels", size: 4_000_000, files: image),
            Workload(name: "output pixels", size: 3_000_000) { document([box(0)], side: Int(Double($0).squareRoot())) },
            Workload(name: "blurred layers", size: 20, files: blurs),
            Workload(name: "assets, named in another letter case", size: 1_000, files: assets),
            Workload(name: "bytes of keyframes", size: 1_000_000, files: keyframes),
            Workload(name: "bytes in one attribute", size: 10_000_000) {
                document([box(0, #"name="\#(String(repeating: "a", count: $0))""#)])
            },
            Workload(name: "animations on one layer", size: 1_000, files: animations),
            Workload(name: "layers that a state changes", size: 2_000, files: state),
            Workload(name: "characters of text", size: 5_000, files: text),
        ]
    }

    /// Each past a default limit.
    static var excessive: [Workload] {
        [
            Workload(name: "bytes in a file", size: (1 << 30) + 1) { ["main.caml": Data(count: $0)] },
            Workload(name: "entries", size: 100_001) {
                Files(uniqueKeysWithValues: (0..<$0).map { ("\($0)", Data()) })
            },
            Workload(name: "levels of layers", size: 100_000, files: nested),
            Workload(name: "layers", size: 3_000_000) { document(Array(repeating: "<CALayer/>", count: $0)) },
            Workload(name: "replicated layers", size: 1_000_000_000) { _ in replicators(counts: [1_000, 1_000, 1_000])
            },
            Workload(name: "particles", size: 1_000_000_000, files: particles),
            Workload(name: "path segments", size: 11_000_000) {
                document([#"<CAShapeLayer path="\#(String(repeating: "0 0 l ", count: $0))"/>"#])
            },
            Workload(name: "text layers of 20,000 points a side", size: 100) {
                document(Array(repeating: #"<CATextLayer bounds="0 0 2e4 2e4" string="a"/>"#, count: $0))
            },
            Workload(name: "output pixels a side", size: 30_000) { document([], side: $0) },
            Workload(name: "rasterised layers of 10,000 pixels a side", size: 20) { count in
                document((0..<count).map { box($0, side: 500, #"shouldRasterize="1" rasterizationScale="20""#) })
            },
        ]
    }

    private static func document(_ layers: [String], side: Int = 500, extra: String = "") -> Files {
        let root: String = #"<CALayer bounds="0 0 \#(side) \#(side)" backgroundColor="1 1 1">"#
        return [
            "main.caml": Data("<caml>\(root)<sublayers>\(layers.joined())</sublayers>\(extra)</CALayer></caml>".utf8)
        ]
    }

    private static func box(_ index: Int, side: Int = 8, _ attributes: String = "", _ body: String = "") -> String {
        """
        <CALayer id="\(index)" bounds="0 0 \(side) \(side)" position="\(index * 7 % 500) \(index * 13 % 499)" \
        backgroundColor="0 0 1 0.5" \(attributes)>\(body)</CALayer>
        """
    }

    private static func png(side: Int) throws -> Data {
        guard let bitmap = Bitmap(width: side, height: side) else { throw CocoaError(.fileWriteUnknown) }
        bitmap.pixels.update(repeating: 0x8000_0080)
        return try CGImage(bitmap: bitmap).encoded(as: .png)
    }

    private static func layers(_ count: Int) -> Files { document((0..<count).map { box($0) }) }

    private static func nested(_ depth: Int) -> Files {
        let opening: String = #"<CALayer bounds="0 0 99 99" position="50 50" backgroundColor="1 0 0" opacity="0.99">"#
        return document([
            String(repeating: opening + "<sublayers>", count: depth),
            String(repeating: "</sublayers></CALayer>", count: depth),
        ])
    }

    private static func replicators(counts: [Int]) -> Files {
        let tree: String = counts.enumerated().reduce(box(0)) { inner, level in
            let step: Double = 500 / Double(level.element)
            return """
                <CAReplicatorLayer instanceCount="\(level.element)" \
                instanceTransform="translate(\(level.offset == 0 ? "\(step), 0" : "0, \(step)"), 0)">\
                <sublayers>\(inner)</sublayers></CAReplicatorLayer>
                """
        }
        return document([tree])
    }

    private static func particles(_ count: Int) throws -> Files {
        let emitter: String = """
            <CAEmitterLayer emitterPosition="250 250"><emitterCells>\
            <CAEmitterCell birthRate="\(count)" lifetime="1" velocity="250" emissionRange="7">\
            <contents type="CGImage" src="a.png"/></CAEmitterCell></emitterCells></CAEmitterLayer>
            """
        return document([emitter]).merging(["a.png": try png(side: 4)]) { $1 }
    }

    private static func path(_ count: Int) -> Files {
        let spiral: [String] = (0..<count).map { index in
            let angle: Double = Double(index) / 100
            let radius: Double = 240 * Double(index) / Double(count)
            return "\(Float(250 + radius * cos(angle))) \(Float(250 + radius * sin(angle))) l "
        }
        return document([#"<CAShapeLayer strokeColor="1 0 0" path="250 250 m \#(spiral.joined())"/>"#])
    }

    private static func image(_ pixels: Int) throws -> Files {
        document([box(0, side: 500, "", #"<contents type="CGImage" src="a.png"/>"#)])
            .merging(["a.png": try png(side: Int(Double(pixels).squareRoot()))]) { $1 }
    }

    private static func blurs(_ count: Int) -> Files {
        let blur: String = #"<filters><CAFilter filter="gaussianBlur" inputRadius="4"/></filters>"#
        return document((0..<count).map { box($0, side: 1_000, "", blur) })
    }

    private static func assets(_ count: Int) throws -> Files {
        var files: Files = document((0..<count).map { box($0, "", #"<contents type="CGImage" src="A\#($0).PNG"/>"#) })
        let picture: Data = try png(side: 8)
        for index in 0..<count { files["a\(index).png"] = picture }
        return files
    }

    private static func keyframes(_ bytes: Int) -> Files {
        let values: String = (0..<bytes / 20).map { #"<real value="\#(100 + $0 % 400)"/> "# }.joined()
        let animation: String = """
            <animations><a type="CAKeyframeAnimation" keyPath="position.x" duration="9"><values>\(values)</values></a></animations>
            """
        return document([box(0, "", animation)])
    }

    private static func animations(_ count: Int) -> Files {
        let entries: [String] = (0..<count).map {
            """
            <a\($0) type="CABasicAnimation" keyPath="position.x" duration="9" additive="1"><toValue type="real" value="1"/></a\($0)>
            """
        }
        return document([box(0, "", "<animations>\(entries.joined())</animations>")])
    }

    private static func state(_ count: Int) -> Files {
        let changes: [String] = (0..<count).map {
            #"<LKStateSetValue targetId="\#($0)" keyPath="opacity"><value type="real" value="0.5"/></LKStateSetValue>"#
        }
        return document(
            (0..<count).map { box($0) },
            extra: #"<states><LKState name="Locked"><elements>\#(changes.joined())</elements></LKState></states>"#)
    }

    private static func text(_ count: Int) -> Files {
        let words: String = String(repeating: "a few more", count: count / 10)
        return document([
            #"<CATextLayer bounds="0 0 500 500" position="250 250" fontSize="2" wrapped="1" string="\#(words)"/>"#
        ])
    }
}
