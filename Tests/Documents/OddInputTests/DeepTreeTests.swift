import Acetate
import AcetateTestSupport
import Testing

/// Each runs on a thread with a small stack, which a recursion of a few words for each level would overflow.
@Suite struct DeepTreeTests {
    enum Link: CaseIterable {
        case plain, faded, clipped, masking, rasterized, transform, replicator, timed, shape, filtered
    }

    private static let depth: Int = 5_000
    private static let square: CGRect = CGRect(x: 0, y: 0, width: 8, height: 8)

    private func onSmallStack(_ body: @escaping @Sendable () throws -> Bool) async throws -> Bool {
        try await withCheckedThrowingContinuation { continuation in
            let thread: Thread = Thread { continuation.resume(with: Result(catching: body)) }
            thread.stackSize = 1 << 20
            thread.start()
        }
    }

    private static func wrap(_ inner: CALayer, in link: Link) -> CALayer {
        let layer: CALayer =
            switch link {
            case .transform: CATransformLayer()
            case .replicator: CAReplicatorLayer()
            case .shape: CAShapeLayer()
            default: CALayer()
            }
        layer.frame = square
        if link == .masking { layer.mask = inner } else { layer.addSublayer(inner) }
        switch link {
        case .faded:
            layer.opacity = 0.99
            layer.backgroundColor = .white
        case .clipped:
            layer.masksToBounds = true
            layer.cornerRadius = 2
        case .masking: layer.backgroundColor = .white
        case .rasterized: layer.shouldRasterize = true
        case .timed: layer.timeOffset = 1
        case .filtered: layer.filters = [CAFilter(type: "colorInvert")]
        default: break
        }
        return layer
    }

    @Test(arguments: Link.allCases) func aDeepTreeIsDrawnChangedAndReleased(link: Link) async throws {
        let isSound: Bool = try await onSmallStack {
            weak var released: CALayer?
            var answers: [Bool] = []
            do {
                let stage: Stage = try Stage(size: Self.square.size)
                let leaf: CALayer = CALayer().adding(CALayer(), Self.square, color: .white)
                stage.edit { $0.addSublayer((0..<Self.depth).reduce(leaf) { inner, _ in Self.wrap(inner, in: link) }) }
                answers.append(try stage.pixels()[36].red > 200)
                stage.edit { _ in leaf.position.x += 1 }
                answers.append(try stage.pixels()[36].red > 200)
                answers.append(link == .masking || stage.rootLayer.hitTest(CGPoint(x: 4, y: 4)) === leaf)
                released = leaf
            }
            return answers == [true, true, true] && released == nil
        }
        #expect(isSound)
    }

    @Test func aDeepTreeOfViewsIsReleased() async throws {
        let isReleased: Bool = try await onSmallStack {
            var top: UIView = UIView()
            weak let leaf: UIView? = top
            for _ in 0..<4 * Self.depth {
                let outer: UIView = UIView()
                outer.addSubview(top)
                top = outer
            }
            guard leaf != nil, leaf?.window == nil else { return false }
            top = UIView()
            return leaf == nil
        }
        #expect(isReleased)
    }

    @Test func savingADeepTreeNamesTheLimit() throws {
        let scratch: ScratchFolder = try ScratchFolder()
        let top: CALayer = (0..<Self.depth).reduce(CALayer()) { inner, _ in Self.wrap(inner, in: .plain) }
        let error: DocumentError? = #expect(throws: DocumentError.self) { try top.writeBundle(to: scratch["a.ca"]) }
        #expect(error?.reason.contains("'nestingDepth'") == true)
    }
}
