// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Foundation's own type here, so no cast is needed.
public typealias CFNumber = NSNumber
/// A flag.
public typealias CFBoolean = Bool
/// Seconds since the start of 2001.
public typealias CFAbsoluteTime = Double
/// Tells one kind of object from another.
public typealias CFTypeID = UInt

/// True.
public let kCFBooleanTrue: CFBoolean! = true
/// False.
public let kCFBooleanFalse: CFBoolean! = false
/// Asks for the only allocator that there is.
public var kCFAllocatorDefault: AnyObject? { nil }

/// The time on the wall clock.
public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { Date.timeIntervalSinceReferenceDate }

/// The number of bytes.
public func CFDataGetLength(_ data: CFData!) -> CFIndex { data.count }

/// The number of elements.
public func CFArrayGetCount(_ array: CFArray!) -> CFIndex { array.count }

/// The address of an object in the array, which keeps it alive. Nil for an element that is not of a class.
public func CFArrayGetValueAtIndex(_ array: CFArray!, _ index: CFIndex) -> UnsafeRawPointer! {
    guard type(of: array[index]) is AnyClass else { return nil }
    return UnsafeRawPointer(Unmanaged.passUnretained(array[index] as AnyObject).toOpaque())
}

/// The kind of an object, to compare with `CGColor.typeID` and the like.
public func CFGetTypeID(_ object: CFTypeRef!) -> CFTypeID {
    guard let object else { return 0 }
    return object is CGPath ? CGPath.typeID : CFTypeID(kind: type(of: object))
}

extension CFTypeID {
    package init(kind: Any.Type) { self.init(bitPattern: ObjectIdentifier(kind)) }
}

extension CGColor {
    /// What `CFGetTypeID(_:)` gives for a colour.
    public static var typeID: CFTypeID { CFTypeID(kind: CGColor.self) }
}

extension CGImage {
    /// What `CFGetTypeID(_:)` gives for an image.
    public static var typeID: CFTypeID { CFTypeID(kind: CGImage.self) }
}

extension CGPath {
    /// What `CFGetTypeID(_:)` gives for a path, mutable or not.
    public static var typeID: CFTypeID { CFTypeID(kind: CGPath.self) }
}
