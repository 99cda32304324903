import AcetateLayers

/// One tree of a document, and the part of its parent's space that is meant to be seen.
struct DocumentTree {
    /// For a wallpaper that is not itself shaped like a screen, and a tree that states no size.
    static let phoneSize: CGSize = Device.standard.size
    /// Larger wallpapers are drawn in pixels, not points.
    private static let longestScreenSide: CGFloat = 1_400
    /// A phone shows only the middle of a square wallpaper. Fitting a screen recording gave this to within 0.4%.
    private static let shownShareOfSquare: CGFloat = 2_532.0 / 3_176

    let root: CALayer
    /// Scales the tree to the document's size. The root's own geometry is left as it was written.
    let holder: CALayer = CALayer()
    let index: [String: PropertyList]
    private let isWallpaper: Bool

    var size: CGSize { holder.bounds.size }
    /// A wide tree is a backdrop that slides or is cropped, since wallpapers are held upright.
    var isScreenShaped: Bool { size.width < size.height && size.height <= Self.longestScreenSide }

    init(root: CALayer, of bundle: CAMLBundle, isWallpaper: Bool, warnings: Warnings) {
        self.root = root
        index = bundle.index
        self.isWallpaper = isWallpaper
        let stated: CGRect = CGRect(
            x: 0, y: 0, width: index["documentWidth"]?.number ?? 0, height: index["documentHeight"]?.number ?? 0)
        let corner: CGPoint = CGPoint(
            x: root.position.x - root.anchorPoint.x * root.bounds.width,
            y: root.position.y - root.anchorPoint.y * root.bounds.height)
        let own: CGRect = CGRect(origin: corner, size: root.bounds.size)
        // A root that fills the canvas is shown whole, wherever its position would put it.
        let choices: [CGRect] = isWallpaper || stated.size == own.size ? [own, stated] : [stated, own]
        let shown: CGRect? = choices.first { $0.width > 0 && $0.height > 0 && ($0.maxX + $0.maxY).isFinite }
        if shown == nil { warnings.add("the document states no size, so that of a phone is used", file: bundle.file) }
        holder.bounds = shown ?? CGRect(origin: .zero, size: Self.phoneSize)
        holder.addSublayer(root)
    }

    /// For a root whose frame is just what is to be seen.
    init(root: CALayer) {
        self.root = root
        index = [:]
        isWallpaper = false
        holder.bounds = root.frame
        holder.addSublayer(root)
    }

    /// What the tree is scaled by as a wallpaper.
    func scale(filling screen: CGSize) -> CGFloat {
        let isLargeSquare: Bool = size.width == size.height && size.width > Self.longestScreenSide
        return max(screen.width / size.width, screen.height / size.height)
            / (isLargeSquare ? Self.shownShareOfSquare : 1)
    }

    /// A wallpaper's tree fills `screen`. Any other fits inside it.
    func fit(to screen: CGSize) {
        let across: CGFloat = screen.width / size.width
        let down: CGFloat = screen.height / size.height
        let scale: CGFloat = isWallpaper ? scale(filling: screen) : min(across, down)
        holder.position = CGPoint(x: screen.width / 2, y: screen.height / 2)
        holder.transform = CATransform3DMakeScale(scale, scale, 1)
        holder.masksToBounds = !isWallpaper && across != down
    }
}
