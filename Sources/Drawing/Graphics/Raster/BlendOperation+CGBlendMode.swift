extension BlendOperation {
    package init(_ mode: CGBlendMode) {
        // The cases are in the order of Core Graphics' numbers.
        self = BlendOperation(rawValue: UInt8(mode.rawValue)) ?? .sourceOver
    }
}
