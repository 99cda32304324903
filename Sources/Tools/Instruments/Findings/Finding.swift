/// One kind of waste, with the layers that have it.
public struct Finding: Sendable, Encodable {
    /// A layer that has it.
    public struct Culprit: Sendable, Encodable {
        /// Which layer.
        public let layer: ProfiledLayer
        /// What was seen of it.
        public let detail: String
        /// Its part of the finding's cost.
        public let cost: Double
    }

    private static let mostCulprits: Int = 50

    /// What is wrong.
    public let kind: Kind
    /// A few words for it.
    public let title: String
    /// Why it costs.
    public let cause: String
    /// What to change.
    public let fix: String
    /// Whether Acetate itself pays for it. If not, it is reported because Apple documents it as costly on an iPhone.
    public let costsAcetate: Bool
    /// The pixels that are worked on in each frame, or held, to no purpose, in screens. It ranks findings, and is no time.
    public let cost: Double
    /// How many layers have it.
    public let layerCount: Int
    /// The 50 costliest of them.
    public let culprits: [Culprit]

    /// Folds the suspects of each kind into one finding, and leaves out those that cost too little to mention.
    static func ranking(_ suspects: [Suspect], in run: Run, describe: (LayerKey) -> ProfiledLayer?) -> [Finding] {
        let screen: Double = Double(run.screenArea)
        let findings: [Finding] = Kind.allCases.compactMap { kind in
            let own: [Suspect] = suspects.filter { $0.kind == kind }.sorted {
                ($1.pixels, $0.key) < ($0.pixels, $1.key)
            }
            let cost: Double = own.reduce(0) { $0 + $1.pixels } / screen
            guard !own.isEmpty, cost >= kind.leastCost else { return nil }
            let culprits: [Culprit] = own.prefix(mostCulprits).compactMap { suspect in
                describe(suspect.key).map { Culprit(layer: $0, detail: suspect.detail, cost: suspect.pixels / screen) }
            }
            return Finding(
                kind: kind, title: kind.advice.title, cause: kind.advice.cause, fix: kind.advice.fix,
                costsAcetate: own.contains(where: \.costsAcetate), cost: cost, layerCount: own.count, culprits: culprits
            )
        }
        return findings.sorted { $0.cost > $1.cost }
    }
}
