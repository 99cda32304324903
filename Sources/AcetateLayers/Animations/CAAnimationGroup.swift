/// Animations that share a timeline. The group cuts them off at its own end.
open class CAAnimationGroup: CAAnimation {
    /// Their times are the group's. One without a duration takes the group's.
    open var animations: [CAAnimation]?

    /// Groups within groups are followed only this far, since one could contain itself.
    private static let deepestNesting: Int = 16

    override var content: AnimationValues.Content { .group(animations?.map(\.sceneValues) ?? []) }

    override func makeBlank() -> CAAnimation { CAAnimationGroup() }

    override func copyProperties(of other: CAAnimation, depth: Int) {
        super.copyProperties(of: other, depth: depth)
        guard let other = other as? CAAnimationGroup else { return }
        animations = depth < Self.deepestNesting ? other.animations?.map { $0.duplicate(depth: depth + 1) } : nil
    }

    package override class var keyTable: KeyTable { groupKeys }

    static let groupKeys: KeyTable = animationKeys.adding(
        [
            PropertyDescription("animations", .animations, \CAAnimationGroup.animations)
        ], defaultsFrom: CAAnimationGroup())
}
