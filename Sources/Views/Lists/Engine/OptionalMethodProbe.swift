/// Tells whether a delegate has a method of its own, which Swift cannot be asked: the default one leaves a mark here.
final class OptionalMethodProbe {
    private var reachedDefault: Bool = false

    /// For the default implementation to return.
    func defaulting<Value>(to value: Value) -> Value {
        reachedDefault = true
        return value
    }

    func isImplemented<Value>(_ call: () -> Value) -> Bool {
        reachedDefault = false
        _ = call()
        return !reachedDefault
    }

    /// Nil if there is no delegate, or it left the method to its default.
    func answer<Value>(_ call: () -> Value?) -> Value? {
        var value: Value?
        return isImplemented { value = call() } ? value : nil
    }
}
