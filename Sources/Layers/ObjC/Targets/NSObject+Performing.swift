/// A message that waits to be sent, and holds its receiver meanwhile.
private final class PendingMessage: @unchecked Sendable {
    static let delayed: Locked<[PendingMessage]> = Locked([])

    let receiver: NSObject
    let selector: Selector
    let argument: Any?

    init(_ selector: Selector, to receiver: NSObject, with argument: Any?) {
        self.receiver = receiver
        self.selector = selector
        self.argument = argument
    }

    func send() { selector.send(to: receiver, argument) }

    @discardableResult static func takeDelayed(where matches: (PendingMessage) -> Bool) -> [PendingMessage] {
        delayed.withLock { messages in
            let taken: [PendingMessage] = messages.filter(matches)
            messages.removeAll(where: matches)
            return taken
        }
    }
}

extension NSObject {
    /// Sends a message later, from this thread's run loop.
    public func perform(
        _ selector: Selector, with argument: Any?, afterDelay delay: TimeInterval,
        inModes modes: [RunLoop.Mode] = [.default]
    ) {
        let message: PendingMessage = PendingMessage(selector, to: self, with: argument)
        PendingMessage.delayed.withLock { $0.append(message) }
        let timer: Timer = Timer(timeInterval: delay, repeats: false) { [weak message] _ in
            for due in PendingMessage.takeDelayed(where: { $0 === message }) { due.send() }
        }
        for mode in modes { RunLoop.current.add(timer, forMode: mode) }
    }

    /// Cancels all the delayed messages to `target`.
    public static func cancelPreviousPerformRequests(withTarget target: Any) {
        PendingMessage.takeDelayed { $0.receiver === target as AnyObject }
    }

    /// Cancels those with this selector and an equal argument.
    public static func cancelPreviousPerformRequests(withTarget target: Any, selector: Selector, object argument: Any?)
    {
        PendingMessage.takeDelayed {
            $0.receiver === target as AnyObject && $0.selector == selector
                && $0.argument as? AnyHashable == argument as? AnyHashable
        }
    }

    /// Sends a message on the main queue.
    public func performSelector(onMainThread selector: Selector, with argument: Any?, waitUntilDone wait: Bool) {
        let message: PendingMessage = PendingMessage(selector, to: self, with: argument)
        guard wait else { return DispatchQueue.main.async(execute: message.send) }
        if Thread.isMainThread { message.send() } else { DispatchQueue.main.sync(execute: message.send) }
    }

    /// Sends a message on a new thread.
    public func performSelector(inBackground selector: Selector, with argument: Any?) {
        Thread.detachNewThread(PendingMessage(selector, to: self, with: argument).send)
    }
}
