import Foundation

/// A size in whole pixels.
public struct ImageSize: Hashable, Sendable, CustomStringConvertible {
    /// Pixels across.
    public var width: Int
    /// Pixels down.
    public var height: Int

    /// Makes a size.
    public init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    /// Such as `640×480`.
    public var description: String { "\(width)×\(height)" }

    package var transposed: ImageSize { ImageSize(width: height, height: width) }
}

/// How far to shrink an image as it is decoded. Proportions are kept, and nothing is ever enlarged.
public enum ImageScaling: Hashable, Sendable {
    /// Every pixel.
    case original
    /// The largest size that fits inside this many pixels.
    case fit(width: Int, height: Int)
    /// The smallest size that covers this many pixels.
    case fill(width: Int, height: Int)

    /// Neither side longer than `side` pixels.
    public static func fit(_ side: Int) -> ImageScaling { .fit(width: side, height: side) }

    /// What becomes of an image of `size`.
    public func applied(to size: ImageSize) -> ImageSize {
        let width: Double = Double(max(size.width, 1))
        let height: Double = Double(max(size.height, 1))
        let factor: Double =
            switch self {
            case .original: 1
            case .fit(let across, let down): min(Double(across) / width, Double(down) / height)
            case .fill(let across, let down): max(Double(across) / width, Double(down) / height)
            }
        guard factor < 1 else { return size }
        return ImageSize(
            width: Int(max((width * factor).rounded(), 1)), height: Int(max((height * factor).rounded(), 1)))
    }
}

extension Bitmap {
    package var imageSize: ImageSize { ImageSize(width: width, height: height) }

    /// Transparent pixels, or an error that says why there can be none.
    package static func blank(_ size: ImageSize) throws -> Bitmap {
        if let bitmap = Bitmap(width: size.width, height: size.height) { return bitmap }
        guard size.width > 0, size.height > 0 else { throw ImageError(.damaged, "its size is \(size)") }
        throw ImageError(.tooLarge, "there is no room for \(size) pixels; a side can have at most \(largestSide)")
    }

    /// The pixels as bytes, for a library to read or fill.
    package var rawBytes: UnsafeMutablePointer<UInt8> {
        UnsafeMutableRawPointer(surface.start).assumingMemoryBound(to: UInt8.self)
    }
}
