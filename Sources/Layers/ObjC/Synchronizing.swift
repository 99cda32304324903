// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Takes a recursive lock that belongs to the object.
@discardableResult public func objc_sync_enter(_ object: Any) -> Int32 {
    Attachments.of(object as AnyObject).monitor.lock()
    return 0
}

/// Gives that lock back.
@discardableResult public func objc_sync_exit(_ object: Any) -> Int32 {
    Attachments.of(object as AnyObject).monitor.unlock()
    return 0
}
