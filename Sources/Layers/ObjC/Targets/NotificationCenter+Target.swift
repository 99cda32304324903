/// One call of `addObserver(_:selector:name:object:)`. The observer holds it, so it ends with the observer.
final class NotificationSubscription {
    fileprivate let center: NotificationCenter
    fileprivate let name: Notification.Name?
    fileprivate let sender: ObjectIdentifier?
    private let token: Any

    fileprivate init(
        center: NotificationCenter, observer: AnyObject, selector: Selector, name: Notification.Name?, sender: Any?
    ) {
        self.center = center
        self.name = name
        self.sender = sender.map { ObjectIdentifier($0 as AnyObject) }
        nonisolated(unsafe) weak let target: AnyObject? = observer
        token = center.addObserver(forName: name, object: sender, queue: nil) { notification in
            guard let target, selector.sendIfUnderstood(to: target, [notification]) == nil else { return }
            selector.send(to: target, notification._bridgeToObjectiveC())
        }
    }

    deinit { center.removeObserver(token) }
}

extension NotificationCenter {
    /// Sends `selector` to `observer` for each matching notification, for as long as the observer lives.
    public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
        let target: AnyObject = observer as AnyObject
        Attachments.of(target).add(
            NotificationSubscription(center: self, observer: target, selector: selector, name: name, sender: object))
    }

    /// Undoes every `addObserver` of this observer.
    public func removeObserver(_ observer: AnyObject) { removeObserver(observer, name: nil, object: nil) }

    /// Undoes those that match. Nil matches all.
    public func removeObserver(_ observer: AnyObject, name: Notification.Name?, object: Any?) {
        let sender: ObjectIdentifier? = object.map { ObjectIdentifier($0 as AnyObject) }
        Attachments.of(observer).removeSubscriptions {
            $0.center === self && (name == nil || $0.name == name) && (sender == nil || $0.sender == sender)
        }
        removeObserver(observer as Any, name: name, object: object)
    }
}
