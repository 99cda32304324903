extension NSLayoutConstraint {
    /// What the views of a visual format are aligned on, and which way it reads.
    public struct FormatOptions: OptionSet, Sendable {
        /// The bit at an attribute's raw value aligns on that attribute.
        public let rawValue: UInt

        /// Wraps the bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        private init(_ attribute: Attribute) { rawValue = 1 << UInt(attribute.rawValue) }

        /// Aligns the left edges.
        public static let alignAllLeft: FormatOptions = FormatOptions(.left)
        /// Aligns the right edges.
        public static let alignAllRight: FormatOptions = FormatOptions(.right)
        /// Aligns the top edges.
        public static let alignAllTop: FormatOptions = FormatOptions(.top)
        /// Aligns the bottom edges.
        public static let alignAllBottom: FormatOptions = FormatOptions(.bottom)
        /// Aligns the leading edges.
        public static let alignAllLeading: FormatOptions = FormatOptions(.leading)
        /// Aligns the trailing edges.
        public static let alignAllTrailing: FormatOptions = FormatOptions(.trailing)
        /// Aligns the centres across.
        public static let alignAllCenterX: FormatOptions = FormatOptions(.centerX)
        /// Aligns the centres down.
        public static let alignAllCenterY: FormatOptions = FormatOptions(.centerY)
        /// Aligns the last baselines.
        public static let alignAllLastBaseline: FormatOptions = FormatOptions(.lastBaseline)
        /// Aligns the first baselines.
        public static let alignAllFirstBaseline: FormatOptions = FormatOptions(.firstBaseline)
        /// Reads in the direction of layout, which is the default.
        public static let directionLeadingToTrailing: FormatOptions = []
        /// Reads from the left in any language.
        public static let directionLeftToRight: FormatOptions = FormatOptions(rawValue: 1 << 16)
        /// Reads from the right in any language.
        public static let directionRightToLeft: FormatOptions = FormatOptions(rawValue: 2 << 16)
    }

    /// Inactive constraints from a picture such as `H:|-[title(>=40)]-8-[button]|`.
    ///
    /// A format with a mistake gives none, and a warning that points at the mistake, where UIKit stops the program.
    public class func constraints(
        withVisualFormat format: String, options opts: FormatOptions = [], metrics: [String: Any]?,
        views: [String: Any]
    ) -> [NSLayoutConstraint] {
        var reader: VisualFormat = VisualFormat(format, options: opts, metrics: metrics ?? [:], views: views)
        do {
            return try reader.read()
        } catch {
            let caret: String = String(repeating: " ", count: format.count - reader.rest.count) + "^"
            Warnings.write("a visual format cannot be read: \(error.cause)\n    \(format)\n    \(caret)")
            return []
        }
    }
}

/// Reads the grammar in the appendix of Apple's Auto Layout Guide.
private struct VisualFormat {
    struct Mistake: Error {
        let cause: String
    }

    private struct Predicate {
        var relation: NSLayoutConstraint.Relation = .equal
        var constant: CGFloat = 0
        var view: (any LayoutItem)?
        var priority: UILayoutPriority = .required
    }

    private(set) var rest: Substring
    private let options: NSLayoutConstraint.FormatOptions
    private let metrics: [String: Any]
    private let views: [String: Any]
    private var isVertical: Bool = false
    private var made: [NSLayoutConstraint] = []

    init(_ text: String, options: NSLayoutConstraint.FormatOptions, metrics: [String: Any], views: [String: Any]) {
        rest = text[...]
        self.options = options
        self.metrics = metrics
        self.views = views
    }

    mutating func read() throws(Mistake) -> [NSLayoutConstraint] {
        isVertical = take("V:")
        if !isVertical { _ = take("H:") }
        let startsAtEdge: Bool = take("|")
        let firstGap: [Predicate]? = startsAtEdge ? try connection() : []
        var last: any LayoutItem = try view()
        if startsAtEdge { try tie(last, toEdge: true, gap: firstGap) }
        while !rest.isEmpty {
            let gap: [Predicate]? = try connection()
            if take("|") {
                try tie(last, toEdge: false, gap: gap)
                guard rest.isEmpty else { throw Mistake(cause: "nothing may follow the last '|'") }
                break
            }
            let next: any LayoutItem = try view()
            space(next, edge(isStart: true), after: last, edge(isStart: false), gap ?? [Predicate(constant: 8)])
            for case let attribute? in (1...12).map(NSLayoutConstraint.Attribute.init)
            where options.rawValue >> UInt(attribute.rawValue) & 1 == 1 {
                add(last, attribute, next, attribute, Predicate())
            }
            last = next
        }
        return made
    }

    private var isReversed: Bool { !isVertical && options.contains(.directionRightToLeft) }

    private func edge(isStart: Bool, isMargin: Bool = false) -> NSLayoutConstraint.Attribute {
        var pair: [NSLayoutConstraint.Attribute] =
            isMargin ? [.leadingMargin, .trailingMargin] : [.leading, .trailing]
        if isVertical {
            pair = isMargin ? [.topMargin, .bottomMargin] : [.top, .bottom]
        } else if isReversed || options.contains(.directionLeftToRight) {
            pair = isMargin ? [.leftMargin, .rightMargin] : [.left, .right]
        }
        return pair[isStart != isReversed ? 0 : 1]
    }

    private mutating func tie(_ item: any LayoutItem, toEdge isStart: Bool, gap: [Predicate]?) throws(Mistake) {
        guard let parent = item is UIView ? item.layoutView?.parent : item.layoutView else {
            throw Mistake(cause: "'|' stands for the superview, and \(item.layoutName) has none")
        }
        let outer: NSLayoutConstraint.Attribute = edge(isStart: isStart, isMargin: gap == nil)
        if isStart {
            space(item, edge(isStart: true), after: parent, outer, gap ?? [Predicate()])
        } else {
            space(parent, outer, after: item, edge(isStart: false), gap ?? [Predicate()])
        }
    }

    private mutating func space(
        _ later: any LayoutItem, _ start: NSLayoutConstraint.Attribute, after earlier: any LayoutItem,
        _ end: NSLayoutConstraint.Attribute, _ gap: [Predicate]
    ) {
        for predicate in gap {
            if isReversed {
                add(earlier, end, later, start, predicate)
            } else {
                add(later, start, earlier, end, predicate)
            }
        }
    }

    private mutating func add(
        _ first: any LayoutItem, _ attribute: NSLayoutConstraint.Attribute, _ second: (any LayoutItem)?,
        _ other: NSLayoutConstraint.Attribute, _ predicate: Predicate
    ) {
        let constraint: NSLayoutConstraint = NSLayoutConstraint(
            item: first, attribute: attribute, relatedBy: predicate.relation, toItem: second, attribute: other,
            multiplier: 1, constant: predicate.constant)
        constraint.priority = predicate.priority
        made.append(constraint)
    }

    /// Nil stands for the standard space.
    private mutating func connection() throws(Mistake) -> [Predicate]? {
        guard take("-") else { return [Predicate()] }
        if rest.hasPrefix("[") || rest.hasPrefix("|") { return nil }
        let gap: [Predicate] = rest.hasPrefix("(") ? try predicates() : [try predicate()]
        guard gap.allSatisfy({ $0.view == nil }) else { throw Mistake(cause: "a space cannot be measured by a view") }
        try expect("-")
        return gap
    }

    private mutating func view() throws(Mistake) -> any LayoutItem {
        try expect("[")
        let name: String = word()
        guard let item = views[name] as? any LayoutItem else { throw Mistake(cause: "no view is named '\(name)'") }
        let side: NSLayoutConstraint.Attribute = isVertical ? .height : .width
        for predicate in rest.hasPrefix("(") ? try predicates() : [] {
            add(item, side, predicate.view, side, predicate)
        }
        try expect("]")
        return item
    }

    private mutating func predicates() throws(Mistake) -> [Predicate] {
        try expect("(")
        var list: [Predicate] = []
        repeat { list.append(try predicate()) } while take(",")
        try expect(")")
        return list
    }

    private mutating func predicate() throws(Mistake) -> Predicate {
        var result: Predicate = Predicate()
        if !take("==") { result.relation = take(">=") ? .greaterThanOrEqual : take("<=") ? .lessThanOrEqual : .equal }
        let sign: CGFloat = take("-") ? -1 : 1
        let name: String = word()
        result.view = metrics[name] == nil ? views[name] as? any LayoutItem : nil
        if result.view == nil { result.constant = sign * (try number(name)) }
        if take("@") { result.priority = UILayoutPriority(Float(try number(word()))) }
        return result
    }

    private func number(_ name: String) throws(Mistake) -> CGFloat {
        switch metrics[name] ?? Double(name) as Any {
        case let value as any BinaryFloatingPoint: return CGFloat(Double(value))
        case let value as any BinaryInteger: return CGFloat(Double(value))
        case let value as NSNumber: return CGFloat(value.doubleValue)
        case let value as UILayoutPriority: return CGFloat(value.rawValue)
        default: throw Mistake(cause: "'\(name)' is neither a number nor a metric")
        }
    }

    private mutating func word() -> String {
        let text: Substring = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }
        rest = rest.dropFirst(text.count)
        return String(text)
    }

    private mutating func take(_ text: String) -> Bool {
        guard rest.hasPrefix(text) else { return false }
        rest = rest.dropFirst(text.count)
        return true
    }

    private mutating func expect(_ text: String) throws(Mistake) {
        guard take(text) else { throw Mistake(cause: "'\(text)' is expected") }
    }
}
