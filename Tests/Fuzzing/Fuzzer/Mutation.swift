import Foundation

private let oddNumbers: [String] = [
    "0", "-0", "-1", "0.5", "3", "1e-9", "1e-45", "1e-320", "255", "65536", "1e6", "-1e6", "2147483648", "1e19",
    "-1e19",
    "9223372036854775807", "3e38", "1e39", "1e308", "-1e308", "inf", "-inf", "nan",
]

@_silgen_name("LLVMFuzzerMutate")
private func mutateBytes(_ start: UnsafeMutablePointer<UInt8>, _ count: Int, _ capacity: Int) -> Int

/// Changing bytes at random mostly spoils XML, so two changes of text in three put an odd number in place of another.
@_cdecl("LLVMFuzzerCustomMutator")
public func mutate(_ start: UnsafeMutablePointer<UInt8>, _ count: Int, _ capacity: Int, _ seed: UInt32) -> Int {
    func isInNumber(_ index: Int) -> Bool { (0x2D...0x39).contains(start[index]) && start[index] != 0x2F }
    guard Parser.chosen.readsText, count > 0, seed % 3 != 0,
        var first = (Int(seed >> 8) % count..<count).first(where: isInNumber)
    else { return mutateBytes(start, count, capacity) }
    while first > 0, isInNumber(first - 1) { first -= 1 }
    let end: Int = (first..<count).first { !isInNumber($0) } ?? count
    let number: [UInt8] = Array(oddNumbers[Int(seed / 3) % oddNumbers.count].utf8)
    guard count - (end - first) + number.count <= capacity else { return mutateBytes(start, count, capacity) }
    memmove(start + first + number.count, start + end, count - end)
    memcpy(start + first, number, number.count)
    return count - (end - first) + number.count
}
