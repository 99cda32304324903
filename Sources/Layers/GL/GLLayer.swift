/// A layer whose contents you draw with OpenGL ES, in the role of `CAEAGLLayer`. It is composited like any other.
///
/// Override `draw(in:pixelSize:)` or set `drawing`, and call `setNeedsDisplay()` for each new picture.
open class GLLayer: CALayer {
    /// The context that the layer draws with. Several layers may share one.
    public let context: GLContext
    /// Draws the contents, unless a subclass does.
    open var drawing: ((_ pixelSize: CGSize) -> Void)? {
        didSet { setNeedsDisplay() }
    }
    /// Why the latest attempt to draw failed, leaving the contents as they were; nil if it worked.
    public private(set) var error: GLError?

    private let drawable: Drawable

    /// A layer that first draws in its next commit, and again when its size changes.
    public init(context: GLContext) {
        self.context = context
        drawable = Drawable(context)
        super.init()
        needsDisplayOnBoundsChange = true
        setNeedsDisplay()
    }

    /// Makes a presentation copy of another `GLLayer`.
    public override init(layer: Any) {
        guard let original = layer as? GLLayer else { preconditionFailure("a GLLayer can only copy a GLLayer") }
        context = original.context
        drawable = original.drawable
        super.init(layer: layer)
    }

    /// Always fails, since layers are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// Draws the contents, with premultiplied alpha and y up.
    ///
    /// The context is current. A framebuffer of the bounds times `contentsScale` is bound, with depth and stencil, and
    /// the viewport covers it. What it holds is undefined, so clear it first.
    open func draw(in context: GLContext, pixelSize: CGSize) { drawing?(pixelSize) }

    /// Has `draw(in:pixelSize:)` draw a new picture.
    open override func display() {
        let area: IntRect = Box(
            minX: 0, minY: 0, maxX: bounds.width * contentsScale, maxY: bounds.height * contentsScale
        )
        .touchedPixels
        error = nil
        guard !area.isEmpty else { return setDrawnContents(nil) }
        do {
            let size: CGSize = CGSize(width: area.width, height: area.height)
            let picture: CGImage = try drawable.draw(area, hasAlpha: !isOpaque) { draw(in: context, pixelSize: size) }
            setDrawnContents(picture)
        } catch {
            self.error = error
        }
    }
}
