/// Holds the emitters of one frame to the limit on particles.
struct BirthBudget {
    private let limit: ParticleLimit
    private var births: Int = 0

    init(_ limit: ParticleLimit) { self.limit = limit }

    /// An emitter may examine one birth too many, which is how an excess shows.
    func allow(_ node: NodeRef) {
        node.extras?.value.emitter?.limit =
            switch limit {
            case .eachEmitter(let most): most
            case .inAll(let most): most - births + 1
            }
    }

    mutating func count(_ node: NodeRef) throws(RenderError) {
        guard case .inAll(let most) = limit, let extras = node.extras, !node.state.contains(.inactive)
        else { return }
        births += extras.value.birthCount
        guard births > most else { return }
        extras.value.particleTime = nil
        throw .tooManyParticles(limit: most)
    }
}
