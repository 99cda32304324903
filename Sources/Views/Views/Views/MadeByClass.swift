/// Lets a view's class make a view, as in `ViewType.init(frame:)`, which Swift otherwise allows only for a required
/// initialiser.
public protocol MadeByClass {}

extension UIView: MadeByClass {}

extension MadeByClass where Self: UIView {
    /// Calls the class's own `init(frame:)`.
    @_disfavoredOverload public init(frame: CGRect) {
        self = unsafeDowncast(Self.makeViewOfThisClass(frame), to: Self.self)
    }

    /// Calls the class's own `init(frame:)` with an empty frame, even if it has an `init()`.
    @_disfavoredOverload public init() {
        self = unsafeDowncast(Self.makeViewOfThisClass(.zero), to: Self.self)
    }
}
