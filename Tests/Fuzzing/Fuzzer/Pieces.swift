import Foundation

/// An input as messages, each after two bytes of length.
enum Pieces {
    static func split(_ input: Data) -> [[UInt8]] {
        var rest: Data = input
        var pieces: [[UInt8]] = []
        while let low = rest.popFirst(), let high = rest.popFirst() {
            let piece: [UInt8] = Array(rest.prefix(Int(low) | Int(high) << 8))
            rest = rest.dropFirst(piece.count)
            pieces.append(piece)
        }
        return pieces
    }

    static func join(_ pieces: [[UInt8]]) -> Data {
        Data(pieces.flatMap { [UInt8(truncatingIfNeeded: $0.count), UInt8(truncatingIfNeeded: $0.count >> 8)] + $0 })
    }
}
