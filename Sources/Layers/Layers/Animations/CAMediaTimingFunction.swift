/// A cubic Bézier curve from (0, 0) to (1, 1) that maps time to progress.
open class CAMediaTimingFunction: NSObject, @unchecked Sendable {
    package let curve: TimingCurve

    package init(_ curve: TimingCurve) { self.curve = curve }

    /// A curve by its two inner control points.
    public init(controlPoints c1x: Float, _ c1y: Float, _ c2x: Float, _ c2y: Float) {
        curve = TimingCurve(c1x, c1y, c2x, c2y)
    }

    /// A standard curve. An unknown name gives a straight line.
    public convenience init(name: CAMediaTimingFunctionName) { self.init(TimingCurve.named[name.rawValue] ?? .linear) }

    /// Writes the x and y of control point `idx`, from 0 to 3.
    open func getControlPoint(at idx: Int, values ptr: UnsafeMutablePointer<Float>) {
        let point: SIMD2<Float> = idx <= 0 ? .zero : idx == 1 ? curve.first : idx == 2 ? curve.second : .one
        ptr[0] = point.x
        ptr[1] = point.y
    }

    /// Functions with the same control points are equal.
    open override func isEqual(_ object: Any?) -> Bool { (object as? CAMediaTimingFunction)?.curve == curve }

    /// Follows the control points.
    open override var hash: Int { curve.hashValue }
}

/// Makes a transform from the numbers that an animation interpolates, so that it can turn more than half way round.
open class CAValueFunction: NSObject, @unchecked Sendable {
    let function: ValueFunction

    private static let shared: Locked<[ValueFunction: CAValueFunction]> = Locked([:])

    init(_ function: ValueFunction) { self.function = function }

    /// The one object for a name; nil for an unknown one. `scale` and `translate` take three numbers, and the others one.
    public convenience init?(name: CAValueFunctionName) {
        guard let function = ValueFunction(rawValue: name.rawValue) else { return nil }
        let known: CAValueFunction = Self.shared.withLock { shared in
            let known: CAValueFunction = shared[function] ?? CAValueFunction(function)
            shared[function] = known
            return known
        }
        if let known = known as? Self { self.init(being: known) } else { self.init(function) }
    }

    /// The name it was made with.
    open var name: CAValueFunctionName { CAValueFunctionName(rawValue: function.rawValue) }
}

/// Lets an initialiser give an object that exists already, which only one in a protocol's extension may do.
private protocol Shareable {}

extension Shareable {
    init(being existing: Self) { self = existing }
}

extension CAValueFunction: Shareable {}
