// Core Foundation's types do not bridge on Linux, so their names stand for the Swift types that callers cast from.

/// Swift's own type here, so no cast is needed.
public typealias CFString = String
/// Bytes.
public typealias CFData = Data
/// The location of a file.
public typealias CFURL = URL
/// An array of anything.
public typealias CFArray = [Any]
/// A dictionary of anything.
public typealias CFDictionary = [AnyHashable: Any]
/// Anything.
public typealias CFTypeRef = Any
/// A count or an index.
public typealias CFIndex = Int
/// A time in seconds.
public typealias CFTimeInterval = Double
