/// The programs of the back end. All work on premultiplied colour, with blue first and red third.
enum Shader: Hashable {
    /// Each can do all that the one before can. There are few, so that a scene rarely waits for the compiler, and a
    /// batch takes the least that serves all its instances.
    enum Tier: Int {
        case colors, images, everything, blending
    }

    enum Filter {
        case halve, convolve, enlarge, colorMatrix, boxShadow, present
    }

    case items(Tier, samplers: Int)
    case filter(Filter)

    /// In the order of their texture units.
    static let samplers: [String] = (0..<Batch.mostTextures).map { "image\($0)" } + ["masks", "backdrop"]

    private static let preamble: String = """
        #version 300 es
        precision highp float;
        precision highp int;

        const vec4 CLEAR = vec4(0.0);
        vec3 straight(vec4 color) { return color.a > 0.0 ? min(color.rgb / color.a, 1.0) : vec3(0.0); }

        """

    var vertexSource: String {
        switch self {
        case .items: Self.preamble + Self.itemVertex
        case .filter: Self.preamble + Self.filterVertex
        }
    }

    var fragmentSource: String {
        switch self {
        case .items(let tier, let samplers): Self.preamble + Self.itemFragment(tier, samplers: samplers)
        case .filter(let filter): Self.preamble + Self.filterFragment(filter)
        }
    }

    /// Defines a name such as `PAINT_color` for each case.
    static func definitions<Kind: CaseIterable & RawRepresentable<UInt8>>(_ prefix: String, of type: Kind.Type)
        -> String
    {
        Kind.allCases.map { "#define \(prefix)_\($0) \($0.rawValue)u\n" }.joined()
    }
}
