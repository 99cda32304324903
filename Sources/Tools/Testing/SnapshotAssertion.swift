/// How far a picture may be from its reference.
public struct SnapshotTolerance: Sendable {
    /// The levels of 255 by which a channel may differ without its pixel counting as different.
    public var levels: Int
    /// The fraction of the pixels that may be different.
    public var share: Double

    /// By default, enough for rounding and no more.
    public init(levels: Int = 2, share: Double = 0) {
        self.levels = levels
        self.share = share
    }
}

/// Draws `stage` at `time`, and compares the picture with a reference.
///
///     try assertSnapshot(of: stage, at: 0.25)
///
/// See `assertSnapshot(of:named:tolerance:record:folder:file:test:line:)` for the rest.
public func assertSnapshot(
    of stage: Stage, at time: Double = 0, named name: String? = nil, tolerance: SnapshotTolerance = SnapshotTolerance(),
    record: Bool? = nil, folder: URL? = nil, file: StaticString = #filePath, test: String = #function,
    line: UInt = #line
) throws {
    try assertSnapshot(
        of: try stage.image(at: time), named: [name, "\(time)s"].compactMap { $0 }.joined(separator: "-"),
        tolerance: tolerance, record: record, folder: folder, file: file, test: test, line: line)
}

/// Compares `image` with the reference `__Snapshots__/FILE/TEST-NAME.png`, beside the test's source.
///
/// If they differ, the picture and a difference image are written beside the reference. A missing reference is
/// recorded. Recording fails the test, so that no reference changes unnoticed.
///
/// - Parameters:
///   - record: Whether to replace a reference that differs. By default, whether `ACETATE_RECORD` is 1.
///   - folder: Takes the place of `__Snapshots__/FILE`.
/// - Throws: `AssertionFailure` unless the reference was there and matches.
public func assertSnapshot(
    of image: CGImage, named name: String? = nil, tolerance: SnapshotTolerance = SnapshotTolerance(),
    record: Bool? = nil, folder: URL? = nil, file: StaticString = #filePath, test: String = #function,
    line: UInt = #line
) throws {
    let files: SnapshotFiles = SnapshotFiles(folder: folder, source: "\(file)", test: test, name: name)
    let actual: Bitmap = try image.requiredBitmap()
    files.removeEvidence()
    var comparison: SnapshotComparison?
    if FileManager.default.fileExists(atPath: files.reference.path) {
        let reference: Bitmap = try CGImage.load(contentsOf: files.reference).requiredBitmap()
        comparison = SnapshotComparison(actual, with: reference, tolerance: tolerance)
        if comparison == nil { return }
    }
    guard let comparison, !(record ?? (ProcessInfo.processInfo.environment["ACETATE_RECORD"] == "1")) else {
        try FileManager.default.createDirectory(at: files.folder, withIntermediateDirectories: true)
        try image.write(to: files.reference)
        throw AssertionFailure(
            "recorded \(files.reference.path); look at it, and run the test again", file: file, line: line)
    }
    try image.write(to: files.actual)
    try comparison.picture.map(CGImage.init(bitmap:))?.write(to: files.difference)
    let evidence: URL = comparison.picture == nil ? files.actual : files.difference
    throw AssertionFailure(
        "\(comparison.summary); see \(evidence.path), and set ACETATE_RECORD=1 to accept the change", file: file,
        line: line)
}

private struct SnapshotFiles {
    let folder: URL
    private let stem: String

    init(folder: URL?, source: String, test: String, name: String?) {
        let source: URL = URL(filePath: source)
        self.folder =
            folder
            ?? source.deletingLastPathComponent().appending(
                components: "__Snapshots__", source.deletingPathExtension().lastPathComponent)
        let words: String = [String(test.prefix { $0 != "(" }), name].compactMap { $0 }.joined(separator: "-")
        stem = String(words.map { $0.isLetter || $0.isNumber || "-.".contains($0) ? $0 : "_" })
    }

    var reference: URL { folder.appending(component: stem + ".png") }
    var actual: URL { folder.appending(component: stem + ".actual.png") }
    var difference: URL { folder.appending(component: stem + ".difference.png") }

    /// What an earlier failure left would mislead.
    func removeEvidence() {
        for url in [actual, difference] { try? FileManager.default.removeItem(at: url) }
    }
}
