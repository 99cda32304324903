/// GIF's compression: codes of growing width, low bit first.
enum LZW {
    private static let codeLimit: Int = 4096

    /// Exactly `count` indices. Every string in the table has been output before, so a code is just a place in the output.
    static func decode(_ input: [UInt8], rootBits: Int, count: Int) throws -> [UInt8] {
        guard (1...8).contains(rootBits) else { throw ImageError(.damaged, "a frame's code size is \(rootBits)") }
        let clear: Int = 1 << rootBits
        var output: [UInt8] = Array(repeating: 0, count: count)
        var strings: [(start: Int, length: Int)] = Array(repeating: (0, 0), count: codeLimit)
        var nextCode: Int = clear + 2
        var width: Int = rootBits + 1
        var previousLength: Int = 0
        var bits: Int = 0
        var bitCount: Int = 0
        var read: Int = 0
        var written: Int = 0
        while written < count {
            while bitCount < width, read < input.count {
                bits |= Int(input[read]) &<< bitCount
                bitCount += 8
                read += 1
            }
            let code: Int = bits & (1 &<< width - 1)
            guard bitCount >= width, code != clear + 1 else { throw ImageError(.damaged, "a frame's pixels end early") }
            bits = bits &>> width
            bitCount -= width
            if code == clear {
                nextCode = clear + 2
                width = rootBits + 1
                previousLength = 0
                continue
            }
            if previousLength > 0, nextCode < codeLimit {
                strings[nextCode] = (written - previousLength, previousLength + 1)
                nextCode += 1
                if nextCode >= 1 &<< width, width < 12 { width += 1 }
            }
            guard code < nextCode else { throw ImageError(.damaged, "a frame's compressed data is damaged") }
            if code < clear {
                output[written] = UInt8(code)
                previousLength = 1
            } else {
                let start: Int = strings[code].start
                previousLength = min(strings[code].length, count - written)
                for index in 0..<previousLength { output[written + index] = output[start + index] }
            }
            written += previousLength
        }
        return output
    }

    /// With 8 root bits. There is at least one index.
    static func encode(_ indices: [UInt8]) -> [UInt8] {
        let clear: Int = 256
        // An open hash table whose slots hold a prefix and an index, above the 12 bits of their code.
        var slots: [UInt32] = Array(repeating: 0, count: 1 << 14)
        var output: [UInt8] = []
        var nextCode: Int = clear + 2
        var width: Int = 9
        var bits: Int = 0
        var bitCount: Int = 0
        func emit(_ code: Int) {
            bits |= code &<< bitCount
            bitCount += width
            while bitCount >= 8 {
                output.append(UInt8(truncatingIfNeeded: bits))
                bits = bits >> 8
                bitCount -= 8
            }
            if nextCode >= 1 &<< width, width < 12 { width += 1 }
        }
        emit(clear)
        var prefix: Int = Int(indices[0])
        for index in indices.dropFirst() {
            let key: UInt32 = UInt32(prefix) << 8 | UInt32(index)
            var slot: Int = Int((key &* 0x9E37_79B1) >> 18)
            while slots[slot] != 0, slots[slot] >> 12 != key { slot = (slot + 1) & (slots.count - 1) }
            if slots[slot] != 0 {
                prefix = Int(slots[slot] & 0xFFF)
                continue
            }
            emit(prefix)
            prefix = Int(index)
            if nextCode < codeLimit {
                slots[slot] = key << 12 | UInt32(nextCode)
                nextCode += 1
            } else {
                emit(clear)
                nextCode = clear + 2
                width = 9
                slots = Array(repeating: 0, count: slots.count)
            }
        }
        emit(prefix)
        emit(clear + 1)
        return bitCount > 0 ? output + [UInt8(bits)] : output
    }
}
