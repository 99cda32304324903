/// The appearance, scale, size classes and other conditions under which something is shown.
public final class UITraitCollection: NSObject, Sendable {
    let values: UITraitOverrides

    init(_ values: UITraitOverrides) { self.values = values }

    /// The standard traits, in an appearance and at a scale.
    convenience init(style: UIUserInterfaceStyle, scale: CGFloat) {
        self.init(
            UITraitOverrides.standard.overridden(by: UITraitOverrides(userInterfaceStyle: style, displayScale: scale)))
    }

    /// Specifies nothing.
    public override convenience init() { self.init(UITraitOverrides()) }

    /// Specifies only the appearance.
    public convenience init(userInterfaceStyle: UIUserInterfaceStyle) {
        self.init(UITraitOverrides(userInterfaceStyle: userInterfaceStyle))
    }

    /// Specifies only the scale.
    public convenience init(displayScale: CGFloat) { self.init(UITraitOverrides(displayScale: displayScale)) }

    /// Specifies only the kind of device.
    public convenience init(userInterfaceIdiom: UIUserInterfaceIdiom) {
        self.init(UITraitOverrides(userInterfaceIdiom: userInterfaceIdiom))
    }

    /// Specifies only the class of width.
    public convenience init(horizontalSizeClass: UIUserInterfaceSizeClass) {
        self.init(UITraitOverrides(horizontalSizeClass: horizontalSizeClass))
    }

    /// Specifies only the class of height.
    public convenience init(verticalSizeClass: UIUserInterfaceSizeClass) {
        self.init(UITraitOverrides(verticalSizeClass: verticalSizeClass))
    }

    /// Specifies only the size of text.
    public convenience init(preferredContentSizeCategory: UIContentSizeCategory) {
        self.init(UITraitOverrides(preferredContentSizeCategory: preferredContentSizeCategory))
    }

    /// Specifies only the direction of layout.
    public convenience init(layoutDirection: UITraitEnvironmentLayoutDirection) {
        self.init(UITraitOverrides(layoutDirection: layoutDirection))
    }

    /// Specifies only the gamut.
    public convenience init(displayGamut: UIDisplayGamut) { self.init(UITraitOverrides(displayGamut: displayGamut)) }

    /// Specifies only whether touches have force.
    public convenience init(forceTouchCapability: UIForceTouchCapability) {
        self.init(UITraitOverrides(forceTouchCapability: forceTouchCapability))
    }

    /// Specifies only the contrast.
    public convenience init(accessibilityContrast: UIAccessibilityContrast) {
        self.init(UITraitOverrides(accessibilityContrast: accessibilityContrast))
    }

    /// Specifies only the level.
    public convenience init(userInterfaceLevel: UIUserInterfaceLevel) {
        self.init(UITraitOverrides(userInterfaceLevel: userInterfaceLevel))
    }

    /// Specifies only the weight of text.
    public convenience init(legibilityWeight: UILegibilityWeight) {
        self.init(UITraitOverrides(legibilityWeight: legibilityWeight))
    }

    /// Takes each trait from the last collection that specifies it.
    public convenience init(traitsFrom traitCollections: [UITraitCollection]) {
        self.init(traitCollections.reduce(UITraitOverrides()) { $0.overridden(by: $1.values) })
    }

    /// Specifies what `mutations` sets.
    public convenience init(mutations: (inout UITraitOverrides) -> Void) {
        self.init(UITraitCollection().modifyingTraits(mutations).values)
    }

    /// Light or dark. Colours take `unspecified` as light.
    public var userInterfaceStyle: UIUserInterfaceStyle { values.userInterfaceStyle }
    /// The pixels to a point; zero if unspecified.
    public var displayScale: CGFloat { values.displayScale }
    /// A tablet if the window is regular both ways, and otherwise a phone.
    public var userInterfaceIdiom: UIUserInterfaceIdiom { values.userInterfaceIdiom }
    /// Regular in a window at least 700 points wide.
    public var horizontalSizeClass: UIUserInterfaceSizeClass { values.horizontalSizeClass }
    /// Compact in a window that is wider than it is high, and less than 480 points high.
    public var verticalSizeClass: UIUserInterfaceSizeClass { values.verticalSizeClass }
    /// The size of text that the user prefers; `large` unless it is overridden.
    public var preferredContentSizeCategory: UIContentSizeCategory { values.preferredContentSizeCategory }
    /// From left to right unless it is overridden.
    public var layoutDirection: UITraitEnvironmentLayoutDirection { values.layoutDirection }
    /// sRGB unless it is overridden, which does not change how colours are drawn.
    public var displayGamut: UIDisplayGamut { values.displayGamut }
    /// Unavailable unless it is overridden.
    public var forceTouchCapability: UIForceTouchCapability { values.forceTouchCapability }
    /// Normal unless it is overridden. The system's colours ignore it.
    public var accessibilityContrast: UIAccessibilityContrast { values.accessibilityContrast }
    /// Base unless it is overridden. The system's colours ignore it.
    public var userInterfaceLevel: UIUserInterfaceLevel { values.userInterfaceLevel }
    /// Regular unless it is overridden. The system's fonts ignore it.
    public var legibilityWeight: UILegibilityWeight { values.legibilityWeight }

    /// These traits, as `mutations` changes them.
    public func modifyingTraits(_ mutations: (inout UITraitOverrides) -> Void) -> UITraitCollection {
        var changed: UITraitOverrides = values
        mutations(&changed)
        return UITraitCollection(changed)
    }

    /// Whether these agree with every trait that `trait` specifies.
    public func containsTraits(in trait: UITraitCollection?) -> Bool { values.overridden(by: trait?.values) == values }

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
    public override func isEqual(_ object: Any?) -> Bool { (object as? UITraitCollection)?.values == values }

    /// Agrees with `isEqual(_:)`.
    public override var hash: Int { values.hashValue }
}

/// A view or a controller, which has traits and hears when they change.
public protocol UITraitEnvironment: AnyObject {
    /// The conditions under which it is shown.
    var traitCollection: UITraitCollection { get }
    /// Called when they have changed.
    func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?)
}

extension UIView: UITraitEnvironment {}
extension UIViewController: UITraitEnvironment {}

/// Stands for one call of `registerForTraitChanges`.
public protocol UITraitChangeRegistration: AnyObject {}

final class TraitWatcher: UITraitChangeRegistration {
    let traits: [UITrait]
    let notify: (UIResponder, UITraitCollection) -> Void

    init(_ traits: [UITrait], notify: @escaping (UIResponder, UITraitCollection) -> Void) {
        self.traits = traits
        self.notify = notify
    }
}

extension UITraitEnvironment where Self: UIResponder {
    /// Calls `handler`, with the previous traits, whenever one of `traits` has changed.
    @discardableResult public func registerForTraitChanges<Environment: UITraitEnvironment>(
        _ traits: [UITrait], handler: @escaping (Environment, UITraitCollection) -> Void
    ) -> any UITraitChangeRegistration {
        watch(TraitWatcher(traits) { owner, old in (owner as? Environment).map { handler($0, old) } })
    }

    /// Sends `action` to `target`, which is held weakly, whenever one of `traits` has changed.
    @discardableResult public func registerForTraitChanges(_ traits: [UITrait], target: Any, action: Selector)
        -> any UITraitChangeRegistration
    {
        watch(
            TraitWatcher(traits) { [weak object = target as AnyObject] owner, old in
                if let object { action.send(to: object, owner, old) }
            })
    }

    /// Sends `action` to this object whenever one of `traits` has changed.
    @discardableResult public func registerForTraitChanges(_ traits: [UITrait], action: Selector)
        -> any UITraitChangeRegistration
    { registerForTraitChanges(traits, target: self, action: action) }

    /// Ends the calls.
    public func unregisterForTraitChanges(_ registration: any UITraitChangeRegistration) {
        traitWatchers.removeAll { $0 === registration }
    }

    func hearOfTraits(changedFrom old: UITraitCollection) {
        traitCollectionDidChange(old)
        for watcher in traitWatchers where !watcher.traits.allSatisfy({ $0.isSame(in: old, and: traitCollection) }) {
            watcher.notify(self, old)
        }
    }

    private func watch(_ watcher: TraitWatcher) -> TraitWatcher {
        traitWatchers.append(watcher)
        return watcher
    }
}
