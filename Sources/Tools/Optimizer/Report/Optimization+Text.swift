extension Optimization: CustomStringConvertible {
    /// The costs before and after, every change, and what the check found.
    public var description: String {
        func padded(_ text: String, _ width: Int) -> String {
            String(repeating: " ", count: max(width - text.count, 1)) + text
        }
        let table: [String] = ([("", "before", "after", "")] + totals).map { name, before, after, share in
            name.padding(toLength: 18, withPad: " ", startingAt: 0) + padded(before, 10) + padded(after, 11)
                + (share.isEmpty ? "" : padded(share, 7))
        }
        var blocks: [[String]] = [["For \(device)"] + table]
        for (title, changes) in sections {
            blocks.append(
                ["\(title):"] + changes.map { "  \($0.subject): \($0.detail)" + $0.outcome.map { " (\($0))" }.joined() }
            )
        }
        blocks.append([verdict])
        return blocks.map { $0.map(\.asOneLine).joined(separator: "\n") }.joined(separator: "\n\n")
    }

    var totals: [(name: String, before: String, after: String, share: String)] {
        func share(_ old: Int, _ new: Int) -> String {
            old == new || old == 0 ? "" : String(format: "%+.0f%%", 100 * Double(new - old) / Double(old))
        }
        return [
            (
                "Memory", before.memoryBytes.asBytes, after.memoryBytes.asBytes,
                share(before.memoryBytes, after.memoryBytes)
            ),
            ("File size", before.fileBytes.asBytes, after.fileBytes.asBytes, share(before.fileBytes, after.fileBytes)),
            ("Offscreen passes", "\(before.offscreenPasses)", "\(after.offscreenPasses)", ""),
        ]
    }

    /// Those that have any changes.
    var sections: [(title: String, changes: [Change])] {
        [
            ("Changes that cannot be seen", changes.filter { $0.cost == nil }),
            ("Trades for the budget, which can be seen", changes.filter { $0.cost != nil }),
            ("Taken back, since they could be seen", takenBack),
        ].filter { !$0.1.isEmpty }
    }

    var verdict: String {
        guard !changes.isEmpty else { return "There is nothing to change." }
        return
            "Compared at \(checkedFrames.counting("moment")), the worst of which differs by a mean of \(difference.asLevels)."
    }
}

extension Optimization.Change {
    /// What it saves and costs, in one phrase, or none if it does neither.
    var outcome: [String] {
        let parts: [String] = [
            savedBytes > 0 ? "saves \(savedBytes.asBytes)" : nil, cost.map { "costs \($0.asLevels)" },
        ].compactMap { $0 }
        return parts.isEmpty ? [] : [parts.joined(separator: ", ")]
    }
}

extension Double {
    var asLevels: String { String(format: "%.2f levels", self) }
}

extension Optimization: Encodable {
    private enum CodingKeys: CodingKey {
        case device, before, after, changes, takenBack, checkedFrames, difference, warnings
    }

    private struct Screen: Encodable {
        let name: String
        let width: Double
        let height: Double
        let scale: Double
    }

    /// Encodes the public properties under their names. The device has `name`, `width`, `height` and `scale`.
    public func encode(to encoder: any Encoder) throws {
        var container: KeyedEncodingContainer<CodingKeys> = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(
            Screen(name: device.name, width: device.size.width, height: device.size.height, scale: device.scale),
            forKey: .device)
        try container.encode(before, forKey: .before)
        try container.encode(after, forKey: .after)
        try container.encode(changes, forKey: .changes)
        try container.encode(takenBack, forKey: .takenBack)
        try container.encode(checkedFrames, forKey: .checkedFrames)
        try container.encode(difference, forKey: .difference)
        try container.encode(warnings, forKey: .warnings)
    }

    /// The whole report as JSON, on one line and with its keys in order.
    public func json() throws -> Data { try JSONEncoder.sorting.encode(self) }
}
