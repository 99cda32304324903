/// The sender's table of resources. It holds none of them, and releases each number once its object has gone.
final class SentResources {
    private struct Entry {
        weak var object: AnyObject?
        let number: Int
    }

    /// Looking for objects that have gone passes over the table, so each message pays for this many entries.
    private static let entriesPerMessage: Int = 256

    private var entries: [ObjectIdentifier: Entry] = [:]
    private var nextNumber: Int = 0
    private var released: [Int] = []
    private var credit: Int = 0
    private var attachments: [CGImage] = []
    private var places: [CGImage: Int] = [:]

    func number(for object: AnyObject) -> (number: Int, isNew: Bool) {
        let known: Entry? = entries[ObjectIdentifier(object)]
        if let known, known.object === object { return (known.number, false) }
        if let known { released.append(known.number) }
        entries[ObjectIdentifier(object)] = Entry(object: object, number: nextNumber)
        credit += 2
        return (exchange(&nextNumber, with: nextNumber + 1), true)
    }

    /// Its place among the message's attachments.
    func attach(_ image: CGImage) -> Int {
        if let place = places[image] { return place }
        places[image] = attachments.count
        attachments.append(image)
        return attachments.count - 1
    }

    func takeAttachments() -> [CGImage] {
        places = [:]
        return exchange(&attachments, with: [])
    }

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
