/// An entry for a layer's `filters` or its `compositingFilter`. Apple does not publish this class.
///
/// Set parameters by key, as in `filter.setValue(8, forKey: "inputRadius")`. After a commit, change or animate one
/// through the layer, with a key path such as `filters.gaussianBlur.inputRadius`.
///
/// The key `inputQuality` has no effect here. It lets Apple's renderer blur more coarsely, and ours has one quality.
public final class CAFilter: LayerElement {
    package private(set) var values: FilterValues

    package init(_ values: FilterValues) { self.values = values }

    /// A filter such as `gaussianBlur`, `colorSaturate` or `multiplyBlendMode`. Its name starts as its type.
    public convenience init(type: String) { self.init(FilterValues(type: type, name: type)) }

    /// What the filter does.
    public var type: String { values.type }

    /// The filter's handle in key paths.
    public var name: String {
        get { values.name }
        set { values.name = newValue }
    }

    /// Whether the filter has any effect.
    public var isEnabled: Bool {
        get { values.isEnabled }
        set { values.isEnabled = newValue }
    }

    package override class var keyTable: KeyTable { filterKeys }

    private static let filterKeys: KeyTable = keys(for: \CAFilter.values, defaults: FilterValues(type: "", name: ""))

    override func duplicate() -> LayerElement { CAFilter(values) }
}

/// The parameter of a `colorMatrix` filter.
public struct CAColorMatrix: Hashable, Sendable {
    /// Rows for red, green, blue and alpha, each with four weights and then a bias.
    public let elements: [Float]

    /// Fails unless there are twenty numbers.
    public init?(elements: [Float]) {
        guard elements.count == 20 else { return nil }
        self.elements = elements
    }
}
