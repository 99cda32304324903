import AcetateTestSupport
import AcetateViews
import Testing

/// Squares 20 points apart, in a grid of 40 × 40 at each depth.
private final class Grid: VirtualLayerDataSource {
    static let side: Int = 40

    let depths: [CGFloat] = [0, -150, -400, 900]

    func planeDepths(in layer: VirtualLayer) -> [CGFloat] { depths }

    func virtualLayer(_ layer: VirtualLayer, itemsIn rect: CGRect, plane: Int) -> [Int] {
        let first: Int = plane * Self.side * Self.side
        return (first..<first + Self.side * Self.side).filter { !frame(of: $0).intersection(rect).isEmpty }
    }

    func virtualLayer(_ layer: VirtualLayer, layerForItem item: Int) -> CALayer {
        configure(layer.dequeue("square", make: CALayer.init), as: item)
    }

    func configure(_ square: CALayer, as item: Int) -> CALayer {
        square.frame = frame(of: item)
        square.backgroundColor = CGColor(
            srgbRed: CGFloat(item % 7) / 6, green: CGFloat(item % 5) / 4, blue: 1, alpha: 1)
        return square
    }

    private func frame(of item: Int) -> CGRect {
        rect(CGFloat(item % Self.side * 20), CGFloat(item / Self.side % Self.side * 20), 12, 12)
    }
}

struct RecyclingTests {
    @Test func aPoolReusesByIdentifierWithoutAnimating() throws {
        let stage: Stage = try Stage(size: CGSize(width: 9, height: 9))
        let pool: LayerPool = LayerPool()
        let first: CALayer = pool.dequeue("a", make: CALayer.init)
        stage.perform { stage.rootLayer.addSublayer(first) }
        stage.perform {
            for _ in 0..<2 { pool.recycle(first, as: "a") }
            #expect(pool.count == 1 && first.superlayer == nil)
            #expect(pool.dequeue("b", make: CALayer.init) !== first)
            stage.rootLayer.addSublayer(pool.dequeue("a", make: CALayer.init) { $0.position = point(5, 5) })
        }
        #expect(first.position == point(5, 5) && first.animationKeys() == nil && pool.madeCount == 2)
    }

    @Test(arguments: 0..<4) func aVirtualLayerLooksLikeAllItsItems(seed: Int) throws {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let grid: Grid = Grid()
        let virtual: VirtualLayer = VirtualLayer()
        let whole: CALayer = CALayer()
        virtual.dataSource = grid
        for item in 0..<grid.depths.count * Grid.side * Grid.side {
            let square: CALayer = grid.configure(CALayer(), as: item)
            square.zPosition = grid.depths[item / (Grid.side * Grid.side)]
            whole.addSublayer(square)
        }
        var perspective: CATransform3D = CATransform3DIdentity
        perspective.m34 = -1 / 500
        perspective = CATransform3DRotate(perspective, 0.15 * CGFloat(seed), 1, 0.3, 0)
        let stages: [Stage] = try [virtual, whole].map { layer in
            layer.frame = rect(0, 0, 100, 80)
            layer.sublayerTransform = perspective
            return try Stage(root: layer, size: layer.frame.size)
        }
        for _ in 0..<4 {
            let origin: CGPoint = point(CGFloat(random.int(-50...750)), CGFloat(random.int(-50...750)))
            let pictures: [Bitmap] = try stages.map { stage in
                stage.perform { CATransaction.withoutActions { stage.rootLayer.bounds.origin = origin } }
                return try #require(stage.image().bitmap)
            }
            #expect(PixelDifference(pictures[0], pictures[1]).largest <= 1)
            #expect(virtual.sublayers?.count ?? 0 == virtual.visibleItems.count)
            #expect(virtual.sublayers?.contains { $0.animationKeys() != nil } != true)
        }
        #expect((1..<500).contains(virtual.pool.madeCount))
    }

    @Test func aLargeVirtualLayerFollowsTheViewThatScrollsIt() throws {
        let grid: Grid = Grid()
        let virtual: VirtualLayer = VirtualLayer()
        let view: UIScrollView = UIScrollView(frame: rect(0, 0, 40, 20))
        virtual.frame = rect(0, 0, 800, 800)
        virtual.dataSource = grid
        view.contentOffset = point(100, 20)
        view.layer.addSublayer(virtual)
        let screen: Screen = try Screen(showing: view)
        screen.stage.advance(by: 0)
        #expect(virtual.visibleItems.prefix { $0 < 1600 } == [45, 46])
        virtual.dataSource = nil
        screen.stage.advance(by: 0)
        #expect(virtual.sublayers == nil)
        withExtendedLifetime(grid) {}
    }
}
