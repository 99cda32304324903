extension Profile: Encodable {
    private enum CodingKeys: CodingKey {
        case width, height, frameInterval, summary, peaks, findings, layers, frames, parts
    }

    /// Encodes the public properties under their names, with `width` and `height` for the size, and `peaks`.
    public func encode(to encoder: any Encoder) throws {
        var container: KeyedEncodingContainer<CodingKeys> = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(size.width, forKey: .width)
        try container.encode(size.height, forKey: .height)
        try container.encode(frameInterval, forKey: .frameInterval)
        try container.encode(summary, forKey: .summary)
        try encodeLayoutCosts(to: encoder)
        let peaks: [(String, Double)] = Budget.Measure.allCases.map { ($0.rawValue, peak(of: $0)) }
        try container.encode(Dictionary(uniqueKeysWithValues: peaks), forKey: .peaks)
        try container.encode(findings, forKey: .findings)
        try container.encode(layers, forKey: .layers)
        try container.encode(frames, forKey: .frames)
        if !parts.isEmpty { try container.encode(parts, forKey: .parts) }
    }

    /// The whole profile as JSON. Times are in seconds.
    public func json() throws -> Data { try JSONEncoder.sorting.encode(self) }
}

extension JSONEncoder {
    package static var sorting: JSONEncoder {
        let encoder: JSONEncoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        return encoder
    }
}
