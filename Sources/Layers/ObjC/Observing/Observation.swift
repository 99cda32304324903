/// One observer's interest in one key path. The observed object holds it.
///
/// It listens for the path's first key. For the rest, it keeps another observation on the object that the key leads to.
final class Observation: @unchecked Sendable {
    let keyPath: String
    let key: String
    private(set) weak var observer: NSObject?
    private(set) var context: UnsafeMutableRawPointer?

    private weak var object: ObjCObject?
    private let options: NSKeyValueObservingOptions
    private let read: (ObjCObject) -> Any?
    private let report: (ObjCObject, NSKeyValueObservedChange<Any?>) -> Void
    /// One for each change that is under way, since an observer may change the value again.
    private let oldValues: Locked<[Any?]> = Locked([])
    private let onward: Locked<Observation?> = Locked(nil)

    init(
        of object: ObjCObject, keyPath: String, options: NSKeyValueObservingOptions,
        read: @escaping (ObjCObject) -> Any?, report: @escaping (ObjCObject, NSKeyValueObservedChange<Any?>) -> Void
    ) {
        self.object = object
        self.keyPath = keyPath
        key = keyPath.firstKeyAndRest.key.asKey
        self.options = options
        self.read = read
        self.report = report
    }

    convenience init(
        of object: ObjCObject, keyPath: String, options: NSKeyValueObservingOptions, observer: NSObject,
        context: UnsafeMutableRawPointer?
    ) {
        self.init(of: object, keyPath: keyPath, options: options) {
            $0.value(forKeyPath: keyPath)
        } report: { [weak observer] object, change in
            var entries: [NSKeyValueChangeKey: Any] = [.kindKey: change.kind.rawValue]
            entries[.newKey] = change.newValue.map { $0 ?? NSNull() }
            entries[.oldKey] = change.oldValue.map { $0 ?? NSNull() }
            if change.isPrior { entries[.notificationIsPriorKey] = true }
            (observer as? ObjCObject)?.observeValue(forKeyPath: keyPath, of: object, change: entries, context: context)
        }
        self.observer = observer
        self.context = context
    }

    deinit { replaceOnward(with: nil) }

    func start() {
        guard let object else { return }
        Attachments.of(object).add(self)
        followPath(from: object)
        if options.contains(.initial) { reportChange(in: object, from: .none) }
    }

    func stop() {
        object?.attachments.load()?.remove(self)
        replaceOnward(with: nil)
    }

    func willChange() {
        guard let object else { return }
        let old: Any?? = options.contains(.old) ? .some(read(object)) : .none
        if let old { oldValues.withLock { $0.append(old) } }
        guard options.contains(.prior) else { return }
        report(object, NSKeyValueObservedChange(newValue: .none, oldValue: old, isPrior: true))
    }

    func didChange() {
        guard let object else { return }
        followPath(from: object)
        reportChange(in: object, from: oldValues.withLock { $0.popLast() })
    }

    private func reportChange(in object: ObjCObject, from old: Any??) {
        let new: Any?? = options.contains(.new) ? .some(read(object)) : .none
        report(object, NSKeyValueObservedChange(newValue: new, oldValue: old, isPrior: false))
    }

    private func followPath(from object: ObjCObject) {
        guard let rest = keyPath.firstKeyAndRest.rest else { return }
        let next: Observation? = (object.value(forKey: key) as? ObjCObject).map { owner in
            Observation(of: owner, keyPath: rest, options: .prior) { _ in
                nil
            } report: { [weak self] _, change in
                if change.isPrior { self?.willChange() } else { self?.didChange() }
            }
        }
        replaceOnward(with: next)
        next?.start()
    }

    private func replaceOnward(with next: Observation?) { onward.withLock { exchange(&$0, with: next) }?.stop() }
}
