/// What a part says about itself, in its file's comment.
struct PartLabel: CustomStringConvertible {
    let part: ExportPart
    let wholeCount: Int
    let rate: FrameRate
    let fingerprint: Int

    var frameCount: Int { part.share(of: wholeCount).count }

    var description: String {
        "Acetate part \(part.number)/\(part.count) of \(wholeCount) frames at \(rate), job \(fingerprint)"
    }

    func isOfSameWhole(as other: PartLabel) -> Bool {
        part.count == other.part.count && wholeCount == other.wholeCount && rate == other.rate
            && fingerprint == other.fingerprint
    }
}

extension PartLabel {
    init?(_ text: String) {
        guard let match = text.wholeMatch(of: /Acetate part (\d+)\/(\d+) of (\d+) frames at (\S+), job (\d+)/),
            let part = ExportPart(Int(match.1) ?? 0, of: Int(match.2) ?? 0), let wholeCount = Int(match.3),
            let rate = FrameRate(String(match.4)), let fingerprint = Int(match.5)
        else { return nil }
        self.init(part: part, wholeCount: wholeCount, rate: rate, fingerprint: fingerprint)
    }
}
