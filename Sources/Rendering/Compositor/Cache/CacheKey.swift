enum CacheKey: Hashable {
    case roundedBox(RoundedBox, hole: RoundedBox?, OutlineDetail)
    case fill(PathIdentity, CGPathFillRule, OutlineDetail)
    case stroke(PathIdentity, StrokeStyle, from: Double, to: Double, OutlineDetail)
    case ramp([RGBA], [Double]?)
    case shadowPatch(RoundedBox, sigma: Double)
    case pathShadow(PathIdentity, sigma: Double)
    case subtree(NodeRef)
    case rasterization(NodeRef)

    /// Whether a change replaces the entry, in place of leaving it behind under a key that nobody will ask for again.
    var belongsToLayer: Bool {
        switch self {
        case .subtree, .rasterization: true
        default: false
        }
    }

    /// Whether it may name a picture that several layers share, and that the first of them to be planned makes.
    var namesSharedPicture: Bool {
        switch self {
        case .shadowPatch, .pathShadow: true
        default: false
        }
    }
}

/// A key that is hashed once, however many tables it is looked up in.
struct HashedKey: Hashable {
    private let digest: Int
    let key: CacheKey

    init(_ key: CacheKey) {
        digest = key.hashValue
        self.key = key
    }

    /// False for a key that holds a NaN, which could never be found or removed again.
    var isUsable: Bool { key == key }

    func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

/// A path, compared by which object it is. Holding it keeps its address from being reused.
struct PathIdentity: Hashable {
    private let path: CGPath

    init(_ path: CGPath) { self.path = path }

    static func == (first: PathIdentity, second: PathIdentity) -> Bool { first.path === second.path }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(path)) }
}
