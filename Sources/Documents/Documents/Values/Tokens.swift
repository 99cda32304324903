import Foundation

/// Reads the numbers and words of a CAML value. Spaces, commas and brackets all just separate them.
struct Tokens {
    private let bytes: String.UTF8View
    private var index: String.Index

    init(_ text: String) {
        bytes = text.utf8
        index = text.startIndex
    }

    /// Nil unless `text` is numbers and nothing else.
    static func numbers(in text: String) -> [Double]? {
        var tokens: Tokens = Tokens(text)
        let numbers: [Double] = tokens.numbers()
        return tokens.next() == nil ? numbers : nil
    }

    mutating func next() -> Substring? {
        while index < bytes.endIndex, Self.separates(bytes[index]) { bytes.formIndex(after: &index) }
        let start: String.Index = index
        while index < bytes.endIndex, !Self.separates(bytes[index]) { bytes.formIndex(after: &index) }
        return start == index ? nil : Substring(bytes[start..<index])
    }

    /// As many numbers as come next. One that ends in `deg` is turned into radians.
    mutating func numbers() -> [Double] {
        var numbers: [Double] = []
        numbers.reserveCapacity(4)
        var ahead: Tokens = self
        while let token = ahead.next(), let number = Self.number(token) {
            numbers.append(number)
            index = ahead.index
        }
        return numbers
    }

    private static func number(_ token: Substring) -> Double? {
        if let plain = Double(token) { return plain }
        if token.hasSuffix("deg") { return Double(token.dropLast(3)).map { $0 * .pi / 180 } }
        return token.hasSuffix("rad") ? Double(token.dropLast(3)) : nil
    }

    private static func separates(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case ",", "(", ")", "[", "]": true
        default: byte.isXMLSpace
        }
    }
}

extension Double {
    /// The shortest text that reads back as the same number.
    var camlText: String { Int32(exactly: self).map(String.init) ?? "\(self)" }
}

extension Float {
    /// The number with this one's shortest digits, so that 0.1 is written as 0.1.
    var shortestDouble: Double { Double("\(self)") ?? Double(self) }
}

extension [Double] {
    var camlText: String { map(\.camlText).joined(separator: " ") }
}
