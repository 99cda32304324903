import AcetateCodecs

/// What was read past. Each cause is reported once, at the first place where it was met.
final class Warnings {
    /// A damaged file could otherwise give one for every layer.
    private static let most: Int = 100

    private(set) var messages: [String] = []
    private var causes: Set<String> = []

    func add(_ cause: String, file: String? = nil, line: Int = 0) {
        guard messages.count <= Self.most, causes.insert(cause).inserted else { return }
        let message: String = file.map { DocumentError($0, line: line > 0 ? line : nil, cause).description } ?? cause
        messages.append(messages.count < Self.most ? message.asOneLine : "further warnings are left out")
    }
}
