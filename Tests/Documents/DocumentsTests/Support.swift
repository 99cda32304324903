import Acetate
import AcetateTestSupport
import CZip
import Testing

enum Color {
    static let red: Pixel = 0xFFFF_0000
    static let green: Pixel = 0xFF00_FF00
    static let blue: Pixel = 0xFF00_00FF
}

/// A whole file around a root of 10 × 10 points.
func caml(_ body: String, root: String = "", bounds: String = "0 0 10 10") -> String {
    """
    <?xml version="1.0" encoding="UTF-8"?>
    <caml xmlns="http://www.apple.com/CoreAnimation/1.0">
    <CALayer bounds="\(bounds)" \(root)>
    \(body)
    </CALayer>
    </caml>
    """
}

func png(_ color: Pixel, side: Int = 2) throws -> Data {
    let bitmap: Bitmap = try #require(Bitmap(width: side, height: side))
    bitmap.pixels.update(repeating: color)
    return try CGImage(bitmap: bitmap).encoded(as: .png)
}

/// The error's description, or the empty string if there is none.
func failure(_ body: () throws -> Any) -> String {
    do {
        _ = try body()
        return ""
    } catch {
        return "\(error)"
    }
}

extension String {
    var data: Data { Data(utf8) }
}

extension Document {
    convenience init(_ text: String, limits: DocumentLimits = DocumentLimits()) throws {
        try self.init(data: text.data, name: "test.caml", limits: limits)
    }

    subscript(name: String) -> CALayer {
        get throws { try #require(layer(named: name)) }
    }
}

extension Bitmap {
    var copyOfPixels: [Pixel] { withExtendedLifetime(self) { Array(pixels) } }
}

extension Stage {
    func bitmap(at time: Double = 0) throws -> Bitmap { try image(at: time).requiredBitmap() }

    func pixel(_ x: Int, _ y: Int, at time: Double = 0) throws -> Pixel {
        let bitmap: Bitmap = try bitmap(at: time)
        return bitmap[x, y]
    }
}

extension ScratchFolder {
    func write(_ files: [String: Data]) throws {
        for (path, data) in files {
            try FileManager.default.createDirectory(
                at: self[path].deletingLastPathComponent(), withIntermediateDirectories: true)
            try data.write(to: self[path])
        }
    }
}

/// A deflated zip archive, made by libzip.
func zipped(_ files: [String: Data]) throws -> Data {
    let scratch: ScratchFolder = try ScratchFolder()
    let archive: OpaquePointer = try #require(zip_open(scratch["zip"].path, ZIP_CREATE, nil))
    for (index, (path, data)) in files.sorted(by: { $0.key < $1.key }).enumerated() {
        try data.write(to: scratch["\(index)"])
        let source: OpaquePointer = try #require(zip_source_file(archive, scratch["\(index)"].path, 0, 0))
        zip_file_add(archive, path, source, 0)
    }
    try #require(zip_close(archive) == 0)
    return try Data(contentsOf: scratch["zip"])
}
