/// The receiver's table of resources. An entry is nil if its definition described nothing that can be used.
final class ReceivedResources {
    private var entries: [Int: AnyObject?] = [:]
    /// Those of the message that is being read.
    var attachments: [CGImage] = []

    var count: Int { entries.count }

    subscript(number: Int) -> AnyObject?? { entries[number] }

    func attachment(at place: Int) -> AnyObject?? {
        attachments.indices.contains(place) ? .some(attachments[place]) : nil
    }

    /// False if the number is taken.
    func define(_ object: AnyObject?, as number: Int) -> Bool { entries.updateValue(object, forKey: number) == nil }

    /// False if the number is not taken.
    func release(_ number: Int) -> Bool { entries.removeValue(forKey: number) != nil }
}
