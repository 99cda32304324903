import AcetateSolver

/// Keeps a solver in step with the constraints and intrinsic sizes of one hierarchy, changing only what went stale.
final class ConstraintSystem {
    /// Text that wraps changes heights, which may change widths again.
    private static let mostRounds: Int = 4

    private(set) weak var root: UIView?
    /// Whether the root's size is being sought, whatever its frame is.
    private let measuresRoot: Bool
    private let solver: Solver = Solver()
    private var boxes: [ObjectIdentifier: LayoutBox] = [:]
    private var boxesByVariable: [Variable: LayoutBox] = [:]
    private var rules: [ObjectIdentifier: LayoutRule] = [:]
    private var staleBoxes: [LayoutBox] = []
    private var staleRules: [LayoutRule] = []
    private var brokenRules: Set<LayoutRule> = []
    private var ruleCount: Int = 0

    init(root: UIView, measuresRoot: Bool) {
        self.root = root
        self.measuresRoot = measuresRoot
    }

    deinit {
        // Rules and boxes hold each other.
        for box in boxes.values {
            box.readers = []
            box.placeReaders = []
            box.ownRules = []
        }
    }

    var needsSolving: Bool { !staleBoxes.isEmpty || !staleRules.isEmpty }

    func decidesFrame(of view: UIView) -> Bool {
        view.layoutState?.translatesMask == false || (measuresRoot && view === root)
    }

    func box(for item: any LayoutItem) -> LayoutBox {
        if let box = boxes[ObjectIdentifier(item)] { return box }
        let box: LayoutBox = LayoutBox(item)
        boxes[ObjectIdentifier(item)] = box
        markStale(box)
        return box
    }

    func spans(of box: LayoutBox) -> [LayoutBox.Span] {
        while box.spans.count < 2 {
            let span: LayoutBox.Span = LayoutBox.Span(
                start: solver.makeVariable(), length: solver.makeVariable(isNonNegative: true))
            boxesByVariable[span.start] = box
            boxesByVariable[span.length] = box
            box.spans.append(span)
        }
        return box.spans
    }

    /// Nil if nothing constrains the item.
    func solvedFrame(of item: any LayoutItem) -> CGRect? {
        guard let box = boxes[ObjectIdentifier(item)], box.spans.count == 2 else { return nil }
        func value(_ variable: Variable) -> Double { solver.value(of: LinearExpression(variable)) }
        return CGRect(
            x: value(box.spans[0].start), y: value(box.spans[1].start), width: max(value(box.spans[0].length), 0),
            height: max(value(box.spans[1].length), 0))
    }

    // MARK: Changes

    func add(_ constraint: NSLayoutConstraint) {
        rules[ObjectIdentifier(constraint)] = makeRule(.constraint(constraint))
    }

    func remove(_ constraint: NSLayoutConstraint) {
        rules.removeValue(forKey: ObjectIdentifier(constraint)).map(remove)
    }

    func refresh(_ constraint: NSLayoutConstraint) { rules[ObjectIdentifier(constraint)].map(markStale) }

    /// For a change in the item's intrinsic size, priorities or baselines, or in who decides its frame.
    func refreshContent(of item: any LayoutItem) { markStale(box(for: item)) }

    /// - Returns: Whether any rule depends on what changed.
    func refreshGeometry(of view: UIView, isOnlyPlace: Bool) -> Bool {
        guard let box = boxes[ObjectIdentifier(view)] else { return false }
        let readers: Set<LayoutRule> = isOnlyPlace ? box.placeReaders : box.readers
        for rule in readers { markStale(rule) }
        return !readers.isEmpty
    }

    /// For an item that leaves, once the constraints that name it have.
    func forget(_ item: any LayoutItem) {
        guard let box = boxes.removeValue(forKey: ObjectIdentifier(item)) else { return }
        for rule in exchange(&box.ownRules, with: []) { remove(rule) }
        for rule in box.readers.sorted(by: { $0.serial < $1.serial }) {
            uninstall(rule)
            markStale(rule)
        }
        for variable in exchange(&box.spans, with: []).flatMap({ [$0.start, $0.length] }) {
            boxesByVariable[variable] = nil
            solver.release(variable)
        }
        box.item = nil
    }

    /// Asks the root to have a side of `length`, or with nil the side that it has.
    func aimRoot(at length: CGFloat?, along axis: Int, priority: UILayoutPriority) {
        guard let box = root.map(box(for:)) else { return }
        box.ownRules.append(makeRule(.target(box, axis: axis, length: length, priority: priority)))
    }

    // MARK: Solving

    /// - Returns: The items whose frames may have changed.
    func solve() -> [any LayoutItem] {
        var moved: [any LayoutItem] = []
        for _ in 0..<Self.mostRounds {
            var touched: [LayoutBox] = []
            while needsSolving {
                touched += staleBoxes
                for box in exchange(&staleBoxes, with: []) { measure(box) }
                installStaleRules()
            }
            touched += solver.takeChanges().compactMap { boxesByVariable[$0] }
            for box in touched where !box.spans.isEmpty {
                guard let item = box.item else { continue }
                moved.append(item)
                rewrap(box)
            }
            if !needsSolving { break }
        }
        return moved
    }

    /// Reports the rules of `view` that are still broken. Waiting until it lays out keeps quiet about conflicts with a
    /// frame that was about to change.
    func reportConflicts(in view: UIView) {
        guard !brokenRules.isEmpty else { return }
        for rule in brokenRules.filter({ $0.view === view }).sorted(by: { $0.serial < $1.serial }) {
            if let installed = rule.installed, holds(installed) {
                uninstall(rule)
                markStale(rule)
            } else if !exchange(&rule.isReported, with: true) {
                Warnings.write(ConflictReport(rule, system: self).text)
            }
        }
    }

    /// Whether the solution would move under the weakest of pushes.
    func isAmbiguous(_ item: any LayoutItem) -> Bool {
        guard let box = boxes[ObjectIdentifier(item)], !box.spans.isEmpty else { return true }
        let variables: [Variable] = box.spans.flatMap { item === root ? [$0.length] : [$0.start, $0.length] }
        return variables.map(LinearExpression.init).contains { variable in
            [-1.0, 1].contains { step in
                let before: Double = solver.value(of: variable)
                defer { solver.add(variable - before, .zero, priority: -1).map(solver.remove) }
                let push: Solver.Constraint? = solver.add(variable - (before + step), .zero, priority: -1)
                defer { push.map(solver.remove) }
                return abs(solver.value(of: variable) - before) > 1e-3
            }
        }
    }

    private func holds(_ constraint: Solver.Constraint) -> Bool {
        let value: Double = solver.value(of: constraint.expression)
        return abs(value) < 1e-5 || constraint.relation == (value < 0 ? .atMostZero : .atLeastZero)
    }

    private func makeRule(_ source: LayoutRule.Source) -> LayoutRule {
        ruleCount += 1
        let rule: LayoutRule = LayoutRule(source, serial: ruleCount)
        markStale(rule)
        return rule
    }

    private func markStale(_ rule: LayoutRule) { if !exchange(&rule.isStale, with: true) { staleRules.append(rule) } }

    private func markStale(_ box: LayoutBox) { if !exchange(&box.isStale, with: true) { staleBoxes.append(box) } }

    private func remove(_ rule: LayoutRule) {
        rule.isRemoved = true
        uninstall(rule)
        forgetReads(of: rule)
    }

    private func uninstall(_ rule: LayoutRule) {
        rule.installed.take().map(solver.remove)
        if rule.conflict.take() != nil { brokenRules.remove(rule) }
    }

    private func forgetReads(of rule: LayoutRule) {
        for box in exchange(&rule.boxesRead, with: []) {
            box.readers.remove(rule)
            box.placeReaders.remove(rule)
        }
    }

    private func measure(_ box: LayoutBox) {
        box.isStale = false
        guard let view = box.item as? UIView else { return }
        let none: CGSize = CGSize(width: UIView.noIntrinsicMetric, height: UIView.noIntrinsicMetric)
        box.intrinsicSize = decidesFrame(of: view) ? view.intrinsicContentSize : none
        box.wrappedWidth = nil
        if box.intrinsicSize != none,
            !box.ownRules.contains(where: { if case .hugging = $0.source { true } else { false } })
        {
            box.ownRules += (0..<2).flatMap { [.resistance(box, axis: $0), .hugging(box, axis: $0)].map(makeRule) }
        }
        for rule in box.ownRules { markStale(rule) }
        if view.layoutState?.hasShapeChanged == true { for rule in box.readers { markStale(rule) } }
        if !measuresRoot { view.layoutState?.hasShapeChanged = false }
    }

    private func rewrap(_ box: LayoutBox) {
        guard box.intrinsicSize.height >= 0, let view = box.item as? any WrappingContent, view.wraps,
            let width = solvedFrame(of: view)?.width, abs(width - (box.wrappedWidth ?? -1)) > 1e-3
        else { return }
        box.wrappedWidth = width
        view.wrappingWidth = width
        let height: CGFloat = view.intrinsicContentSize.height
        view.wrappingWidth = nil
        guard exchange(&box.intrinsicSize.height, with: height) != height else { return }
        for rule in box.ownRules { markStale(rule) }
    }

    private func installStaleRules() {
        var edits: [(rule: LayoutRule, equation: EquationWriter.Equation)] = []
        var additions: [(rule: LayoutRule, equation: EquationWriter.Equation)] = []
        for rule in exchange(&staleRules, with: []).sorted(by: { $0.serial < $1.serial }) where !rule.isRemoved {
            rule.isStale = false
            forgetReads(of: rule)
            guard let equation = EquationWriter(system: self, rule: rule).write(), isUsable(equation, of: rule) else {
                uninstall(rule)
                continue
            }
            if let old = rule.installed, old.expression.differsOnlyInConstant(from: equation.expression),
                old.priority ?? 1000 == min(equation.priority.rawValue, 1000)
            {
                if old.expression.constant != equation.expression.constant { edits.append((rule, equation)) }
            } else {
                uninstall(rule)
                additions.append((rule, equation))
            }
        }
        let constants: [(Solver.Constraint, Double)] = edits.compactMap { rule, equation in
            rule.installed.map { ($0, equation.expression.constant) }
        }
        if !solver.setConstants(constants) {
            for (rule, _) in edits { uninstall(rule) }
            additions = (additions + edits).sorted { $0.rule.serial < $1.rule.serial }
        }
        for (rule, equation) in additions { install(rule, equation) }
    }

    private func isUsable(_ equation: EquationWriter.Equation, of rule: LayoutRule) -> Bool {
        if equation.expression.isFinite, !equation.priority.rawValue.isNaN { return true }
        if rule.constraint != nil, !measuresRoot, !exchange(&rule.isReported, with: true) {
            Warnings.write("a constraint is ignored, since a number in it is not finite: \(rule.summary)")
        }
        return false
    }

    private func install(_ rule: LayoutRule, _ equation: EquationWriter.Equation) {
        // Larger numbers, such as the greatest CGFloat, would leave no precision for the rest of the system.
        var expression: LinearExpression = equation.expression
        expression.constant = (-1e8...1e8).clamping(expression.constant)
        let priority: Float? = equation.priority < .required ? equation.priority.rawValue : nil
        rule.installed = solver.add(expression, equation.relation, priority: priority)
        if rule.installed == nil {
            rule.conflict = solver.lastConflict.map { Weak($0.owner as? LayoutRule) }
            brokenRules.insert(rule)
            rule.installed = solver.add(expression, equation.relation, priority: 1000)
        }
        rule.installed?.owner = rule
    }
}

/// Says which constraint was broken, and what it could not hold together with.
private struct ConflictReport {
    let text: String

    init(_ broken: LayoutRule, system: ConstraintSystem) {
        let others: [LayoutRule] = (broken.conflict ?? []).compactMap(\.object).sorted { $0.serial < $1.serial }
        var frames: [String] = []
        for case let view as UIView in ([broken] + others).flatMap(\.boxesRead).map(\.item)
        where !system.decidesFrame(of: view) {
            let size: String = "\(view.bounds.width.brief) × \(view.bounds.height.brief)"
            let line: String =
                "the frame of \(view.layoutName), \(size), since translatesAutoresizingMaskIntoConstraints is true"
            if !frames.contains(line) { frames.append(line) }
        }
        let causes: [String] = others.map(\.summary) + frames
        text =
            "constraints conflict, and this one is broken: \(broken.summary)"
            + (causes.isEmpty ? ["sizes that are not negative"] : causes).map { "\n    with \($0)" }.joined()
    }
}
