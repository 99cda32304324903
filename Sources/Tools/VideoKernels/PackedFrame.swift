import Glibc

/// A frame in an encoder's own format, which is converted again only where the picture changes.
package final class PackedFrame: @unchecked Sendable {
    /// By ffmpeg's names.
    package enum Layout: String, CaseIterable, Sendable {
        /// Premultiplied colour with its alpha ignored, which is the picture over black.
        case bgr0
        /// With straight alpha.
        case rgba
        /// The picture over black. An odd side gains a pixel, which repeats the edge.
        case yuv420p
        /// The same, but with straight alpha.
        case yuva420p
        /// Ten bits, with straight alpha.
        case yuva444p10le
    }

    private static let hugePageSize: Int = 2 << 20

    package let layout: Layout
    /// Larger than the picture's if the layout needs even sides.
    package let bounds: IntRect
    private let storage: UnsafeMutableRawBufferPointer
    private let straight: StraightPixels?

    /// How many pixels have been converted in all.
    package private(set) var convertedCount: Int = 0

    /// For pictures within `picture`. The first update must cover all of it.
    package init(_ layout: Layout, picture: IntRect) {
        self.layout = layout
        bounds = layout == .yuv420p || layout == .yuva420p ? picture.withEvenEdges : picture
        let byteCount: Int =
            switch layout {
            case .bgr0, .rgba: 4 * bounds.area
            case .yuv420p: 3 * bounds.area / 2
            case .yuva420p: 5 * bounds.area / 2
            case .yuva444p10le: 8 * bounds.area
            }
        // The kernel pins each page that is lent to a pipe, and pins large ones far more cheaply.
        let isLarge: Bool = byteCount >= Self.hugePageSize
        storage = .allocate(byteCount: byteCount, alignment: isLarge ? Self.hugePageSize : 64)
        if isLarge { madvise(storage.baseAddress, byteCount, MADV_HUGEPAGE) }
        straight = layout == .yuva420p || layout == .yuva444p10le ? StraightPixels(bounds: picture) : nil
    }

    deinit { storage.deallocate() }

    package var bytes: UnsafeRawBufferPointer { UnsafeRawBufferPointer(storage) }

    /// Takes `source`, which differs from the last only within `changes`.
    package func update(from source: Surface, in changes: [IntRect]) {
        let areas: [IntRect] = changes.map { $0.intersection(source.bounds) }.filter { !$0.isEmpty }
        for area in straight?.update(from: source, in: areas) ?? areas {
            convertedCount += area.area
            let colors: Surface = straight?.surface ?? source
            switch layout {
            case .bgr0: plane(of: Pixel.self).copy(from: source.cropped(to: area))
            case .rgba: convert(area, of: source, into: plane(of: Pixel.self)) { $0.straightened.withRedFirst }
            case .yuv420p: subsampled.encode(area.withEvenEdges, of: source)
            case .yuva420p:
                subsampled.encode(area.withEvenEdges, of: colors)
                subsampled.weighChromaByAlpha(in: area.withEvenEdges, of: source)
                copyAlpha(in: area.withEvenEdges, of: source)
            case .yuva444p10le: convertToTenBits(area, of: colors)
            }
        }
    }

    private var subsampled: YCbCr420 {
        YCbCr420(plane(of: UInt8.self).start, width: bounds.width, height: bounds.height, matrix: .standard)
    }

    private func plane<Sample>(of _: Sample.Type, after samples: Int = 0) -> Plane<Sample> {
        let start: UnsafeMutableRawPointer = storage.baseAddress.unsafelyUnwrapped
        return Plane(start: start.assumingMemoryBound(to: Sample.self) + samples, stride: bounds.width, bounds: bounds)
    }

    private func copyAlpha(in area: IntRect, of source: Surface) {
        let alpha: Plane<UInt8> = plane(of: UInt8.self, after: 3 * bounds.area / 2)
        let inside: IntRect = area.intersection(source.bounds)
        convert(inside, of: source, into: alpha) { $0.alpha }
        area.forEachPiece(outside: inside) { edge in
            for y in edge.minY..<edge.maxY {
                for x in edge.minX..<edge.maxX { alpha[x, y] = alpha[min(x, inside.maxX - 1), min(y, inside.maxY - 1)] }
            }
        }
    }

    private func convertToTenBits(_ area: IntRect, of colors: Surface) {
        let matrix: YCbCrMatrix = .standard
        for (index, weights) in [matrix.weights.luma, matrix.weights.blue, matrix.weights.red].enumerated() {
            let bias: Int32 = (index == 0 ? 16 : 128) << 15 + 1 << 12
            convert(area, of: colors, into: plane(of: UInt16.self, after: index * bounds.area)) {
                UInt16(truncatingIfNeeded: (Color($0).weighed(by: weights) &+ bias) >> 13)
            }
        }
        convert(area, of: colors, into: plane(of: UInt16.self, after: 3 * bounds.area)) {
            UInt16(truncatingIfNeeded: ($0 >> 24) << 2 | $0 >> 30)
        }
    }

    @inline(__always) private func convert<Sample>(
        _ area: IntRect, of source: Surface, into target: Plane<Sample>, _ sample: (Pixel) -> Sample
    ) {
        for y in area.minY..<area.maxY {
            let pixels: UnsafeMutablePointer<Pixel> = source.address(x: area.minX, y: y)
            let samples: UnsafeMutablePointer<Sample> = target.address(x: area.minX, y: y)
            for x in 0..<area.width { samples[x] = sample(pixels[x]) }
        }
    }
}

extension IntRect {
    fileprivate var withEvenEdges: IntRect {
        IntRect(minX: minX & ~1, minY: minY & ~1, maxX: (maxX + 1) & ~1, maxY: (maxY + 1) & ~1)
    }
}

extension Pixel {
    @inline(__always) fileprivate var withRedFirst: Pixel {
        self & 0xFF00_FF00 | self >> 16 & 0xFF | (self & 0xFF) << 16
    }
}
