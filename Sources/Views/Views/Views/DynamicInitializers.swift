// Each function is another name for the initialiser after it. CALayer+DynamicInitializer.swift says why and how.

extension CALayer {
    /// Calls this class's `init()`.
    @_silgen_name("acetate_makeLayer") static func makeLayerOfThisClass() -> CALayer
    @_silgen_name("acetate_makeLayer") package convenience init(dispatching: Void) { self.init() }
}

extension UIView {
    /// Calls this class's `init(frame:)`.
    @_silgen_name("acetate_makeView") package static func makeViewOfThisClass(_ frame: CGRect) -> UIView
    @_silgen_name("acetate_makeView") package convenience init(dispatching frame: CGRect) { self.init(frame: frame) }
}

extension UIGestureRecognizer {
    /// Calls this class's `init()`.
    @_silgen_name("acetate_makeRecognizer") static func makeRecognizerOfThisClass() -> UIGestureRecognizer
    @_silgen_name("acetate_makeRecognizer") package convenience init(dispatching: Void) { self.init() }
}
