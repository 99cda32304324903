import AcetateCompositor
import AcetateGL
import AcetateLayers
import AcetateTestSupport
import Testing

/// A stage whose commits go to any number of compositors.
final class Rig {
    let stage: Stage
    let compositors: [Compositor]

    /// - Parameter variants: One compositor is made for each.
    /// - Parameter gl: Draws for one more compositor, which is set up like the first.
    convenience init(
        width: Int = 100, height: Int = 100, scale: Double = 1, isYUp: Bool = false,
        variants: [(inout RenderSettings) -> Void] = [{ _ in }], gl: GLBackend? = nil
    ) throws {
        let backends: [any Backend] = variants.map { _ in CPUBackend() } + (gl.map { [$0] } ?? [])
        try self.init(
            width: width, height: height, scale: scale, isYUp: isYUp, ways: Array(zip(variants + variants, backends)))
    }

    init(
        width: Int, height: Int, scale: Double, isYUp: Bool,
        ways: [(adjust: (inout RenderSettings) -> Void, backend: any Backend)]
    ) throws {
        stage = try Stage(size: CGSize(width: width, height: height))
        let pixelWidth: Int = Int(Double(width) * scale)
        let pixelHeight: Int = Int(Double(height) * scale)
        let view: CGAffineTransform = CGAffineTransform(
            a: scale, b: 0, c: 0, d: isYUp ? -scale : scale, tx: 0, ty: isYUp ? CGFloat(pixelHeight) : 0)
        compositors = try ways.map { adjust, backend in
            var settings: RenderSettings = RenderSettings(width: pixelWidth, height: pixelHeight, viewTransform: view)
            adjust(&settings)
            return try Compositor(settings: settings, backend: backend)
        }
        stage.commitObserver = { [compositors] commit in for compositor in compositors { compositor.apply(commit) } }
    }

    var root: CALayer { stage.rootLayer }

    /// Commits changes without implicit animations.
    func edit(_ body: () throws -> Void) rethrows {
        try stage.perform {
            CATransaction.setDisableActions(true)
            try body()
        }
    }

    func frames(at time: Double) throws -> [Frame] {
        stage.advance(to: time)
        return try compositors.map { try $0.renderFrame(at: time) }
    }

    /// The first compositor's frame. If there is one from OpenGL ES, it must agree.
    func frame(at time: Double = 0) throws -> Frame {
        let frames: [Frame] = try frames(at: time)
        if compositors.last?.backend is GLBackend { #expect(Self.mismatch(among: frames) == nil, "at time \(time)") }
        return frames[0]
    }

    /// How the frame from OpenGL ES differs from the CPU's; nil if they agree.
    func backendMismatch(at time: Double = 0) throws -> String? { Self.mismatch(among: try frames(at: time)) }

    private static func mismatch(among frames: [Frame]) -> String? {
        BackendTolerance.mismatch(cpu: frames[0].bitmap, gl: frames[frames.count - 1].bitmap)
    }

    /// The first frame of a tree. It is drawn in every way, whole and then in part, and each is held to the reference.
    static func picture(
        at time: Double = 0, isYUp: Bool = false, name: String = #function, place: SourceLocation = #_sourceLocation,
        _ build: (_ root: CALayer) throws -> Void
    ) throws -> Bitmap {
        let comparison: Comparison = try Comparison(isYUp: isYUp, gl: .shared())
        let rig: Rig = comparison.rig
        try rig.edit { try build(rig.root) }
        let first: Comparison.Outcome = try comparison.draw(at: time, named: name)
        #expect(first.mismatches == [], sourceLocation: place)

        let cover: CALayer = CALayer()
        rig.edit { _ = rig.root.add(cover, 23, 31, 41, 29, .opaqueBlack) { $0.zPosition = 1 } }
        _ = try rig.frames(at: time)
        rig.edit { cover.removeFromSuperlayer() }
        #expect(try comparison.draw(at: time, named: name + "-redrawn").mismatches == [], sourceLocation: place)
        return first.frame.bitmap
    }
}

extension GLBackend {
    static func shared() throws -> GLBackend { GLBackend(on: try GLDevice.shared()) }
}

extension Pixel {
    static let opaqueRed: Pixel = 0xFFFF_0000
    static let opaqueGreen: Pixel = 0xFF00_FF00
    static let opaqueBlue: Pixel = 0xFF00_00FF
    static let opaqueWhite: Pixel = 0xFFFF_FFFF
    static let opaqueBlack: Pixel = 0xFF00_0000

    var color: CGColor { CGColor(RGBA(pixel: self)) }

    func isNear(_ other: Pixel, within levels: Int = 1) -> Bool { PixelDifference.levels(self, other) <= levels }
}

extension Bitmap {
    /// The area that is covered, in pixels.
    var coveredArea: Double { Double(pixels.reduce(0) { $0 + Int($1.alpha) }) / 255 }
}

extension CALayer {
    /// Adds a sublayer.
    @discardableResult func add<Layer: CALayer>(
        _ layer: Layer, _ x: Double, _ y: Double, _ width: Double, _ height: Double, _ color: Pixel? = nil,
        _ configure: (Layer) -> Void = { _ in }
    ) -> Layer {
        layer.frame = CGRect(x: x, y: y, width: width, height: height)
        layer.backgroundColor = color?.color
        configure(layer)
        addSublayer(layer)
        return layer
    }

    @discardableResult func add(
        _ x: Double, _ y: Double, _ width: Double, _ height: Double, _ color: Pixel? = nil,
        _ configure: (CALayer) -> Void = { _ in }
    ) -> CALayer {
        add(CALayer(), x, y, width, height, color, configure)
    }

    /// Runs linearly from the time of the commit, and holds its end.
    func animate(_ keyPath: String, from: Any, to: Any, duration: Double = 1) {
        let animation: CABasicAnimation = CABasicAnimation(keyPath: keyPath)
        animation.fromValue = from
        animation.toValue = to
        animation.duration = duration
        animation.fillMode = .both
        animation.isRemovedOnCompletion = false
        add(animation, forKey: keyPath)
    }
}

extension CGImage {
    /// Red and green above blue and white.
    static func quarters(side: Int = 20) -> CGImage {
        let bitmap: Bitmap = Bitmap(width: side, height: side)!
        let colors: [Pixel] = [.opaqueRed, .opaqueGreen, .opaqueBlue, .opaqueWhite]
        for index in bitmap.pixels.indices {
            bitmap.pixels[index] = colors[index / side * 2 / side * 2 + index % side * 2 / side]
        }
        return CGImage(bitmap: bitmap)
    }
}

extension CAFilter {
    static func make(_ type: String, _ inputs: [String: Any] = [:]) -> CAFilter {
        let filter: CAFilter = CAFilter(type: type)
        for (key, value) in inputs { filter.setValue(value, forKey: key) }
        return filter
    }
}

extension CAMeshTransform {
    /// Turns a layer over from left to right.
    static var mirror: CAMeshTransform {
        let corners: [CGPoint] = (0..<4).map(Box.unit.corner).map { CGPoint(x: $0.x, y: $0.y) }
        return CAMeshTransform(
            vertices: corners.map { ($0, SIMD3(1 - $0.x.native, $0.y.native, 0)) }, faces: [[0, 1, 2, 3]])
    }
}

extension CATransform3D {
    static func perspective(_ distance: Double) -> CATransform3D {
        var transform: CATransform3D = CATransform3DIdentity
        transform.m34 = -1 / distance
        return transform
    }
}
