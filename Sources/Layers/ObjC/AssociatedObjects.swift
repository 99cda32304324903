// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

/// How an associated object is held. All of them are atomic here, and `ASSIGN` holds an object weakly.
public enum objc_AssociationPolicy: UInt, Sendable {
    case OBJC_ASSOCIATION_ASSIGN = 0
    case OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1
    case OBJC_ASSOCIATION_COPY_NONATOMIC = 3
    case OBJC_ASSOCIATION_RETAIN = 769
    case OBJC_ASSOCIATION_COPY = 771
}

private struct Assigned {
    weak var object: AnyObject?
}

/// Hangs a value on an object, under an address. Nil removes it.
///
/// A layer, a view or a rewritten subclass of `NSObject` releases the value as it dies. Other objects' values are
/// released some time afterwards.
public func objc_setAssociatedObject(
    _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
) {
    Attachments.of(object as AnyObject)[key] = flattened(value).map { value in
        guard type(of: value) is AnyClass else { return value }
        return
            switch policy
        {
        case .OBJC_ASSOCIATION_ASSIGN: Assigned(object: value as AnyObject)
        case .OBJC_ASSOCIATION_COPY, .OBJC_ASSOCIATION_COPY_NONATOMIC: (value as? any NSCopying)?.copy() ?? value
        case .OBJC_ASSOCIATION_RETAIN, .OBJC_ASSOCIATION_RETAIN_NONATOMIC: value
        }
    }
}

/// The value that hangs on an object under an address.
public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
    let value: Any? = Attachments.of(object as AnyObject)[key]
    guard let assigned = value as? Assigned else { return value }
    return assigned.object
}

/// Removes all that hangs on an object.
public func objc_removeAssociatedObjects(_ object: Any) { Attachments.of(object as AnyObject).removeAssociated() }
