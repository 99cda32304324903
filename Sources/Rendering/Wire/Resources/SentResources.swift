/// The sender's table of resources. It holds none of them, and releases each number once its object has gone.
final class SentResources {
    private struct Entry {
        weak var object: AnyObject?
        let number: Int
    }

    /// Looking for objects that have gone passes over the table, so each message pays for this many entries.
    private static let entriesPerMessage: Int = 256

    private let attachesImages: Bool
    private var entries: [ObjectIdentifier: Entry] = [:]
    private var nextNumber: Int = 0
    private var released: [Int] = []
    private var credit: Int = 0
    private var attachments: [CGImage] = []

    init(attachesImages: Bool) { self.attachesImages = attachesImages }

    func number(for object: AnyObject) -> (number: Int, isNew: Bool) {
        let known: Entry? = entries[ObjectIdentifier(object)]
        if let known, known.object === object { return (known.number, false) }
        if let known { released.append(known.number) }
        entries[ObjectIdentifier(object)] = Entry(object: object, number: nextNumber)
        credit += 2
        return (exchange(&nextNumber, with: nextNumber + 1), true)
    }

    /// Its place among the message's attachments; nil if it travels in the bytes.
    func attach(_ object: AnyObject) -> Int? {
        guard attachesImages, let image = object as? CGImage else { return nil }
        attachments.append(image)
        return attachments.count - 1
    }

    func takeAttachments() -> [CGImage] { exchange(&attachments, with: []) }

    func takeReleased() -> [Int] {
        credit += Self.entriesPerMessage
        if credit >= entries.count {
            credit = 0
            for (key, entry) in entries.filter({ $0.value.object == nil }) {
                released.append(entry.number)
                entries[key] = nil
            }
        }
        return exchange(&released, with: []).sorted()
    }
}
