/// What UIKit keeps for each thread: the stack of contexts, the current traits and the open animation block.
final class ThreadState {
    struct Entry {
        let context: CGContext
        /// Set for a context that was begun in order to make an image.
        var imageScale: CGFloat?
    }

    var contexts: [Entry] = []
    var traits: UITraitCollection?
    var animation: ViewAnimation?
    var openAnimations: [OpenAnimation] = []

    private static let key: pthread_key_t = {
        var key: pthread_key_t = 0
        pthread_key_create(&key) { pointer in
            if let pointer { Unmanaged<AnyObject>.fromOpaque(pointer).release() }
        }
        return key
    }()

    static var current: ThreadState {
        if let pointer = pthread_getspecific(key) { return Unmanaged.fromOpaque(pointer).takeUnretainedValue() }
        let state: ThreadState = ThreadState()
        pthread_setspecific(key, Unmanaged.passRetained(state).toOpaque())
        return state
    }
}

extension CGContext {
    /// Runs `body` with this as the thread's current context.
    func whileCurrent(_ body: () -> Void) {
        UIGraphicsPushContext(self)
        defer { UIGraphicsPopContext() }
        body()
    }

    package func preservingState(_ body: (CGContext) -> Void) {
        saveGState()
        defer { restoreGState() }
        body(self)
    }

    /// A transparent or black bitmap of `size` points with y down; nil if that is empty or too large.
    static func makeImageContext(size: CGSize, scale: CGFloat, isOpaque: Bool) -> CGContext? {
        let pixels: IntRect = Box(minX: 0, minY: 0, maxX: size.width * scale, maxY: size.height * scale).touchedPixels
        guard Bitmap.canHold(width: pixels.width, height: pixels.height),
            let bitmap = Bitmap(width: pixels.width, height: pixels.height)
        else { return nil }
        if isOpaque { Kernels.best.blending.fill(bitmap.surface, Pixel(alpha: 255, red: 0, green: 0, blue: 0)) }
        return CGContext(drawingIn: bitmap, base: CGAffineTransform(scaleX: scale, y: scale))
    }
}
