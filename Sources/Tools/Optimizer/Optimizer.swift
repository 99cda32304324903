/// Makes a wallpaper, a bundle or a Lottie file lighter for a device, and checks by drawing it that it looks the same.
///
///     let optimization = try Optimizer().optimize(contentsOf: URL(filePath: "Waves.tendies"))
///     print(optimization)
///     try optimization.write(to: URL(filePath: "Light.tendies"))
///
/// The check is made with Acetate's renderer. No phone has checked what it writes.
public struct Optimizer: Sendable {
    /// How far the work has come.
    public struct Progress: Sendable {
        /// A word or two, such as `Checking`. Activities may come round again.
        public let activity: String
        /// The steps of this activity that are over.
        public let done: Int
        /// The steps that it has.
        public let total: Int
    }

    /// The screen on which no change may be seen. On a larger or a wider one, some may be.
    public var device: Device
    /// What the result must keep to. For `memory`, which counts images and text, visible trades are made. The other measures
    /// are only checked, by profiling the result.
    public var budget: Budget?
    /// For reading. All of the input's files are held in memory.
    public var limits: DocumentLimits = DocumentLimits()
    /// The only one of a file's wallpapers to change, from 0; nil for all.
    public var wallpaper: Int?
    /// The only animation of a dotLottie archive to change; nil for all.
    public var animation: String?
    /// How many pairs of frames to keep for `Optimization.html(title:)`, of each document in the file.
    public var pictureCount: Int = 6

    /// By default it makes only the changes that cannot be seen on a screen of 390 × 844 points at 3×.
    public init(device: Device = .standard, budget: Budget? = nil) {
        self.device = device
        self.budget = budget
    }

    /// Reads a document and works out its lighter form, without writing anything.
    ///
    /// It draws many frames at the device's size, so it blocks its thread for some seconds, or for a long flip-book a
    /// minute or so.
    ///
    /// - Parameter progress: Is called often, on this thread, and may throw to stop the work.
    /// - Throws: `DocumentError` if the document cannot be read or the budget cannot be met, and `CancellationError` soon
    ///   after the current task is cancelled.
    public func optimize(contentsOf url: URL, progress: (Progress) throws -> Void = { _ in }) throws -> Optimization {
        try optimize(try DocumentFiles(contentsOf: url, limits: limits), progress: progress)
    }

    package func optimize(_ input: DocumentFiles, progress: (Progress) throws -> Void) throws -> Optimization {
        guard [device.size.width, device.size.height, device.scale].allSatisfy({ $0 > 0 && $0 < 1e6 }) else {
            throw DocumentError(input.name, "cannot be optimised for \(device), which is no screen")
        }
        let choice: DocumentChoice = DocumentChoice(animation: animation, wallpaper: wallpaper)
        let choices: [DocumentChoice] =
            animation == nil && wallpaper == nil
            ? try ParsedDocument(input, choice: choice, limits: limits, after: nil).allChoices : [choice]
        var optimization: Optimization = Optimization(
            of: input, for: device, inputBytes: try input.byteCount(), limits: limits)
        try withoutActuallyEscaping(progress) { progress in
            for choice in choices {
                try overhaul(choice, in: &optimization, isOneOfSeveral: choices.count > 1, progress: progress)
            }
        }
        optimization.after.fileBytes = try optimization.files.byteCount()
        return optimization
    }

    private func overhaul(
        _ choice: DocumentChoice, in optimization: inout Optimization, isOneOfSeveral: Bool,
        progress: @escaping (Progress) throws -> Void
    ) throws {
        let name: String = optimization.files.name
        let original: ParsedDocument = try ParsedDocument(
            optimization.files, choice: choice, limits: limits, after: nil)
        let overhaul: Overhaul = try Overhaul(original, for: device) {
            try Task.checkCancellation()
            try progress($0)
        }
        try overhaul.makeInvisibleChanges()
        if let memory = budget?.limits[.memory].map({ Int(min($0, 1e18)) }),
            let least = try overhaul.trade(toFit: memory)
        {
            throw DocumentError(
                name,
                "a memory budget of \(memory.asBytes) cannot be met: with every image that may change at a quarter of its "
                    + "size, and flip-books at their lowest rate, it still needs \(least.asBytes)")
        }
        try checkOtherMeasures(of: overhaul.result, progress: progress)
        let part: String? = choice.animation.map { "animation \($0)" } ?? choice.wallpaper.map { "wallpaper \($0 + 1)" }
        try optimization.add(overhaul, called: isOneOfSeveral ? part : nil, pictureCount: pictureCount)
    }

    private func checkOtherMeasures(of result: ParsedDocument, progress: (Progress) throws -> Void) throws {
        guard let limits = budget?.limits.filter({ $0.key != .memory }), !limits.isEmpty else { return }
        let document: Document = try result.makeDocument().document
        document.size = device.size
        let stage: Stage = try document.makeStage(scale: device.scale)
        let clip: Clip = Clip(duration: min(max(document.loopDuration ?? 1, 1), 5), framesPerSecond: 12)
        let profile: Profile = try document.profileAllStates(on: stage, clip) {
            try progress(Progress(activity: "Profiling", done: $0, total: $1))
        }
        let excesses: [Budget.Excess] = profile.excesses(over: Budget(limits))
        guard !excesses.isEmpty else { return }
        throw DocumentError(
            result.files.name,
            "the budget cannot be met: \(excesses.map(\.description).joined(separator: "; ")). Only memory can be traded; "
                + "profiling names the layers to change")
    }
}
