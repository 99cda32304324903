// swift-format-ignore-file: AlwaysUseLowerCamelCase

// What Foundation brings along on Apple's systems, but not on Linux.

/// The largest `Float`, which layer code uses for an endless `repeatCount`.
public let MAXFLOAT: Float = .greatestFiniteMagnitude
/// Another name for `MAXFLOAT`.
public let HUGE: Float = MAXFLOAT
/// Nanoseconds in a second.
public let NSEC_PER_SEC: UInt64 = 1_000_000_000
/// Nanoseconds in a millisecond.
public let NSEC_PER_MSEC: UInt64 = 1_000_000

/// Runs `body`. Nothing is autoreleased on Linux, so there is no pool to drain.
public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result { try body() }
