/// What a field is set to, read from text.
struct FieldValue {
    private static let videoExtensions: Set<String> = [
        "mp4", "m4v", "mov", "webm", "mkv", "avi", "mts", "m2ts", "ts", "mpg", "mpeg", "mxf", "ogv", "3gp", "wmv",
        "flv",
    ]
    /// A layer would take any other word, and silently do the default.
    private static let choices: [String: [String]] = [
        "alignmentMode": ["natural", "left", "right", "center", "justified"],
        "truncationMode": ["none", "start", "end", "middle"],
        "contentsGravity": [
            "center", "top", "bottom", "left", "right", "topLeft", "topRight", "bottomLeft", "bottomRight", "resize",
            "resizeAspect", "resizeAspectFill",
        ],
    ]

    let name: String
    /// A value of the field's type, or `Footage` for an image that moves.
    let value: Any
    /// The text, unless it named a file.
    let spelling: String?
    let file: URL?

    /// - Parameter folder: Where a relative file name starts; nil for the working folder.
    init(_ text: String, for field: DocumentField, in folder: URL?) throws {
        name = field.name
        let word: String = text.trimmingCharacters(in: .whitespacesAndNewlines)
        if field.type == .image {
            guard !word.isEmpty, !word.contains("\0") else { throw TemplateError("the name of a file is needed") }
            let url: URL = URL(
                fileURLWithPath: word.hasPrefix("/") ? word : (folder.map { $0.relativePath + "/" } ?? "") + word)
            let isVideo: Bool = Self.videoExtensions.contains(url.pathExtension.lowercased())
            value = isVideo ? try Footage(contentsOf: url) : try CGImage.load(contentsOf: url)
            spelling = nil
            file = url
            return
        }
        if let words = Self.choices[name.components(separatedBy: ".").last ?? ""], !words.contains(text) {
            throw TemplateError("\(text.quoted) is not one of \(words.joined(separator: ", "))")
        }
        guard let parsed = field.type == .string ? text : Self.value(word, as: field.type) else {
            let hint: String = word.contains(/\d,\d/) ? "; write decimals with a point, and no thousands separator" : ""
            throw TemplateError("\(text.quoted) is not \(field.type.expectation ?? "a value that can be set")" + hint)
        }
        value = parsed
        spelling = text
        file = nil
    }

    private static func value(_ text: String, as type: PropertyType) -> Any? {
        if type == .colors {
            let colors: [CGColor?] = text.split { $0.isWhitespace || $0 == "," }.map {
                CGColor(hexadecimal: String($0))
            }
            return colors.isEmpty || colors.contains(nil) ? nil : colors.compactMap { $0 }
        }
        if type == .color, text.hasPrefix("#") { return CGColor(hexadecimal: text) }
        if type != .path, type != .transform, type != .mesh {
            let words: [Substring] = text.split(whereSeparator: \.isWhitespace)
            // CAML would read the comma of `0,5 1 1` as one more separator.
            if words.count > 1, text.contains(/\d,\d/) { return nil }
            let numbers: [Double] = text.split { $0.isWhitespace || "(),".contains($0) }.compactMap(Double.init)
            guard numbers.allSatisfy({ type == .color ? abs($0) <= 2 : $0.isFinite }) else { return nil }
        }
        return DocumentField.value(spelled: text, as: type)
    }
}

extension PropertyType {
    /// Finishes "… is not"; nil for the types that one piece of text cannot spell.
    var expectation: String? {
        switch self {
        case .cgFloat, .double, .float, .integer, .unsigned: "a number"
        case .boolean: "true or false"
        case .point, .size: "two numbers"
        case .rect: "four numbers"
        case .numbers: "a list of numbers"
        case .colorMatrix: "twenty numbers"
        case .color: "a colour, as #RRGGBB or as three or four numbers from 0 to 1"
        case .colors: "a list of colours, each as #RRGGBB"
        case .transform: "a transform"
        case .path: "a path"
        case .string, .any: "text"
        case .image: "an image or a video file"
        default: nil
        }
    }
}

extension CGColor {
    /// From `#RGB`, `#RRGGBB` or `#RRGGBBAA`.
    fileprivate convenience init?(hexadecimal text: String) {
        var digits: String = String(text.dropFirst())
        if digits.count == 3 { digits = digits.map { "\($0)\($0)" }.joined() }
        if digits.count == 6 { digits += "ff" }
        guard text.hasPrefix("#"), digits.count == 8, digits.allSatisfy(\.isHexDigit),
            let bits = UInt32(digits, radix: 16)
        else { return nil }
        let levels: [CGFloat] = [24, 16, 8, 0].map { CGFloat(bits >> $0 & 0xFF) / 255 }
        self.init(srgbRed: levels[0], green: levels[1], blue: levels[2], alpha: levels[3])
    }
}
