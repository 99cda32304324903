/// How the GPU's own blender weighs the source and the target.
struct BlendFactors: Equatable {
    let source: UInt32
    let target: UInt32

    /// Nil if the shader must read the target and do the blending.
    init?(_ instance: Instance) {
        // The blender can only take partial coverage as a fainter source.
        guard instance.blend.ignoresClearSource || instance.coversBounds else { return nil }
        switch instance.blend {
        case .sourceOver:
            source = GL.one
            target = GL.oneMinusSourceAlpha
        case .screen:
            source = GL.one
            target = GL.oneMinusSourceColor
        case .clear:
            source = GL.zero
            target = GL.zero
        case .copy:
            source = GL.one
            target = GL.zero
        case .sourceIn:
            source = GL.targetAlpha
            target = GL.zero
        case .sourceOut:
            source = GL.oneMinusTargetAlpha
            target = GL.zero
        case .sourceAtop:
            source = GL.targetAlpha
            target = GL.oneMinusSourceAlpha
        case .destinationOver:
            source = GL.oneMinusTargetAlpha
            target = GL.one
        case .destinationIn:
            source = GL.zero
            target = GL.sourceAlpha
        case .destinationOut:
            source = GL.zero
            target = GL.oneMinusSourceAlpha
        case .destinationAtop:
            source = GL.oneMinusTargetAlpha
            target = GL.sourceAlpha
        case .xor:
            source = GL.oneMinusTargetAlpha
            target = GL.oneMinusSourceAlpha
        case .plusLighter:
            source = GL.one
            target = GL.one
        default: return nil
        }
    }
}

/// Instances that one draw call paints, in order.
final class Batch {
    static let mostTextures: Int = 8
    /// Up to this many instances are each tested for overlap. More count as the box around them.
    private static let mostCompared: Int = 64

    /// Nil if the shader blends, from a copy of the target.
    let factors: BlendFactors?
    private(set) var instances: [Instance] = []
    private(set) var textures: [GLTexture] = []
    private(set) var bounds: IntRect = .empty
    private var areas: [IntRect] = []
    private var tier: Shader.Tier

    init(_ factors: BlendFactors?) {
        self.factors = factors
        tier = factors == nil ? .blending : .colors
    }

    var shader: Shader { .items(tier, samplers: textures.count > 1 ? Self.mostTextures : 1) }

    func overlaps(_ area: IntRect) -> Bool {
        bounds.intersects(area) && (instances.count > Self.mostCompared || areas.contains { $0.intersects(area) })
    }

    func accepts(_ factors: BlendFactors?, _ texture: GLTexture?, in area: IntRect) -> Bool {
        guard factors == self.factors, factors != nil || !overlaps(area) else { return false }
        return texture == nil || textures.count < Self.mostTextures || textures.contains { $0 === texture }
    }

    func append(_ instance: Instance, _ texture: GLTexture?, in area: IntRect) {
        var instance: Instance = instance
        if let texture {
            instance.slot = UInt8(textures.firstIndex { $0 === texture } ?? textures.count)
            if instance.slot == textures.count { textures.append(texture) }
        }
        instance.bounds = SIMD4(Box(area))
        instances.append(instance)
        if areas.count < Self.mostCompared { areas.append(area) }
        bounds = bounds.union(area)
        if instance.tier.rawValue > tier.rawValue { tier = instance.tier }
    }
}
