@_exported import UIKit

/// The key of a filter's image.
public let kCIInputImageKey: String = "inputImage"
/// The key of the area that a filter reduces.
public let kCIInputExtentKey: String = "inputExtent"

/// Pixels to be compared. Of Core Image's filters there are only those that measure how two pictures differ.
open class CIImage: ObjCObject, @unchecked Sendable {
    let width: Int
    /// Premultiplied sRGB, or measurements, by rows from the top.
    let pixels: [SIMD4<Float>]

    /// The image's area, in pixels.
    open var extent: CGRect { CGRect(x: 0, y: 0, width: width, height: pixels.count / max(width, 1)) }

    init(width: Int, pixels: [SIMD4<Float>]) {
        self.width = width
        self.pixels = pixels
    }

    /// The pixels of an image.
    public convenience init(cgImage image: CGImage) {
        var bytes: [SIMD4<UInt8>] = Array(repeating: .zero, count: image.width * image.height)
        bytes.withUnsafeMutableBytes { memory in
            let context: CGContext? = CGContext(
                data: memory.baseAddress, width: image.width, height: image.height, bitsPerComponent: 8,
                bytesPerRow: 4 * image.width, space: CGColorSpaceCreateDeviceRGB(),
                bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue)
            context?.draw(image, in: CGRect(x: 0, y: 0, width: image.width, height: image.height))
        }
        self.init(
            width: image.width, pixels: bytes.map { SIMD4(Float($0.x), Float($0.y), Float($0.z), Float($0.w)) / 255 })
    }

    /// Applies `CILabDeltaE`, or `CIAreaAverage` or `CIAreaMaximum` over the whole image. Any other warns, and has no effect.
    open func applyingFilter(_ filterName: String, parameters: [String: Any] = [:]) -> CIImage {
        switch filterName {
        case "CILabDeltaE":
            let others: [SIMD4<Float>] = (parameters["inputImage2"] as? CIImage ?? self).pixels
            let differences: [SIMD4<Float>] = zip(pixels, others).map { first, second in
                let difference: Float = first == second ? 0 : LabColor(first).difference(from: LabColor(second))
                return SIMD4(difference, difference, difference, 1)
            }
            return CIImage(width: width, pixels: differences)
        case "CIAreaAverage":
            let sum: SIMD4<Double> = pixels.reduce(.zero) { $0 + SIMD4<Double>($1) }
            return CIImage(width: 1, pixels: [SIMD4<Float>(sum / Double(max(pixels.count, 1)))])
        case "CIAreaMaximum": return CIImage(width: 1, pixels: [pixels.reduce(.zero, pointwiseMax)])
        default:
            warn("Core Image's filter \(filterName) is not available, and was not applied.")
            return self
        }
    }
}

/// A colour in CIE L*a*b*, under D65.
private struct LabColor {
    let lightness: Float
    let greenToRed: Float
    let blueToYellow: Float

    init(_ pixel: SIMD4<Float>) {
        func linear(_ value: Float) -> Float { value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4) }
        func compressed(_ value: Float) -> Float { value > 0.008856 ? cbrt(value) : 7.787 * value + 16 / 116 }
        let color: SIMD3<Float> = SIMD3(linear(pixel.x), linear(pixel.y), linear(pixel.z))
        let x: Float = compressed((color * SIMD3(0.4124, 0.3576, 0.1805)).sum() / 0.9505)
        let y: Float = compressed((color * SIMD3(0.2126, 0.7152, 0.0722)).sum())
        let z: Float = compressed((color * SIMD3(0.0193, 0.1192, 0.9505)).sum() / 1.089)
        lightness = 116 * y - 16
        greenToRed = 500 * (x - y)
        blueToYellow = 200 * (y - z)
    }

    /// ΔE by the formula of 1994, with the weights for graphic arts.
    func difference(from other: LabColor) -> Float {
        let chroma: Float = hypot(greenToRed, blueToYellow)
        let chromaChange: Float = chroma - hypot(other.greenToRed, other.blueToYellow)
        let distance: Float = hypot(greenToRed - other.greenToRed, blueToYellow - other.blueToYellow)
        let hueChange: Float = max(distance * distance - chromaChange * chromaChange, 0).squareRoot()
        return hypot(
            lightness - other.lightness, hypot(chromaChange / (1 + 0.045 * chroma), hueChange / (1 + 0.015 * chroma)))
    }
}
