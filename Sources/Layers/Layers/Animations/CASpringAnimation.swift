/// A basic animation that moves as a damped spring does. Set `duration` to `settlingDuration` to see all of it.
open class CASpringAnimation: CABasicAnimation {
    /// Heavier is slower and swings longer.
    open var mass: CGFloat = 1

    /// Stiffer is quicker; 100 by default.
    open var stiffness: CGFloat = 100

    /// More damping means less bounce.
    open var damping: CGFloat = 10

    /// Towards the end value, in whole distances a second.
    open var initialVelocity: CGFloat = 0

    /// Without this, damping above the critical amount counts as critical.
    open var allowsOverdamping: Bool = false

    /// A spring whose undamped period is `perceptualDuration`. A `bounce` of 0 is critically damped and 1 is undamped.
    public convenience init(perceptualDuration: CFTimeInterval, bounce: CGFloat) {
        self.init()
        let frequency: CGFloat = 2 * CGFloat.pi / perceptualDuration
        let ratio: CGFloat = bounce >= 0 ? 1 - bounce : 1 / (1 + bounce)
        stiffness = frequency * frequency
        damping = 2 * frequency * ratio
        allowsOverdamping = true
        duration = settlingDuration
    }

    /// About how long the spring takes to come to rest.
    open var settlingDuration: CFTimeInterval { physics.settlingDuration }

    /// The period of the spring without damping.
    open var perceptualDuration: CFTimeInterval { 2 * Double.pi / physics.naturalFrequency }

    /// From -1 for a spring that never arrives, through 0 for critical damping, to 1 for one that never rests.
    open var bounce: CGFloat {
        let ratio: Double = physics.decay / physics.naturalFrequency
        return ratio <= 1 ? 1 - ratio : 1 / ratio - 1
    }

    override var spring: Spring? { physics }

    private var physics: Spring {
        var spring: Spring = Spring()
        if mass > 0 { spring.mass = mass }
        if stiffness > 0 { spring.stiffness = stiffness }
        if damping >= 0 { spring.damping = damping }
        spring.initialVelocity = initialVelocity.native
        spring.allowsOverdamping = allowsOverdamping
        return spring
    }

    override func makeBlank() -> CAAnimation { CASpringAnimation() }

    override func copyProperties(of other: CAAnimation, within groups: [CAAnimation]) {
        super.copyProperties(of: other, within: groups)
        guard let other = other as? CASpringAnimation else { return }
        mass = other.mass
        stiffness = other.stiffness
        damping = other.damping
        initialVelocity = other.initialVelocity
        allowsOverdamping = other.allowsOverdamping
    }

    package override class var keyTable: KeyTable { springKeys }

    static let springKeys: KeyTable = basicKeys.adding(
        [
            PropertyDescription("mass", .cgFloat, \CASpringAnimation.mass),
            PropertyDescription("stiffness", .cgFloat, \CASpringAnimation.stiffness),
            PropertyDescription("damping", .cgFloat, \CASpringAnimation.damping),
            PropertyDescription("initialVelocity", .cgFloat, \CASpringAnimation.initialVelocity),
            PropertyDescription("allowsOverdamping", .boolean, \CASpringAnimation.allowsOverdamping),
        ], defaultsFrom: CASpringAnimation())
}
