/// Lets a class make a view or a recogniser, as in `ViewType.init(frame:)`, which Swift otherwise allows only for a required
/// initialiser.
public protocol MadeByClass {}

extension UIView: MadeByClass {}
extension UIGestureRecognizer: MadeByClass {}

// An initialiser here would know only the static type of a class held in a variable, whereas a static function is handed
// the class itself. So each is another name for the function after it, as CALayer+DynamicInitializer.swift explains.
extension MadeByClass where Self: UIView {
    /// Calls the class's own `init(frame:)`.
    @_silgen_name("acetate_viewByClass") @_disfavoredOverload public init(frame: CGRect)
    @_silgen_name("acetate_viewByClass") package static func makeByClass(_ frame: __owned CGRect) -> Self {
        unsafeDowncast(self.makeViewOfThisClass(frame), to: Self.self)
    }

    /// Calls the class's own `init(frame:)` with an empty frame, even if it has an `init()`.
    @_silgen_name("acetate_emptyViewByClass") @_disfavoredOverload public init()
    @_silgen_name("acetate_emptyViewByClass") package static func makeByClass() -> Self { self.makeByClass(.zero) }
}
