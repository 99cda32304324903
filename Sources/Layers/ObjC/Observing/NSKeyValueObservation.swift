/// Keeps a closure observing until it is invalidated or released.
public final class NSKeyValueObservation: NSObject, Sendable {
    private let observation: Observation

    init(_ observation: Observation) { self.observation = observation }

    deinit { invalidate() }

    /// Stops the calls.
    public func invalidate() { observation.stop() }
}

extension MessageReceiver where Self: ObjCObject {
    /// Calls `changeHandler` whenever the value at a key path is set.
    ///
    /// - Parameter name: The path as text, such as `layer.bounds`, which Swift cannot tell from a key path on Linux.
    ///   `acetate build` supplies it.
    public func observe<Value>(
        _ keyPath: KeyPath<Self, Value>, named name: String, options: NSKeyValueObservingOptions = [],
        changeHandler: @escaping (Self, NSKeyValueObservedChange<Value>) -> Void
    ) -> NSKeyValueObservation {
        let observation: Observation = Observation(of: self, keyPath: name, options: options) {
            unsafeDowncast($0, to: Self.self)[keyPath: keyPath]
        } report: { object, change in
            let typed: NSKeyValueObservedChange<Value> = NSKeyValueObservedChange(
                newValue: change.newValue.flatMap(converted), oldValue: change.oldValue.flatMap(converted),
                isPrior: change.isPrior)
            changeHandler(unsafeDowncast(object, to: Self.self), typed)
        }
        observation.start()
        return NSKeyValueObservation(observation)
    }
}
