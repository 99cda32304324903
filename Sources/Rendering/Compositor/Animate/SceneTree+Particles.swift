extension SceneTree {
    func noteEmitterCommit(_ node: NodeRef, at time: Double) {
        let extras: UnsafeMutablePointer<NodeExtras> = node.pointee.requireExtras()
        let system: ParticleSystem = extras.pointee.emitter ?? ParticleSystem()
        extras.pointee.emitter = system
        // A layer that has not begun yet still has a time of its own, before zero.
        let parentTime: Double = node.pointee.parent.flatMap { layerTime(of: $0, at: time) } ?? time
        system.noteCommit(
            node.pointee.model, animations: extras.pointee.animations,
            at: node.pointee.details.timing.unboundedTime(fromParent: parentTime))
    }

    /// An emitter may examine one birth too many, which is how an excess shows.
    func allowParticles(of node: NodeRef, within limit: ParticleLimit, after births: Int) {
        node.pointee.extras?.pointee.emitter?.limit =
            switch limit {
            case .eachEmitter(let most): most
            case .inAll(let most): most - births + 1
            }
    }

    func countParticles(of node: NodeRef, against limit: ParticleLimit, in births: inout Int) throws(RenderError) {
        guard case .inAll(let most) = limit, let extras = node.pointee.extras, !node.pointee.state.contains(.inactive)
        else { return }
        births += extras.pointee.birthCount
        guard births > most else { return }
        extras.pointee.particleTime = nil
        throw .tooManyParticles(limit: most)
    }

    /// Whether there is anything new to draw.
    func emitParticles(of node: NodeRef, at layerTime: Double) -> Bool {
        guard let extras = node.pointee.extras, let system = extras.pointee.emitter else { return false }
        if extras.pointee.particleTime == layerTime, node.pointee.changes.isEmpty { return false }
        let hadParticles: Bool = !extras.pointee.particles.isEmpty
        system.particles(of: node.pointee.special.emitter, at: layerTime, into: &extras.pointee.particles)
        extras.pointee.particleTime = StopCondition.isMet ? nil : layerTime
        extras.pointee.sprites = system.sprites
        extras.pointee.birthCount = system.birthCount

        let halves: [SIMD2<Float>] = system.sprites.map { SIMD2($0.size / 2) }
        var extent: Extent = .empty
        for particle in extras.pointee.particles {
            let half: SIMD2<Float> = halves[Int(particle.sprite)]
            let reach: SIMD4<Float> = SIMD4(
                abs(particle.axisX.x) * half.x + abs(particle.axisY.x) * half.y,
                abs(particle.axisX.y) * half.x + abs(particle.axisY.y) * half.y, 0, 0)
            let center: SIMD4<Float> = SIMD4(particle.position, 0)
            extent = extent.union(Extent(low: center - reach, high: center + reach))
        }
        extras.pointee.particleExtent = Extent(extent.box, minZ: Double(extent.low.z), maxZ: Double(extent.high.z))
        return hadParticles || !extras.pointee.particles.isEmpty
    }
}

extension ParticleSprite {
    /// In points.
    var size: Point {
        let crop: Box = Box(contentsRect)
        return Point(Double(image.width) * crop.width, Double(image.height) * crop.height)
            / (contentsScale > 0 ? contentsScale : 1)
    }
}
