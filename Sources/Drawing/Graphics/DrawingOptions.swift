/// How the open ends of a stroke look.
public enum CGLineCap: Int32, Sendable {
    case butt, round, square
}

/// How the corners of a stroke look.
public enum CGLineJoin: Int32, Sendable {
    case miter, round, bevel
}

/// Which points are inside a path.
public enum CGPathFillRule: Int, Sendable {
    case winding, evenOdd
}

/// How a path is painted.
public enum CGPathDrawingMode: Int32, Sendable {
    case fill, eoFill, stroke, fillStroke, eoFillStroke
}

/// How new colours combine with those beneath.
public enum CGBlendMode: Int32, Sendable, CaseIterable {
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
    case difference, exclusion, hue, saturation, color, luminosity
    case clear, copy, sourceIn, sourceOut, sourceAtop, destinationOver, destinationIn, destinationOut, destinationAtop
    case xor, plusDarker, plusLighter
}

/// How carefully images are resampled.
public enum CGInterpolationQuality: Int32, Sendable {
    case `default` = 0
    case none = 1
    case low = 2
    case high = 3
    case medium = 4
}
