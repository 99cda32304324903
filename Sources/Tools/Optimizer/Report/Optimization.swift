/// A document's lighter form, in memory, with what was done to it and what that saved.
public struct Optimization {
    /// What a document costs. Of several in one file, memory and passes are those of the heaviest, since one shows at a time.
    public struct Footprint: Sendable, Encodable, Equatable {
        /// Four bytes for each pixel of its text and images, those of every state and frame included.
        public internal(set) var memoryBytes: Int = 0
        /// All its files, zipped if they came so.
        public internal(set) var fileBytes: Int = 0
        /// The most that an iPhone would make in one of the frames that were checked, by Apple's documentation.
        public internal(set) var offscreenPasses: Int = 0
    }

    /// One thing that was done, or that was tried and taken back.
    public struct Change: Sendable, Encodable, Equatable {
        /// Where one change does several things, it is the first of these that applies.
        public enum Kind: String, Sendable, Encodable, CaseIterable {
            /// A flip-book holds some frames for longer, and drops those between. Only a budget leads to this.
            case fewerFrames
            /// Images have fewer pixels to a point.
            case shrunk
            /// Images lost their clear margins, or parts that are never on screen.
            case cropped
            /// Images with no clear pixel lost their alpha channel, so a phone need not blend them.
            case unusedAlpha
            /// Images of one bundle that had the same pixels became one file.
            case merged
            /// A file or a Lottie asset that nothing names was removed.
            case unusedAsset
            /// A layer that is always hidden, covered or off screen was removed, with what states say of it.
            case unseenLayer
            /// A shadow was given its layer's outline.
            case shadowPath
            /// A layer that its image covers was marked `opaque`.
            case opaque
        }

        /// What sort of change it is, for programs to go by.
        public let kind: Kind
        /// The files or the layer, by name.
        public internal(set) var subject: String
        /// The sizes or the reason, in words that may change between versions.
        public private(set) var detail: String
        /// Of memory.
        public let savedBytes: Int
        /// For a trade or a change that was taken back, the levels of 255 by which it changed the average pixel of its worst
        /// frame. Nil for a change that cannot be seen.
        public internal(set) var cost: Double?

        init(_ kind: Kind, _ subject: String, _ detail: String, savedBytes: Int = 0) {
            self.kind = kind
            self.subject = subject
            self.detail = detail
            self.savedBytes = savedBytes
        }

        func takenBack(for difference: FrameDifference) -> Change {
            var change: Change = self
            change.cost = difference.mean
            if difference.worstBlock > FrameDifference.blockLimit {
                change.detail += ", which changed one spot by \(Int(difference.worstBlock.rounded())) levels"
            }
            return change
        }
    }

    /// The screen that it was made for.
    public let device: Device
    /// What the input costs.
    public private(set) var before: Footprint
    /// What the result costs. Its files can be larger, where a JPEG had to be saved again without visible loss.
    public internal(set) var after: Footprint = Footprint()
    /// Those that cannot be seen come first, and then the trades, from the least harmful.
    public private(set) var changes: [Change] = []
    /// What would have been seen. A milder change to the same images may be among `changes`.
    public private(set) var takenBack: [Change] = []
    /// How many moments were drawn from both the input and the result.
    public private(set) var checkedFrames: Int = 0
    /// The levels of 255 by which the average pixel of the worst of them differs. Without trades it is at most 0.85.
    public private(set) var difference: Double = 0
    /// Those of reading the input, and one if the device crops it.
    public private(set) var warnings: [String] = []

    package private(set) var files: DocumentFiles
    private(set) var pairs: [FramePair] = []
    private let input: DocumentFiles
    private let limits: DocumentLimits

    init(of input: DocumentFiles, for device: Device, inputBytes: Int, limits: DocumentLimits) {
        self.limits = limits
        self.input = input
        self.device = device
        files = input
        before = Footprint(fileBytes: inputBytes)
    }

    /// Saves the result as the kind of document that it was read as. A folder becomes an archive if the name asks for one.
    ///
    /// A failure leaves `url` as it was, and no file of the input is ever replaced. A bare CAML or JSON file has its images
    /// written beside it. A `.caar` that has changed can only be saved as a `.ca` bundle.
    public func write(to url: URL) throws { try FilesDestination(url, for: input, limits: limits).write(files) }

    mutating func add(_ overhaul: Overhaul, called part: String?, pictureCount: Int) throws {
        func named(_ change: Change) -> Change {
            var named: Change = change
            if let part { named.subject = "\(part), \(change.subject)" }
            return named
        }
        let document: Document = overhaul.cast.document
        files = overhaul.result.files
        changes += overhaul.edits.flatMap(\.changes).map(named)
        takenBack += overhaul.takenBack.map(named)
        before.memoryBytes = max(before.memoryBytes, document.decodedBytes)
        after.memoryBytes = max(after.memoryBytes, try overhaul.result.makeDocument().document.decodedBytes)
        before.offscreenPasses = max(before.offscreenPasses, overhaul.comparison.passesBefore)
        after.offscreenPasses = max(after.offscreenPasses, overhaul.comparison.passesAfter)
        checkedFrames += overhaul.comparison.differences.count
        difference = max(difference, overhaul.comparison.worst.mean)
        pairs += try overhaul.pairs(count: pictureCount)
        let own: [String] = document.warnings + [document.croppingWarning(on: device)].compactMap { $0 }
        warnings += own.filter { !warnings.contains($0) }
    }
}
