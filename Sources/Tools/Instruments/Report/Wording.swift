extension Int {
    package var asBytes: String {
        self < 1 << 20
            ? String(format: "%.0f KB", Double(self) / 0x1p10) : String(format: "%.1f MB", Double(self) / 0x1p20)
    }

    /// With a noun that takes an s.
    package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension Double {
    var asMilliseconds: String { String(format: "%.2f ms", self * 1_000) }

    /// To about three digits, with no exponent.
    package var brief: String {
        String(format: abs(self) >= 100 || self == 0 ? "%.0f" : abs(self) >= 1 ? "%.3g" : "%.2f", self)
    }

    /// With the noun in its singular or plural form.
    func counting(_ one: String, _ many: String) -> String { "\(brief) \(brief == "1" ? one : many)" }
}
