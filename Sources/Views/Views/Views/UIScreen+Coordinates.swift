extension UIScreen: UICoordinateSpace {
    /// The screen itself, whose coordinates are the stage's.
    public var coordinateSpace: any UICoordinateSpace { self }

    /// The same, since the screen never turns.
    public var fixedCoordinateSpace: any UICoordinateSpace { self }

    /// A point of the screen in a view.
    public func convert(_ point: CGPoint, to coordinateSpace: any UICoordinateSpace) -> CGPoint {
        (coordinateSpace as? UIView)?.layer.convert(point, from: nil) ?? point
    }

    /// A point of a view on the screen.
    public func convert(_ point: CGPoint, from coordinateSpace: any UICoordinateSpace) -> CGPoint {
        (coordinateSpace as? UIView)?.layer.convert(point, to: nil) ?? point
    }

    /// The box around a rectangle of the screen, in a view.
    public func convert(_ rect: CGRect, to coordinateSpace: any UICoordinateSpace) -> CGRect {
        (coordinateSpace as? UIView)?.layer.convert(rect, from: nil) ?? rect
    }

    /// The box around a rectangle of a view, on the screen.
    public func convert(_ rect: CGRect, from coordinateSpace: any UICoordinateSpace) -> CGRect {
        (coordinateSpace as? UIView)?.layer.convert(rect, to: nil) ?? rect
    }
}
