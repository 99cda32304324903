extension CALayer {
    final func setFrame(_ rect: CGRect) {
        let rect: CGRect = rect.isNull ? .zero : rect.standardized
        let anchor: CGPoint = anchorPoint
        var size: CGSize = rect.size
        var place: CGPoint = CGPoint(x: rect.minX + anchor.x * size.width, y: rect.minY + anchor.y * size.height)
        // No bounds give a frame under a transform that flattens, so that counts as none.
        if case let affine = affineTransform(), !affine.isIdentity, affine.inverse != nil {
            size = CGRect(origin: .zero, size: size.applying(affine.inverted())).standardized.size
            let centre: CGPoint = CGPoint(x: (0.5 - anchor.x) * size.width, y: (0.5 - anchor.y) * size.height).applying(
                affine)
            place = CGPoint(x: rect.midX - centre.x, y: rect.midY - centre.y)
        }
        position = place
        bounds = CGRect(origin: bounds.origin, size: size)
    }

    final var pointsDown: Bool {
        let tree: LayerTree? = modelLayer.tree
        let mayBeFlipped: Bool = tree.map { tree in tree.lock.withLock { tree.mayHave(.flip) } } ?? true
        let flips: Int =
            mayBeFlipped ? sequence(first: modelLayer, next: \.parent).count { $0.values.flags[.geometryFlipped] } : 0
        return flips.isMultiple(of: 2) != (tree?.isYUp ?? false)
    }

    /// Each layer and its ancestors, innermost first, up to but without the first that they share.
    static func branches(_ first: CALayer?, _ second: CALayer?) -> ([CALayer], [CALayer]) {
        // Hit tests go a step at a time, and must not walk to the root at each.
        if let first, let second {
            if first.modelLayer.parent === second.modelLayer { return ([first], []) }
            if second.modelLayer.parent === first.modelLayer { return ([], [second]) }
        }
        func line(_ layer: CALayer?) -> [CALayer] {
            layer.map { Array(sequence(first: $0, next: \.modelLayer.parent)) } ?? []
        }
        var ones: [CALayer] = line(first)
        var others: [CALayer] = line(second)
        // Only a layer that flattens is a plane in which the two can meet.
        var shared: Int = 0
        for (count, pair) in zip(ones.reversed(), others.reversed()).enumerated() {
            guard pair.0.modelLayer === pair.1.modelLayer else { break }
            if !pair.0.values.preservesDepth || count == min(ones.count, others.count) - 1 { shared = count + 1 }
        }
        ones.removeLast(shared)
        others.removeLast(shared)
        return (ones, others)
    }

    /// The projective map from the plane of one layer to that of another. Nil stands for the space that holds the root.
    static func mapping(from source: CALayer?, to target: CALayer?) -> CATransform3D {
        let (up, down): ([CALayer], [CALayer]) = branches(source, target)
        let outward: CATransform3D = mapping(outOf: down)
        // The affine inverse of a translation is exact, and tests compare converted points for equality.
        let inward: CATransform3D =
            CATransform3DIsAffine(outward)
            ? CATransform3DMakeAffineTransform(CATransform3DGetAffineTransform(outward).inverted())
            : CATransform3DInvert(outward)
        return CATransform3DConcat(mapping(outOf: up), inward)
    }

    /// From the first layer of `branch` to the superlayer of the last. A presentation copy has presented ancestors.
    static func mapping(outOf branch: [CALayer], presented: Bool = false) -> CATransform3D {
        guard let first = branch.first else { return CATransform3DIdentity }
        let presented: Bool = presented || first.isPresentation
        var matrix: CATransform3D = CATransform3DIdentity
        var values: LayerValues = presented ? first.presentedValues : first.values
        for layer in branch {
            matrix = CATransform3DConcat(matrix, values.placement)
            guard let parent = layer.modelLayer.parent else { break }
            values = presented ? parent.presentedValues : parent.values
            if parent.extrasIfAny?.mask !== layer.modelLayer {
                matrix = CATransform3DConcat(matrix, values.sublayerPlacement)
            }
            if !values.preservesDepth { matrix = matrix.withoutDepth }
        }
        return matrix.withoutDepth
    }

    /// - Parameter point: In the nearest ancestor that flattens.
    final func frontmostLayer(at point: CGPoint) -> CALayer? {
        enum Step {
            case search(CALayer, CGPoint)
            case accept(CALayer)
        }
        var steps: [Step] = [.search(self, point)]
        while let step = steps.popLast() {
            switch step {
            case .accept(let layer): return layer
            case .search(let layer, let point) where layer !== self && layer.mayOverrideHitTest:
                if let hit = layer.hitTest(point) { return hit }
            case .search(let layer, let point):
                guard !layer.isHidden else { continue }
                var inner: CGPoint = point
                if layer.values.kind != .transform {
                    guard let local = layer.localPoint(under: point) else { continue }
                    let isInside: Bool = layer.contains(local)
                    if isInside { steps.append(.accept(layer)) } else if layer.masksToBounds { continue }
                    inner = local
                }
                steps += (layer.sublayers ?? []).sorted { $0.values.zPosition < $1.values.zPosition }.map {
                    .search($0, inner)
                }
            }
        }
        return nil
    }

    /// Only such a layer is asked in turn, since that recursion would overflow the stack in a deep tree.
    private var mayOverrideHitTest: Bool { !Self.builtInContainers.contains(ObjectIdentifier(type(of: self))) }

    private static let builtInContainers: [ObjectIdentifier] = [
        CALayer.self, CAShapeLayer.self, CAGradientLayer.self, CATransformLayer.self, CAReplicatorLayer.self,
        CAScrollLayer.self, CAEmitterLayer.self, CABackdropLayer.self, CATextLayer.self, CATiledLayer.self,
    ].map { (type: CALayer.Type) in ObjectIdentifier(type) }

    /// Nil if the layer is seen edge on, lies behind the eye there, or is single-sided and faces away.
    private func localPoint(under point: CGPoint) -> CGPoint? {
        var branch: [CALayer] = [self]
        while let parent = branch.last?.modelLayer.parent, parent.values.kind == .transform { branch.append(parent) }
        let matrix: CATransform3D = Self.mapping(outOf: branch)
        guard let inverse = matrix.inverse, inverse.apply(to: SIMD4(point.x, point.y, 0, 1)).w > 0 else { return nil }
        if !isDoubleSided, let facing = transform.inverse?.m33, facing < 0 { return nil }
        return inverse.project(point)
    }
}
