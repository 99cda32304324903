import Foundation

/// Names cache files, so that no address can be made to collide with another and none can be read back from disk.
package enum SHA256 {
    private static let primes: [Double] = (2...311).filter { n in !(2..<n).contains { n % $0 == 0 } }.map(Double.init)
    private static let roundConstants: [UInt32] = primes.map { fraction(cbrt($0)) }
    private static let initialState: [UInt32] = primes.prefix(8).map { fraction($0.squareRoot()) }

    private static func fraction(_ value: Double) -> UInt32 { UInt32((value - value.rounded(.down)) * 0x1p32) }

    private static func mix(_ word: UInt32, rotations: UInt32...) -> UInt32 {
        rotations.reduce(0) { $0 ^ (word &>> $1 | word &<< (32 - $1)) }
    }

    /// 64 hexadecimal digits.
    package static func digest(_ text: String) -> String {
        var padded: Data = Data(text.utf8) + [0x80]
        padded.count += (56 - padded.count) & 63
        padded.appendBig(8, 8 * text.utf8.count)
        var state: [UInt32] = initialState
        for start in stride(from: 0, to: padded.count, by: 64) {
            var words: [UInt32] = padded[start..<start + 64].withUnsafeBytes { block in
                (0..<16).map { block.loadUnaligned(fromByteOffset: 4 * $0, as: UInt32.self).bigEndian }
            }
            for index in 16..<64 {
                let early: UInt32 = mix(words[index - 15], rotations: 7, 18) ^ words[index - 15] >> 3
                let late: UInt32 = mix(words[index - 2], rotations: 17, 19) ^ words[index - 2] >> 10
                words.append(words[index - 16] &+ early &+ words[index - 7] &+ late)
            }
            var v: SIMD8<UInt32> = SIMD8(state)
            for index in 0..<64 {
                let choice: UInt32 = v[4] & v[5] ^ ~v[4] & v[6]
                let majority: UInt32 = v[0] & (v[1] ^ v[2]) ^ v[1] & v[2]
                let input: UInt32 = roundConstants[index] &+ words[index]
                let first: UInt32 = v[7] &+ mix(v[4], rotations: 6, 11, 25) &+ choice &+ input
                let second: UInt32 = mix(v[0], rotations: 2, 13, 22) &+ majority
                v = SIMD8(first &+ second, v[0], v[1], v[2], v[3] &+ first, v[4], v[5], v[6])
            }
            for index in 0..<8 { state[index] &+= v[index] }
        }
        return state.map { String(String(UInt64($0) | 1 << 32, radix: 16).dropFirst()) }.joined()
    }
}
