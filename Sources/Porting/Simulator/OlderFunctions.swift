// swift-format-ignore-file: AlwaysUseLowerCamelCase

// Functions that have newer forms, and that libraries still call.

/// The idiom of `UIDevice.current`.
@preconcurrency @MainActor public func UI_USER_INTERFACE_IDIOM() -> UIUserInterfaceIdiom {
    UIDevice.current.userInterfaceIdiom
}

private let counterLock: NSLock = NSLock()

/// Adds to a counter that threads share, and returns the sum.
@discardableResult public func OSAtomicAdd32(_ amount: Int32, _ value: UnsafeMutablePointer<Int32>) -> Int32 {
    counterLock.withLock {
        value.pointee &+= amount
        return value.pointee
    }
}

/// Adds one in the same way.
@discardableResult public func OSAtomicIncrement32(_ value: UnsafeMutablePointer<Int32>) -> Int32 {
    OSAtomicAdd32(1, value)
}

/// Takes one away in the same way.
@discardableResult public func OSAtomicDecrement32(_ value: UnsafeMutablePointer<Int32>) -> Int32 {
    OSAtomicAdd32(-1, value)
}

/// This thread's run loop.
public func CFRunLoopGetCurrent() -> RunLoop { .current }

/// The main thread's run loop.
public func CFRunLoopGetMain() -> RunLoop { .main }

/// Has a run loop that is waiting take a turn.
public func CFRunLoopWakeUp(_ loop: RunLoop) { loop.perform {} }

/// The number of bytes.
public func CFDataGetLength(_ data: CFData!) -> CFIndex { data.count }

private final class LentData: NSObject {
    var values: [Data] = []
}

/// The bytes, for as long as the data lasts. Data that is a value here may be freed early, so the thread holds its last 16.
public func CFDataGetBytePtr(_ data: CFData!) -> UnsafePointer<UInt8>! {
    let key: String = "acetate.lentData"
    // A few bytes are kept inside the value itself, and would move with it.
    let lasting: Data = data.count < 32 ? data + Data(count: 32) : data
    let lent: LentData = Thread.current.threadDictionary[key] as? LentData ?? LentData()
    lent.values = lent.values.suffix(15) + [lasting]
    Thread.current.threadDictionary[key] = lent
    return lasting.withUnsafeBytes { $0.bindMemory(to: UInt8.self).baseAddress }
}

extension CADisplayLink {
    /// How many frames at 60 Hz pass between calls.
    public var frameInterval: Int {
        get { preferredFramesPerSecond > 0 ? max(60 / preferredFramesPerSecond, 1) : 1 }
        set { preferredFramesPerSecond = newValue > 1 ? max(60 / newValue, 1) : 0 }
    }
}
