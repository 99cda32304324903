extension Selector {
    /// What a method returned.
    package struct Reply {
        package let value: Any?
    }

    /// Whether `receiver` has the method. An `ObjCObject` answers for itself.
    package func isUnderstood(by receiver: Any) -> Bool {
        (receiver as? ObjCObject)?.responds(to: self) ?? !MethodTable.methods(for: self, of: receiver).isEmpty
    }

    /// Calls the method with as many of the arguments as it takes.
    ///
    /// - Returns: Nil if neither the receiver nor an object that it forwards to has such a method.
    package func sendIfUnderstood(to receiver: Any, _ arguments: [Any?]) -> Reply? {
        for method in MethodTable.methods(for: self, of: receiver) {
            do { return Reply(value: try method.call(receiver, MessageArguments(values: arguments))) } catch {}
        }
        guard let object = receiver as? ObjCObject, let next = object.forwardingTarget(for: self),
            next as AnyObject !== object
        else { return nil }
        return sendIfUnderstood(to: next, arguments)
    }

    /// The same for an action, whose absence is a mistake and is reported on standard error.
    @discardableResult package func send(to receiver: Any, _ arguments: Any?...) -> Any? {
        if let reply = sendIfUnderstood(to: receiver, arguments) { return reply.value }
        warn("\(type(of: receiver)) has no @objc method \(self) that takes what it was sent.")
        return nil
    }
}

/// Tells the programmer of a mistake that would raise an exception on Apple's systems.
package func warn(_ message: String) { FileHandle.standardError.write(Data("acetate: warning: \(message)\n".utf8)) }
