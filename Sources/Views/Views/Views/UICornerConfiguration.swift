/// The radius of a corner.
public struct UICornerRadius: Hashable, Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    fileprivate let points: Double

    /// Some points.
    public init(floatLiteral value: Double) { points = value }
    /// Some points.
    public init(integerLiteral value: Int) { points = Double(value) }

    /// Some points.
    public static func fixed(_ radius: Double) -> UICornerRadius { UICornerRadius(floatLiteral: radius) }
}

/// How a view's corners are rounded. All four have one radius here, which is at most half the shorter side.
public struct UICornerConfiguration: Hashable, Sendable {
    fileprivate let radius: Double

    /// Corners of a radius.
    public static func corners(radius: UICornerRadius) -> UICornerConfiguration {
        UICornerConfiguration(radius: radius.points)
    }
    /// The same.
    public static func uniformCorners(radius: UICornerRadius) -> UICornerConfiguration { corners(radius: radius) }
    /// Round ends.
    public static func capsule(maximumRadius: Double? = nil) -> UICornerConfiguration {
        UICornerConfiguration(radius: maximumRadius ?? .infinity)
    }
}

extension UIView {
    /// Sets the layer's corner radius, now and at each layout.
    public var cornerConfiguration: UICornerConfiguration {
        get { chosenCorners ?? UICornerConfiguration(radius: layer.cornerRadius.native) }
        set {
            chosenCorners = newValue
            roundCorners()
        }
    }

    /// The radius that a corner has.
    public func effectiveRadius(corner: UIRectCorner) -> CGFloat { layer.cornerRadius }

    final func roundCorners() {
        if let chosenCorners {
            layer.cornerRadius = min(CGFloat(chosenCorners.radius), bounds.width / 2, bounds.height / 2)
        }
    }
}
