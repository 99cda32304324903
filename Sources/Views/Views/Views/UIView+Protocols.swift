/// A system of coordinates that points can be converted to and from.
public protocol UICoordinateSpace: AnyObject {
    /// Its area, in its own coordinates.
    var bounds: CGRect { get }
    /// A point of this space in another.
    func convert(_ point: CGPoint, to coordinateSpace: any UICoordinateSpace) -> CGPoint
    /// A point of another space in this one.
    func convert(_ point: CGPoint, from coordinateSpace: any UICoordinateSpace) -> CGPoint
    /// The box around a rectangle of this space, in another.
    func convert(_ rect: CGRect, to coordinateSpace: any UICoordinateSpace) -> CGRect
    /// The box around a rectangle of another space, in this one.
    func convert(_ rect: CGRect, from coordinateSpace: any UICoordinateSpace) -> CGRect
}

extension UIView: UICoordinateSpace {
    /// Whether tints are grey, as they are behind an alert. `automatic` follows the superview.
    public enum TintAdjustmentMode: Int, Sendable {
        case automatic, normal, dimmed
    }

    /// The view itself.
    public var coordinateSpace: any UICoordinateSpace { self }

    /// A space that is not a view stands for the stage.
    @_disfavoredOverload public func convert(_ point: CGPoint, to coordinateSpace: any UICoordinateSpace) -> CGPoint {
        layer.convert(point, to: (coordinateSpace as? UIView)?.layer)
    }

    /// A space that is not a view stands for the stage.
    @_disfavoredOverload public func convert(_ point: CGPoint, from coordinateSpace: any UICoordinateSpace) -> CGPoint {
        layer.convert(point, from: (coordinateSpace as? UIView)?.layer)
    }

    /// A space that is not a view stands for the stage.
    @_disfavoredOverload public func convert(_ rect: CGRect, to coordinateSpace: any UICoordinateSpace) -> CGRect {
        layer.convert(rect, to: (coordinateSpace as? UIView)?.layer)
    }

    /// A space that is not a view stands for the stage.
    @_disfavoredOverload public func convert(_ rect: CGRect, from coordinateSpace: any UICoordinateSpace) -> CGRect {
        layer.convert(rect, from: (coordinateSpace as? UIView)?.layer)
    }

    static var viewMethods: [ObjCMethod] {
        let properties: [[ObjCMethod]] = [
            ObjCMethod.property("frame", \UIView.frame), ObjCMethod.property("bounds", \UIView.bounds),
            ObjCMethod.property("center", \UIView.center), ObjCMethod.property("transform", \UIView.transform),
            ObjCMethod.property("alpha", \UIView.alpha), ObjCMethod.property("isHidden", \UIView.isHidden),
            ObjCMethod.property("backgroundColor", \UIView.backgroundColor),
            ObjCMethod.property("layer", \UIView.layer),
            ObjCMethod.property("tag", \UIView.tag), ObjCMethod.property("safeAreaInsets", \UIView.safeAreaInsets),
        ]
        return properties.flatMap { $0 } + [
            ObjCMethod("removeFromSuperview()") { (view: UIView, _) in view.removeFromSuperview() },
            ObjCMethod("setNeedsLayout()") { (view: UIView, _) in view.setNeedsLayout() },
            ObjCMethod("setNeedsDisplay()") { (view: UIView, _) in view.setNeedsDisplay() },
            ObjCMethod("endEditing(_:)") { (view: UIView, _) in view.endEditing(true) },
        ]
    }
}

/// A class of view that has a prototype, from which its views take defaults when they first join a window.
///
/// Only `tintColor`, `backgroundColor`, `semanticContentAttribute` and the appearances of bars are taken.
public protocol UIAppearance: AnyObject {}

extension UIView: UIAppearance {
    private struct Prototypes: @unchecked Sendable {
        var views: [ObjectIdentifier: (changed: UIView, plain: UIView)] = [:]
    }

    private static let prototypes: Locked<Prototypes> = Locked(Prototypes())

    /// The prototype for this class and its subclasses.
    public static func appearance() -> Self {
        let known: UIView? = prototypes.withLock { $0.views[ObjectIdentifier(self)]?.changed }
        if let known { return unsafeDowncast(known, to: Self.self) }
        let pair: (changed: UIView, plain: UIView) = (makeViewOfThisClass(.zero), makeViewOfThisClass(.zero))
        prototypes.withLock { $0.views[ObjectIdentifier(self)] = pair }
        return unsafeDowncast(pair.changed, to: Self.self)
    }

    final func takeAppearanceDefaults() {
        guard !exchange(&hasTakenAppearance, with: true), case let all = Self.prototypes.withLock({ $0.views }),
            !all.isEmpty
        else { return }
        for kind in sequence(first: type(of: self) as AnyClass, next: _getSuperclass) {
            guard let (changed, plain) = all[ObjectIdentifier(kind)] else { continue }
            if ownTintColor == nil, let tint = changed.ownTintColor { tintColor = tint }
            if backgroundColor == plain.backgroundColor { backgroundColor = changed.backgroundColor }
            if semanticContentAttribute == .unspecified { semanticContentAttribute = changed.semanticContentAttribute }
            (self as? any AppearanceTaking)?.takeDefaults(from: changed)
        }
    }
}

/// A view with more to take from its class's prototype.
package protocol AppearanceTaking: UIView {
    func takeDefaults(from prototype: UIView)
}
