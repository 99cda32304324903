import AcetateDocuments

/// The option that changes a limit on reading a document or on rendering it.
enum LimitChoice {
    static let option: Option<(name: String, value: Int)> = Option(
        "limit", "NAME=N", help: "Change one of the limits, which an error names when it is passed. May be repeated.",
        expecting: "a limit and a number, such as layers=5000000; the limits are \(names.joined(separator: ", "))"
    ) { text in
        let parts: [String] = text.split(separator: "=").map(String.init)
        guard parts.count == 2, names.contains(parts[0]), let value = Int(parts[1]), value >= 0 else { return nil }
        return (parts[0], value)
    }

    private static var names: [String] { DocumentLimits.names + stageLimits.map(\.key) }

    private static var stageLimits: KeyValuePairs<String, WritableKeyPath<Stage.Options, Int?>> {
        [
            "replicatedLayers": \.replicatedLayerLimit, "particles": \.particleLimit, "outputPixels": \.pixelLimit,
            "offscreenBytes": \.offscreenByteLimit,
        ]
    }

    static func documentLimits(from arguments: Arguments) throws -> DocumentLimits {
        var limits: DocumentLimits = DocumentLimits()
        for (name, value) in try arguments.values(of: option) { limits.set(name, to: value) }
        return limits
    }

    static func apply(_ arguments: Arguments, to options: inout Stage.Options) throws {
        for (name, value) in try arguments.values(of: option) {
            for (key, limit) in stageLimits where key == name { options[keyPath: limit] = value }
        }
    }
}
