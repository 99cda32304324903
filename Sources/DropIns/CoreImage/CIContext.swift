/// A setting of a context. None has any effect: colours are never converted.
public enum CIContextOption: Sendable {
    case workingColorSpace, outputColorSpace, useSoftwareRenderer
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// How a context writes pixels.
public enum CIFormat: Sendable {
    /// The red channel, as a `Float16` or as a `Float`.
    case Rh, Rf
    /// All four, as bytes or as `Float`s.
    case RGBA8, RGBAf
}

/// Writes images to memory.
open class CIContext: ObjCObject {
    /// A context. The options have no effect.
    public init(options: [CIContextOption: Any]? = nil) {}

    /// Writes the part of `image` that lies in `bounds`, by rows from the top.
    open func render(
        _ image: CIImage, toBitmap data: UnsafeMutableRawPointer, rowBytes: Int, bounds: CGRect, format: CIFormat,
        colorSpace: CGColorSpace?
    ) {
        let area: CGRect = bounds.integral.intersection(image.extent)
        guard !area.isEmpty else { return }
        for row in 0..<Int(area.height) {
            let first: Int = (Int(image.extent.height - area.maxY) + row) * image.width + Int(area.minX)
            let start: UnsafeMutableRawPointer = data + (Int(bounds.integral.maxY - area.maxY) + row) * rowBytes
            func write<Value: BitwiseCopyable>(_ convert: (SIMD4<Float>) -> Value) {
                let values: [Value] = image.pixels[first..<first + Int(area.width)].map(convert)
                let size: Int = MemoryLayout<Value>.stride
                (start + Int(area.minX - bounds.integral.minX) * size).copyMemory(
                    from: values, byteCount: values.count * size)
            }
            switch format {
            case .Rh: write { Float16($0.x) }
            case .Rf: write { $0.x }
            case .RGBAf: write { $0 }
            case .RGBA8:
                write {
                    SIMD4<UInt8>($0.clamped(lowerBound: .zero, upperBound: .one) * 255, rounding: .toNearestOrEven)
                }
            }
        }
    }
}
