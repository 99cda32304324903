/// The most that any one frame may need. All are counts, which are the same on every machine.
public struct Budget: Sendable, Equatable {
    /// Something that can be limited.
    public enum Measure: String, CaseIterable, Sendable, Encodable {
        /// The offscreen passes that an iPhone would make, by Apple's documentation.
        case offscreen
        /// The offscreen passes that Acetate made, after the first frame.
        case passes
        /// The layers on the average pixel.
        case overdraw
        /// The pixels that Acetate painted, in screens, after the first frame.
        case painted
        /// The layers in the tree.
        case layers
        /// The bytes in backing stores, images and caches.
        case memory
        /// The findings of the whole profile.
        case findings

        func text(for value: Double) -> String {
            self == .memory ? Int(min(value, 1e18)).asBytes : String(format: value < 1_000 ? "%.4g" : "%.0f", value)
        }
    }

    /// A limit that was passed.
    public struct Excess: Sendable, Encodable, CustomStringConvertible {
        /// What was limited.
        public let measure: Measure
        /// The most that was allowed.
        public let limit: Double
        /// The most that was needed.
        public let value: Double

        /// Such as `overdraw is 3.1, over the budget of 2.5`.
        public var description: String {
            "\(measure.rawValue) is \(measure.text(for: value)), over the budget of \(measure.text(for: limit))"
        }
    }

    private static let units: KeyValuePairs<String, Double> = ["KB": 0x1p10, "MB": 0x1p20, "GB": 0x1p30]

    /// What is not named is not limited.
    public var limits: [Measure: Double]

    /// A budget with these limits.
    public init(_ limits: [Measure: Double]) { self.limits = limits }

    /// Reads a list such as `offscreen=0,overdraw=2.5,memory=64MB`. A kilobyte is 1,024 bytes. Nil if it is malformed.
    public init?(_ text: String) {
        limits = [:]
        for entry in text.filter({ !$0.isWhitespace }).split(separator: ",") {
            let parts: [Substring] = entry.split(separator: "=", omittingEmptySubsequences: false)
            guard parts.count == 2, let measure = Measure(rawValue: parts[0].lowercased()) else { return nil }
            let unit: Double? = Self.units.first { measure == .memory && parts[1].uppercased().hasSuffix($0.key) }?
                .value
            guard let number = Double(parts[1].dropLast(unit == nil ? 0 : 2)), number >= 0,
                case let limit = number * (unit ?? 1), limit.isFinite
            else { return nil }
            limits[measure] = limit
        }
        if limits.isEmpty { return nil }
    }
}

extension Budget: ExpressibleByDictionaryLiteral {
    /// Such as `[.offscreen: 0, .overdraw: 2.5]`.
    public init(dictionaryLiteral elements: (Measure, Double)...) {
        self.init(Dictionary(elements, uniquingKeysWith: min))
    }
}

extension Profile {
    /// The most that any frame needed.
    public func peak(of measure: Budget.Measure) -> Double {
        let values: [Double] =
            switch measure {
            case .offscreen: frames.map { Double($0.documentedPasses.count) }
            case .passes: steadyFrames.map { Double($0.passes.count) }
            case .overdraw: frames.map(\.overdraw)
            case .painted: steadyFrames.map { Double($0.paintedPixels) / Double(size.width * size.height) }
            case .layers: frames.map { Double($0.layers.inTree) }
            case .memory: frames.map { Double($0.memory.total) }
            case .findings: [Double(findings.count)]
            }
        return values.max() ?? 0
    }

    /// The limits that were passed.
    public func excesses(over budget: Budget) -> [Budget.Excess] {
        Budget.Measure.allCases.compactMap { measure in
            guard let limit = budget.limits[measure], case let value = peak(of: measure), value > limit else {
                return nil
            }
            return Budget.Excess(measure: measure, limit: limit, value: value)
        }
    }
}
