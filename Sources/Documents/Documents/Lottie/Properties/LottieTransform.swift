import AcetateLayers

/// The transform of a layer, a group or a repeater.
struct LottieTransform {
    private enum Position {
        case joined(Animated<CGPoint>)
        case split(x: Animated<Double>, y: Animated<Double>)
    }

    private let json: JSON
    private let anchor: Animated<CGPoint>
    private let position: Position
    private let scale: Animated<CGPoint>
    private let rotation: Animated<Double>
    private let skew: Animated<Double>
    private let skewAxis: Animated<Double>
    /// For a 3D layer, the steps that follow `rotation`.
    private var turns: [Parameterized<GeometryStep>] = []

    init(_ json: JSON, in scope: Scope) throws {
        guard json.kind == .object else { throw json.mismatch("a transform") }
        self.json = json
        anchor = try scope.point(json["a"])
        if let parts = json["p"], parts["x"]?.kind == .object {
            position = .split(x: try scope.number(parts["x"]), y: try scope.number(parts["y"]))
        } else {
            position = .joined(try scope.point(json["p"]))
        }
        scale = try scope.point(json["s"], or: Point(100, 100)).scaled(by: Point(0.01, 0.01))
        rotation = try scope.angle(json["r"] ?? json["rz"])
        skew = try scope.angle(json["sk"])
        skewAxis = skew.isAlways(0) ? Animated(0) : try scope.angle(json["sa"])
        guard json["rx"] != nil || json["ry"] != nil else { return }
        let orientation: Animated<[Double]> = try scope.numbers(json["or"])
        func oriented(_ axis: Int) -> Animated<Double> {
            orientation.map { axis < $0.count ? $0[axis] * .pi / 180 : 0 }
        }
        addTurn(x: try scope.angle(json["rx"]), y: try scope.angle(json["ry"]), z: Animated(0))
        addTurn(x: oriented(0), y: oriented(1), z: oriented(2))
    }

    /// The whole transform as one step.
    func step(_ operation: GeometryStep.Operation) -> Parameterized<GeometryStep> {
        var step: Parameterized<GeometryStep> = distortion
        step.element.operation = operation
        step.element.pose.anchor = Point(anchor.first)
        step.element.pose.position = firstPosition
        step.motions += anchor.motions("anchor") + positionMotions
        return step
    }

    func apply(to layer: CALayer, in scope: Scope) throws {
        try applyAllButPosition(to: layer, in: scope)
        layer.draft.position = firstPosition.cgPoint
        try scope.add(positionMotions, to: layer, at: json)
    }

    /// As `apply(to:in:)`, but the layer also turns to face the way that it moves.
    ///
    /// - Returns: The layer that moves and turns, which holds `layer`.
    func applyOrienting(to layer: CALayer, in scope: Scope) throws -> CALayer {
        try applyAllButPosition(to: layer, in: scope)
        let carrier: CALayer = try scope.makeLayer(at: json, holding: [layer])
        carrier.draft.position = firstPosition.cgPoint
        var motions: [Motion] = positionMotions
        if motions.count == 1, motions[0].keyPath == "position" {
            motions[0].keys?.turnAlongTheWay()
        } else {
            let step: Parameterized<GeometryStep> = heading(of: motions, glance: scope.clock.secondsPerFrame / 10)
            carrier.draft.setTransformSteps([step.element])
            try scope.add([step], to: carrier, key: "transformSteps", at: json)
        }
        try scope.add(motions, to: carrier, at: json)
        return carrier
    }

    /// Coordinates that move apart have no one path, so the way is from where they are to where they are a glance later.
    private func heading(of motions: [Motion], glance: Double) -> Parameterized<GeometryStep> {
        var step: Parameterized<GeometryStep> = Parameterized(GeometryStep(.heading))
        for motion in motions {
            guard var keys = motion.keys, keys.duration > 2 * glance else { continue }
            keys.skip = glance
            step.motions.append(Motion(keyPath: motion.keyPath, keys: keys))
            keys.skip = -glance
            step.motions.append(Motion(keyPath: "anchor\(motion.keyPath.suffix(2))", keys: keys))
        }
        return step
    }

    private func applyAllButPosition(to layer: CALayer, in scope: Scope) throws {
        let size: CGSize = layer.values.bounds.size
        if size.width > 0, size.height > 0 {
            let share: Animated<CGPoint> = anchor.scaled(by: 1 / Point(size.width.native, size.height.native))
            layer.draft.anchorPoint = share.first
            try scope.add(share.motions("anchorPoint"), to: layer, at: json)
        } else {
            layer.draft.bounds.origin = anchor.first
            try scope.add(anchor.motions("bounds.origin"), to: layer, at: json)
        }

        if scale.isFixed, rotation.isFixed, skew.isFixed, skewAxis.isFixed, turns.isEmpty {
            let matrix: CGAffineTransform = firstDistortion.transform
            if !matrix.isIdentity { layer.draft.transform = CATransform3DMakeAffineTransform(matrix) }
        } else if skew.isAlways(0), turns.isEmpty {
            try scope.add(transformMotions, to: layer, at: json)
        } else {
            let steps: [Parameterized<GeometryStep>] = [distortion] + turns
            layer.draft.setTransformSteps(steps.map(\.element))
            try scope.add(steps, to: layer, key: "transformSteps", at: json)
        }
    }

    /// A part that keeps still is held by an animation too, since a matrix does not give back a scale that is not positive.
    private var transformMotions: [Motion] {
        func motions(_ part: Animated<Double>, _ keyPath: String, neutral: Double) -> [Motion] {
            guard part.values.isEmpty, part.first != neutral else { return part.motions(keyPath) }
            var held: Motion = part.motions(keyPath).first ?? Motion(keyPath: keyPath)
            held.keys = Motion.Keys(holding: .number(part.first))
            return [held]
        }
        let turning: [Motion] = motions(rotation, "transform.rotation.z", neutral: 0)
        let isEven: Bool = scale.first.x == scale.first.y && scale.values.allSatisfy { $0.x == $0.y }
        if isEven, scale.slot == nil, scale.pacing.secondCurves.isEmpty {
            return turning + motions(scale.axis(0), "transform.scale.xy", neutral: 1)
        }
        return turning + motions(scale.axis(0), "transform.scale.x", neutral: 1)
            + motions(scale.axis(1), "transform.scale.y", neutral: 1)
    }

    private var firstPosition: Point {
        switch position {
        case .joined(let point): Point(point.first)
        case .split(let x, let y): Point(x.first, y.first)
        }
    }

    private var positionMotions: [Motion] {
        switch position {
        case .joined(let point): point.motions("position")
        case .split(let x, let y): x.motions("position.x") + y.motions("position.y")
        }
    }

    private var firstDistortion: PlanarPose {
        var pose: PlanarPose = PlanarPose()
        pose.scale = Point(scale.first)
        pose.skew = skew.first
        pose.skewAxis = skewAxis.first
        pose.rotation = rotation.first
        return pose
    }

    /// All but the anchor and the position.
    private var distortion: Parameterized<GeometryStep> {
        var step: Parameterized<GeometryStep> = Parameterized(GeometryStep(.transform))
        step.element.pose = firstDistortion
        step.motions = scale.motions("scale") + rotation.motions("rotation")
        step.motions += skew.motions("skew") + skewAxis.motions("skewAxis")
        return step
    }

    private mutating func addTurn(x: Animated<Double>, y: Animated<Double>, z: Animated<Double>) {
        guard !x.isAlways(0) || !y.isAlways(0) || !z.isAlways(0) else { return }
        var step: Parameterized<GeometryStep> = Parameterized(GeometryStep(.transform))
        step.set("tilt.x", to: x)
        step.set("tilt.y", to: y)
        step.set("rotation", to: z)
        turns.append(step)
    }
}
