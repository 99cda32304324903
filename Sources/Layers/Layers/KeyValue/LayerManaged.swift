/// Takes the place of `@NSManaged` in a subclass of `CALayer`: the layer keeps the value under the property's name.
///
/// The property can then be animated, is copied to presentation layers, looks for an action when it changes, and
/// causes a redraw if `needsDisplay(forKey:)` says so.
///
///     @LayerManaged var progress: CGFloat
@propertyWrapper public final class LayerManaged<Value>: ManagedProperty {
    var key: String?
    private let initial: Value
    /// Whether `initial` was written in the declaration, and so comes before `defaultValue(forKey:)`.
    private let isExplicit: Bool

    /// A property that starts as `wrappedValue`.
    public init(wrappedValue: Value) {
        initial = wrappedValue
        isExplicit = true
    }

    /// A number that starts as the class's default for its key, or else zero.
    public init() where Value: AdditiveArithmetic {
        initial = .zero
        isExplicit = false
    }

    /// A flag that starts as the class's default for its key, or else false.
    public init() where Value == Bool {
        initial = false
        isExplicit = false
    }

    /// A point that starts as the class's default for its key, or else zero.
    public convenience init() where Value == CGPoint { self.init(fallback: .zero) }

    /// A size that starts as the class's default for its key, or else zero.
    public convenience init() where Value == CGSize { self.init(fallback: .zero) }

    /// A rectangle that starts as the class's default for its key, or else zero.
    public convenience init() where Value == CGRect { self.init(fallback: .zero) }

    /// A transform that starts as the class's default for its key, or else the identity.
    public convenience init() where Value == CATransform3D { self.init(fallback: CATransform3DIdentity) }

    /// A transform that starts as the class's default for its key, or else the identity.
    public convenience init() where Value == CGAffineTransform { self.init(fallback: .identity) }

    /// A string that starts as the class's default for its key, or else empty.
    public convenience init() where Value == String { self.init(fallback: "") }

    /// A colour that starts as the class's default for its key, or else clear.
    public convenience init() where Value == CGColor { self.init(fallback: .clear) }

    private init(fallback: Value) {
        initial = fallback
        isExplicit = false
    }

    /// An optional that starts as the class's default for its key, or else nil.
    public init<Wrapped>() where Value == Wrapped? {
        initial = nil
        isExplicit = false
    }

    /// Never used: the value lives in the layer.
    @available(*, unavailable, message: "@LayerManaged is for properties of subclasses of CALayer")
    public var wrappedValue: Value {
        get { initial }
        set {}
    }

    /// How the compiler reaches the value.
    public static subscript<Layer: CALayer>(
        _enclosingInstance layer: Layer, wrapped _: ReferenceWritableKeyPath<Layer, Value>,
        storage storage: ReferenceWritableKeyPath<Layer, LayerManaged>
    ) -> Value {
        get {
            layer.bindManagedProperties()
            let property: LayerManaged = layer[keyPath: storage]
            return property.key.flatMap { coerce(layer.value(forKey: $0), to: Value.self) } ?? property.initial
        }
        set {
            layer.bindManagedProperties()
            if let key = layer[keyPath: storage].key { layer.setValue(newValue, forKey: key) }
        }
    }

    func initialValue(classDefault: Any?) -> Any? {
        unwrapped(isExplicit ? initial : coerce(classDefault, to: Value.self) ?? initial)
    }

    func coerced(_ value: Any) -> Any? { coerce(value, to: Value.self).flatMap(unwrapped) }
}

protocol ManagedProperty: AnyObject {
    var key: String? { get set }
    func initialValue(classDefault: Any?) -> Any?
    func coerced(_ value: Any) -> Any?
}

extension CALayer {
    /// Tells each `@LayerManaged` property its name, which only reflection knows, and stores its initial value.
    final func bindManagedProperties() {
        guard !state.contains(.hasBoundProperties) else { return }
        exclusively { _ in
            // The class's defaults may read other properties.
            guard state.insert(.isBindingProperties).inserted else { return }
            defer { state.insert(.hasBoundProperties) }
            var mirror: Mirror? = Mirror(reflecting: self)
            while let level = mirror, level.subjectType != CALayer.self {
                for case (let label?, let property as any ManagedProperty) in level.children {
                    let key: String = String(label.dropFirst())
                    property.key = key
                    extras.managedProperties[key] = property
                    guard annotations.values[key] == nil, !isPresentation else { continue }
                    extras.setAnnotation(
                        property.initialValue(classDefault: Self.defaultValue(forKey: key)), forKey: key)
                }
                mirror = level.superclassMirror
            }
        }
    }
}
