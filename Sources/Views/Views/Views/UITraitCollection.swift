/// Light or dark appearance.
public enum UIUserInterfaceStyle: Int, Sendable {
    case unspecified, light, dark
}

/// The appearance and the scale under which something is shown.
public final class UITraitCollection: NSObject, Sendable {
    /// Light or dark. Colours take `unspecified` as light.
    public let userInterfaceStyle: UIUserInterfaceStyle
    /// The pixels to a point; zero if unspecified.
    public let displayScale: CGFloat

    init(style: UIUserInterfaceStyle, scale: CGFloat) {
        userInterfaceStyle = style
        displayScale = scale
    }

    /// Specifies nothing.
    public override convenience init() { self.init(style: .unspecified, scale: 0) }

    /// Specifies only the appearance.
    public convenience init(userInterfaceStyle: UIUserInterfaceStyle) { self.init(style: userInterfaceStyle, scale: 0) }

    /// Specifies only the scale.
    public convenience init(displayScale: CGFloat) { self.init(style: .unspecified, scale: displayScale) }

    /// Takes each trait from the last collection that specifies it.
    public convenience init(traitsFrom traitCollections: [UITraitCollection]) {
        self.init(
            style: traitCollections.map(\.userInterfaceStyle).last { $0 != .unspecified } ?? .unspecified,
            scale: traitCollections.map(\.displayScale).last { $0 > 0 } ?? 0)
    }

    /// What dynamic colours resolve against on this thread. A view sets it while it lays out and draws.
    public static var current: UITraitCollection {
        get { ThreadState.current.traits ?? UITraitCollection(style: .light, scale: UIScreen.currentScale) }
        set { ThreadState.current.traits = newValue }
    }

    /// Runs `actions` with these as the current traits.
    public func performAsCurrent(_ actions: () -> Void) {
        let state: ThreadState = .current
        let outer: UITraitCollection? = exchange(&state.traits, with: self)
        defer { state.traits = outer }
        actions()
    }

    /// Whether dynamic colours may resolve differently under the two.
    public func hasDifferentColorAppearance(comparedTo traitCollection: UITraitCollection?) -> Bool {
        userInterfaceStyle != traitCollection?.userInterfaceStyle
    }

    /// Collections are equal if their traits are.
    public override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UITraitCollection else { return false }
        return userInterfaceStyle == other.userInterfaceStyle && displayScale == other.displayScale
    }

    /// Agrees with `isEqual(_:)`.
    public override var hash: Int { userInterfaceStyle.rawValue ^ displayScale.hashValue }
}
