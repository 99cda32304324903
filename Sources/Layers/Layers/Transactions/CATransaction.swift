/// Groups changes to layers so that they appear together, and sets how they animate.
///
/// Transactions belong to a thread and nest. Changes outside an explicit one join an implicit one, which commits when
/// `Stage.perform(_:)` ends, when a frame is asked for, on `flush()`, or on the main queue's next turn.
open class CATransaction: NSObject {
    private static let sharedLock: NSRecursiveLock = NSRecursiveLock()

    /// Opens a transaction, which inherits the values of the one around it.
    open class func begin() { TransactionContext.current.begin() }

    /// Closes the innermost explicit transaction. The changes are sent when the outermost closes.
    open class func commit() { TransactionContext.current.commit() }

    /// Commits the implicit transaction now, or as soon as the open explicit ones have closed.
    open class func flush() { TransactionContext.current.flush() }

    /// Takes a recursive lock that is shared by the whole process, for callers that guard their layers with it.
    open class func lock() { sharedLock.lock() }

    /// Gives back the lock.
    open class func unlock() { sharedLock.unlock() }

    /// The duration of animations that have none of their own; 0.25 seconds by default.
    open class func animationDuration() -> CFTimeInterval { TransactionContext.current.level.duration }

    /// Sets the duration for animations added from now on.
    open class func setAnimationDuration(_ dur: CFTimeInterval) {
        TransactionContext.current.edit { $0.duration = dur }
    }

    /// The timing function of animations that have none of their own.
    open class func animationTimingFunction() -> CAMediaTimingFunction? {
        TransactionContext.current.level.timingFunction
    }

    /// Sets the timing function for animations added from now on.
    open class func setAnimationTimingFunction(_ function: CAMediaTimingFunction?) {
        TransactionContext.current.edit { $0.timingFunction = function }
    }

    /// Whether changes skip their actions, and so their implicit animations.
    open class func disableActions() -> Bool { TransactionContext.current.disablesActions }

    /// Turns actions off or on for changes made from now on.
    open class func setDisableActions(_ flag: Bool) { TransactionContext.current.edit { $0.disablesActions = flag } }

    /// The block last set.
    open class func completionBlock() -> (() -> Void)? { TransactionContext.current.level.completion?.block }

    /// Runs `block` once the animations added from now until the transaction closes have ended or been removed.
    ///
    /// It never runs inside `commit()`. A second block does not displace the first, and nil cancels nothing.
    open class func setCompletionBlock(_ block: (() -> Void)?) {
        if let block { TransactionContext.current.addCompletion(block) }
    }

    /// One of the values above, or whatever was stored under `key` in this transaction or one around it.
    open class func value(forKey key: String) -> Any? {
        switch key {
        case kCATransactionAnimationDuration: animationDuration()
        case kCATransactionDisableActions: disableActions()
        case kCATransactionAnimationTimingFunction: animationTimingFunction()
        case kCATransactionCompletionBlock: completionBlock()
        default: TransactionContext.current.level.values[key]
        }
    }

    /// Sets one of the values above, or stores any other until the transaction closes.
    open class func setValue(_ anObject: Any?, forKey key: String) {
        switch key {
        case kCATransactionAnimationDuration:
            setAnimationDuration(coerce(anObject, to: Double.self) ?? TransactionContext.Level().duration)
        case kCATransactionDisableActions: setDisableActions(coerce(anObject, to: Bool.self) ?? false)
        case kCATransactionAnimationTimingFunction: setAnimationTimingFunction(anObject as? CAMediaTimingFunction)
        case kCATransactionCompletionBlock: setCompletionBlock(anObject as? () -> Void)
        default: TransactionContext.current.edit { $0.values[key] = unwrapped(anObject) }
        }
    }
}

/// The key of `animationDuration()`.
public let kCATransactionAnimationDuration: String = "animationDuration"
/// The key of `disableActions()`.
public let kCATransactionDisableActions: String = "disableActions"
/// The key of `animationTimingFunction()`.
public let kCATransactionAnimationTimingFunction: String = "animationTimingFunction"
/// The key of `completionBlock()`.
public let kCATransactionCompletionBlock: String = "completionBlock"
