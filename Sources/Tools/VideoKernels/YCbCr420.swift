#if arch(x86_64)
internal import AcetateVideoKernelsAVX2
internal import CProcessorFeatures
#endif

/// A borrowed view of a frame in three planes, with one chroma for each 2 × 2 pixels.
package struct YCbCr420 {
    #if arch(x86_64)
    private static let hasAVX2: Bool = acetate_processor_has_avx2()
    #else
    private static let hasAVX2: Bool = false
    #endif

    private let luma: Plane<UInt8>
    private let blue: Plane<UInt8>
    private let red: Plane<UInt8>
    private let matrix: YCbCrMatrix
    private let usesAVX2: Bool

    package static func byteCount(width: Int, height: Int) -> Int {
        width * height + 2 * ((width + 1) / 2) * ((height + 1) / 2)
    }

    /// The planes follow one another from `start`, with no gaps.
    ///
    /// - Parameter isPortable: Keeps to the loops that every processor can run, which give the same bytes.
    package init(
        _ start: UnsafeMutablePointer<UInt8>, width: Int, height: Int, matrix: YCbCrMatrix, isPortable: Bool = false
    ) {
        let half: IntRect = IntRect(width: (width + 1) / 2, height: (height + 1) / 2)
        luma = Plane(start: start, stride: width, bounds: IntRect(width: width, height: height))
        blue = Plane(start: start + width * height, stride: half.width, bounds: half)
        red = Plane(start: blue.start + half.area, stride: half.width, bounds: half)
        self.matrix = matrix
        usesAVX2 = Self.hasAVX2 && !isPortable
    }

    /// Converts `area`, whose edges are even. It may pass an odd source by a pixel, which repeats the one before.
    package func encode(_ area: IntRect, of source: Surface) {
        let inside: Int = min(area.maxX, source.bounds.maxX & ~1) - area.minX
        for y in stride(from: area.minY, to: area.maxY, by: 2) {
            let top: UnsafeMutablePointer<Pixel> = source.address(x: area.minX, y: y)
            let bottom: UnsafeMutablePointer<Pixel> = source.address(
                x: area.minX, y: min(y + 1, source.bounds.maxY - 1))
            encodeRowPair(top, bottom, count: inside, x: area.minX, y: y)
            guard inside < area.width else { continue }
            encodeRowPair(
                [top[inside], top[inside]], [bottom[inside], bottom[inside]], count: 2, x: area.minX + inside, y: y)
        }
    }

    /// Where alphas differ among the four pixels of a chroma, lets each count as much as it shows.
    ///
    /// - Parameter source: The premultiplied pixels of what was encoded straight.
    func weighChromaByAlpha(in area: IntRect, of source: Surface) {
        for y in stride(from: area.minY, to: area.maxY, by: 2) {
            let below: Int = min(y + 1, source.bounds.maxY - 1)
            for x in stride(from: area.minX, to: area.maxX, by: 2) {
                let right: Int = min(x + 1, source.bounds.maxX - 1)
                let four: SIMD4<Pixel> = SIMD4(source[x, y], source[right, y], source[x, below], source[right, below])
                guard any(four &>> 24 .!= four.x >> 24) else { continue }
                var sum: PixelSum = PixelSum()
                for index in 0..<4 { sum.add(four[index]) }
                let mean: Color = Color(sum.straightColor)
                blue[x / 2, y / 2] = matrix.chroma(ofFour: mean + mean + mean + mean, matrix.weights.blue)
                red[x / 2, y / 2] = matrix.chroma(ofFour: mean + mean + mean + mean, matrix.weights.red)
            }
        }
    }

    /// Fills a target of the frame's size. Chroma is repeated, not smoothed, so that encoding it again loses none.
    package func decode(into target: Surface) {
        let matrix: YCbCrMatrix = matrix
        let width: Int = luma.bounds.width
        for y in 0..<luma.bounds.height {
            let lumas: UnsafeMutablePointer<UInt8> = luma.address(x: 0, y: y)
            let blues: UnsafeMutablePointer<UInt8> = blue.address(x: 0, y: y / 2)
            let reds: UnsafeMutablePointer<UInt8> = red.address(x: 0, y: y / 2)
            let pixels: UnsafeMutablePointer<Pixel> = target.address(x: 0, y: y)
            var done: Int = 0
            #if arch(x86_64)
            if usesAVX2 {
                done = decodeRowAVX2(
                    luma: lumas, blue: blues, red: reds, count: width, gains: matrix.gains, bias: matrix.colorBias,
                    into: pixels)
            }
            #endif
            for x in done..<width { pixels[x] = matrix.pixel(luma: lumas[x], blue: blues[x >> 1], red: reds[x >> 1]) }
        }
    }

    private func encodeRowPair(
        _ top: UnsafePointer<Pixel>, _ bottom: UnsafePointer<Pixel>, count: Int, x: Int, y: Int
    ) {
        let matrix: YCbCrMatrix = matrix
        let topLumas: UnsafeMutablePointer<UInt8> = luma.address(x: x, y: y)
        let bottomLumas: UnsafeMutablePointer<UInt8> = luma.address(x: x, y: y + 1)
        let blues: UnsafeMutablePointer<UInt8> = blue.address(x: x / 2, y: y / 2)
        let reds: UnsafeMutablePointer<UInt8> = red.address(x: x / 2, y: y / 2)
        var done: Int = 0
        #if arch(x86_64)
        if usesAVX2 {
            done = encodeRowPairAVX2(
                top: top, bottom: bottom, count: count, weights: matrix.weights, biases: matrix.biases,
                topLuma: topLumas, bottomLuma: bottomLumas, blue: blues, red: reds)
        }
        #endif
        for index in done..<count { topLumas[index] = matrix.luma(of: top[index]) }
        for index in done..<count { bottomLumas[index] = matrix.luma(of: bottom[index]) }
        for index in done / 2..<count / 2 {
            let left: Color = Color(top[2 * index]) + Color(bottom[2 * index])
            let sum: Color = left + Color(top[2 * index + 1]) + Color(bottom[2 * index + 1])
            blues[index] = matrix.chroma(ofFour: sum, matrix.weights.blue)
            reds[index] = matrix.chroma(ofFour: sum, matrix.weights.red)
        }
    }
}
