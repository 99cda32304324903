extension GeometryStep {
    /// Carries out the step on a stack of paths. A path that is missing counts as empty.
    package func run(on stack: inout [[Spline]]) {
        func pop() -> [Spline] { stack.popLast() ?? [] }
        let result: [Spline]
        switch operation {
        case .splines: result = splines
        case .vertices: result = [Spline(numbers: vertices, isClosed: isClosed)]
        case .rectangle: result = directed(.rectangle(center: pose.position, size: size, radius: radius))
        case .ellipse: result = directed(.ellipse(center: pose.position, size: size))
        case .polygon, .star:
            let rings: [(Double, Double)] =
                operation == .star ? [(radius, roundness), (innerRadius, innerRoundness)] : [(radius, roundness)]
            result = directed(.star(center: pose.position, count: wholeCount, rotation: pose.rotation, rings: rings))
        case .transform:
            let transform: CGAffineTransform = pose.transform
            result = pop().map { $0.applying(transform) }
        case .heading: result = pop()
        case .copies:
            let original: [Spline] = pop()
            result = (0..<wholeCount).flatMap { number in
                let transform: CGAffineTransform = transform(ofCopy: number)
                return original.map { $0.applying(transform) }
            }
        case .trim: result = pop().flatMap { window.apply(to: [$0]) }
        case .roundCorners: result = pop().map { $0.roundingCorners(radius: radius) }
        case .bloat: result = pop().map { $0.bloated(by: amount) }
        case .zigzag:
            result = pop().map { $0.zigzagged(ridges: wholeCount, amplitude: amount, isSmooth: roundness > 0) }
        case .trimInSequence:
            let tail: Double = pop().length
            let middle: [Spline] = pop()
            result = window.apply(to: middle, lead: pop().length, tail: tail)
        case .append:
            let second: [Spline] = pop()
            var first: [Spline] = pop()
            first += second
            result = first
        case .union, .subtract, .intersect, .exclude:
            let second: [Spline] = pop()
            result = combine(pop(), second)
        }
        stack.append(result)
    }

    fileprivate func transform(ofCopy number: Int) -> CGAffineTransform {
        pose.repeated(Double(number) + offset).transform
    }

    private var window: TrimWindow { TrimWindow(start: start, end: end, offset: offset) }

    private func directed(_ figure: Spline) -> [Spline] { [isReversed ? figure.reversed : figure] }

    private func combine(_ lower: [Spline], _ upper: [Spline]) -> [Spline] {
        let first: CGPath = CGPath(PathData(lower))
        let second: CGPath = CGPath(PathData(upper))
        // Artwork often comes cut to its page. A cut that takes nothing away can keep the curves.
        if operation == .intersect, second.data.filledBox?.contains(first.controlBox) == true { return lower }
        if operation == .intersect, first.data.filledBox?.contains(second.controlBox) == true { return upper }
        let combined: CGPath =
            switch operation {
            case .subtract: first.subtracting(second)
            case .intersect: first.intersection(second)
            case .exclude: first.symmetricDifference(second)
            default: first.union(second)
            }
        return combined.data.splines
    }
}

extension [Spline] {
    package var length: Double { reduce(0) { $0 + $1.length } }
}

extension LayerValues {
    /// Stores the steps, and unless there are none, the path that they give.
    package mutating func setPathSteps(_ steps: [GeometryStep]) {
        special.pathSteps = steps
        guard !steps.isEmpty else { return }
        var stack: [[Spline]] = []
        for index in steps.indices { steps[index].run(on: &stack) }
        // A Boolean operation gives up when it is told to stop. Forgetting the steps has them run again next time.
        if StopCondition.isMet { return special.pathSteps = [] }
        let path: PathData = PathData(stack.last ?? [])
        // The same object keeps the outlines that were cached for it.
        if path != special.shape.path?.data { special.shape.path = CGPath(path) }
    }

    /// Stores the steps, and unless there are none, the transform that they give.
    package mutating func setTransformSteps(_ steps: [GeometryStep]) {
        details.transformSteps = steps
        guard !steps.isEmpty else { return }
        var product: CATransform3D = CATransform3DIdentity
        for step in steps {
            switch step.operation {
            case .transform:
                product = product.then(CATransform3DMakeAffineTransform(step.pose.transform))
                guard step.tilt != .zero else { continue }
                product = product.then(CATransform3DMakeRotation(step.tilt.y, 0, 1, 0))
                product = product.then(CATransform3DMakeRotation(step.tilt.x, 1, 0, 0))
            case .heading:
                let way: Point = step.pose.position - step.pose.anchor
                product = product.then(CATransform3DMakeRotation(atan2(way.y, way.x), 0, 0, 1))
            case .copies:
                product = product.then(CATransform3DMakeAffineTransform(step.transform(ofCopy: step.index)))
                let share: Double = Double(step.index) / Double(max(step.wholeCount - 1, 1))
                opacity = step.index < step.wholeCount ? Float(step.start + (step.end - step.start) * share) : 0
            default: continue
            }
        }
        transform = CATransform3DMakeAffineTransform(
            CGAffineTransform(
                a: product.m11, b: product.m12, c: product.m21, d: product.m22, tx: product.m41, ty: product.m42))
    }
}
