/// An immutable object that is sent once, and afterwards named by a number until the sender releases it.
protocol WiredResource: AnyObject {
    func writeDefinition(to wire: Wire)
    /// Nil if the definition describes nothing that can be used.
    static func readDefinition(from wire: Wire) -> AnyObject?
}

/// A use of a resource. The first carries its definition.
struct Resource<Object: WiredResource>: Wired {
    private enum Form: UInt8 {
        case none, definition, number
    }

    private(set) var object: Object?

    init(_ object: Object?) { self.object = object }

    static var blank: Resource { Resource(nil) }

    mutating func pass(over wire: Wire) {
        if let sent = wire.sent { write(to: wire, sent) }
        if let received = wire.received { object = Self.read(from: wire, received) }
    }

    private func write(to wire: Wire, _ sent: SentResources) {
        func write(_ form: Form, _ number: Int) {
            _ = wire.passing(choice: form)
            if form != .none { _ = wire.passing(number) }
        }
        guard let object else { return write(.none, 0) }
        let (number, isNew): (Int, Bool) = sent.number(for: object)
        write(isNew ? .definition : .number, number)
        if isNew { object.writeDefinition(to: wire) }
    }

    private static func read(from wire: Wire, _ received: ReceivedResources) -> Object? {
        let form: Form = wire.passing(choice: Form.none)
        guard form != .none else { return nil }
        let number: Int = wire.passing(0)
        if form == .definition {
            let unreadCount: Int = wire.unreadCount
            var defined: AnyObject?
            wire.nest { defined = Object.readDefinition(from: wire) }
            if !received.define(defined, as: number, byteCount: unreadCount - wire.unreadCount) {
                wire.fail("resource \(number) is defined twice")
            }
            return defined as? Object
        }
        guard let known = received[number], known == nil || known is Object else {
            wire.fail("there is no \(Object.self) with the number \(number)")
            return nil
        }
        return known as? Object
    }
}

extension Wire {
    func pass(resource object: inout (some WiredResource)?) { object = passing(Resource(object)).object }
}
