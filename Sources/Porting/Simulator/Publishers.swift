// Apple's Foundation and UIKit bring Combine's names along, so code uses these few without importing it.

/// Marks a class for SwiftUI to watch. It has no effect here.
public protocol ObservableObject: AnyObject {}

/// Ends a subscription when it is cancelled or released.
public final class AnyCancellable: Hashable {
    private var end: (() -> Void)?

    /// Calls `cancel` once, at the end.
    public init(_ cancel: @escaping () -> Void) { end = cancel }

    deinit { cancel() }

    /// Ends the subscription now.
    public func cancel() { end.take()?() }

    /// Has a set keep the subscription.
    public func store(in set: inout Set<AnyCancellable>) { set.insert(self) }

    /// Each is equal only to itself.
    public static func == (left: AnyCancellable, right: AnyCancellable) -> Bool { left === right }

    /// Agrees with `==`.
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// A value that tells its subscribers of each change. It has none of Combine's operators, and serves one thread.
public final class CurrentValueSubject<Output, Failure: Error> {
    private var subscribers: [(number: Int, receive: (Output) -> Void)] = []
    private var subscriptionCount: Int = 0

    /// Setting it tells the subscribers.
    public var value: Output { didSet { for subscriber in subscribers { subscriber.receive(value) } } }

    /// A subject with a first value.
    public init(_ value: Output) { self.value = value }

    /// Sets the value.
    public func send(_ input: Output) { value = input }

    /// Calls `receiveValue` with the present value, and with each later one while the result is kept.
    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        let number: Int = exchange(&subscriptionCount, with: subscriptionCount + 1)
        subscribers.append((number, receiveValue))
        receiveValue(value)
        return AnyCancellable { [weak self] in self?.subscribers.removeAll { $0.number == number } }
    }
}
