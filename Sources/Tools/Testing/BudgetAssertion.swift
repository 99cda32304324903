@_exported import AcetateInstruments

/// A failed assertion. It is thrown, which Swift Testing and XCTest both report as the failure of the test.
public struct AssertionFailure: LocalizedError, CustomStringConvertible {
    /// What differed, and what to do about it.
    public let description: String

    /// The same as `description`.
    public var errorDescription: String? { description }

    init(_ message: String, file: StaticString, line: UInt) {
        description = "\(URL(filePath: "\(file)").lastPathComponent):\(line): \(message)"
    }
}

/// Profiles the frames of `clip`, and checks their counts, which are the same on every machine.
///
///     try assertBudget([.offscreen: 0, .overdraw: 2.5], of: stage)
///
/// - Parameter willRender: Runs before each frame, inside `Stage.perform(_:)`, and may change layers.
/// - Throws: `AssertionFailure`, with the findings, if a limit is passed.
public func assertBudget(
    _ budget: Budget, of stage: Stage, over clip: Clip = Clip(duration: 0.5), file: StaticString = #filePath,
    line: UInt = #line, willRender: (Clip.Frame) throws -> Void = { _ in }
) throws {
    let profile: Profile = try stage.profile(clip, willRender: willRender)
    let excesses: [Budget.Excess] = profile.excesses(over: budget)
    guard !excesses.isEmpty else { return }
    throw AssertionFailure(
        "\(excesses.map(\.description).joined(separator: "; "))\n\n\(profile)", file: file, line: line)
}
