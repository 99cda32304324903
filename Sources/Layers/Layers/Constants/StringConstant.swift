/// One of Core Animation's sets of named options. Key-value access takes and gives their raw strings.
public protocol StringConstant: RawRepresentable, Hashable, Sendable where RawValue == String {
    init(rawValue: String)
}

extension StringConstant {
    init(_ choice: some NamedChoice) { self.init(rawValue: choice.choiceName) }

    /// The case of a scene enumeration that has this name, or else its first.
    func choice<Choice: NamedChoice>() -> Choice { Choice(propertyValue: .string(rawValue)) ?? Choice.choices[0] }
}
