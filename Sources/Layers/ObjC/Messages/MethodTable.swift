import Synchronization

/// The methods that can be called by name: those that rewritten code enters, and those of Acetate's own classes.
public enum MethodTable {
    private struct Entries {
        var waiting: [@Sendable () -> [ObjCMethod]] = []
        var byBaseName: [String: [ObjCMethod]] = [:]
        var byObjectiveCName: [String: [ObjCMethod]] = [:]
        var builtIn: [ObjectIdentifier: [ObjCMethod]] = [:]

        mutating func takeInWaiting() {
            guard !waiting.isEmpty else { return }
            for method in exchange(&waiting, with: []).flatMap({ $0() }) {
                byBaseName[method.name.base, default: []].insertByDepth(method)
                byObjectiveCName[method.objectiveCName, default: []].insertByDepth(method)
            }
        }
    }

    private static let entries: Locked<Entries> = Locked(Entries())
    private static let hasEntries: Atomic<Bool> = Atomic(false)

    /// True in a program that was not rewritten, where no search is needed.
    package static var isEmpty: Bool { !hasEntries.load(ordering: .acquiring) }

    /// Enters methods. `make` runs when the table is next searched, so this is safe to call while a program loads.
    public static func add(_ make: @escaping @Sendable () -> [ObjCMethod]) {
        entries.withLock { $0.waiting.append(make) }
        hasEntries.store(true, ordering: .releasing)
    }

    /// The entered methods of any class, the deepest class's first.
    static func methods(for selector: Selector) -> [ObjCMethod] {
        guard !isEmpty else { return [] }
        return entries.withLock { entries in
            entries.takeInWaiting()
            return
                switch selector.spelling
            {
            case .objectiveC(let name): entries.byObjectiveCName[name] ?? []
            case .swift(let name): entries.byBaseName[name.base]?.filter { $0.name == name } ?? []
            case .bare(let base): entries.byBaseName[base] ?? []
            }
        }
    }

    static func methods(for selector: Selector, of receiver: Any) -> [ObjCMethod] {
        let entered: [ObjCMethod] = methods(for: selector).filter { $0.accepts(receiver) }
        guard let type = receiver as? ObjCObject.Type ?? type(of: receiver) as? ObjCObject.Type else { return entered }
        return entered + builtInMethods(of: type).filter { $0.isNamed(by: selector) && $0.accepts(receiver) }
    }

    private static func builtInMethods(of type: ObjCObject.Type) -> [ObjCMethod] {
        if let known = entries.withLock({ $0.builtIn[ObjectIdentifier(type)] }) { return known }
        let methods: [ObjCMethod] = type.builtInMethods
        entries.withLock { $0.builtIn[ObjectIdentifier(type)] = methods }
        return methods
    }
}

extension [ObjCMethod] {
    fileprivate mutating func insertByDepth(_ method: ObjCMethod) {
        insert(method, at: firstIndex { $0.depth < method.depth } ?? count)
    }
}
