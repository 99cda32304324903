/// The receiver's table of resources. An entry is nil if its definition described nothing that can be used.
final class ReceivedResources {
    private let account: MemoryAccount
    private var entries: [Int: AnyObject?] = [:]
    /// Those of the message that is being read.
    var attachments: [CGImage?] = []
    /// How many bytes the values of each of its updates took.
    var valueByteCounts: [Int] = []

    init(account: MemoryAccount) { self.account = account }

    var count: Int { entries.count }

    subscript(number: Int) -> AnyObject?? { entries[number] }

    /// False if the number is taken.
    func define(_ object: AnyObject?, as number: Int, byteCount: Int) -> Bool {
        account.add(MemoryAccount.entryByteCount)
        if let object { account.hold(object, byteCount: byteCount) }
        return entries.updateValue(object, forKey: number) == nil
    }

    /// False if the number is not taken.
    func release(_ number: Int) -> Bool {
        account.add(-MemoryAccount.entryByteCount)
        return entries.removeValue(forKey: number) != nil
    }
}
