import AcetateBase
import Synchronization

// Run loops and Dispatch keep their timers in the kernel. With repeatable time, each is an event counter, which is read
// in the same way, and which the clock raises.

private let realTimerCreate: @convention(c) (clockid_t, Int32) -> Int32 = original("timerfd_create")
private let realTimerSet:
    @convention(c) (Int32, Int32, UnsafePointer<itimerspec>, UnsafeMutablePointer<itimerspec>?) -> Int32 =
        original("timerfd_settime")
private let realEventCreate: @convention(c) (UInt32, Int32) -> Int32 = original("eventfd")
private let realClose: @convention(c) (Int32) -> Int32 = original("close")
private let realPoll:
    @convention(c) (UnsafeMutablePointer<pollfd>?, nfds_t, UnsafePointer<timespec>?, UnsafeRawPointer?) -> Int32 =
        original("ppoll")
private let realEventWait: @convention(c) (Int32, UnsafeMutableRawPointer?, Int32, Int32) -> Int32 = original(
    "epoll_wait")

/// By descriptor: where each timer's clock starts, and its alarm.
private let timers: Locked<[Int32: (start: Int, ticket: Int)]> = Locked([:])
private let emptyPolls: Atomic<Int> = Atomic(0)

/// Makes a timer of the repeatable clock.
@_cdecl("timerfd_create") public func makeTimer(_ clock: clockid_t, _ flags: Int32) -> Int32 {
    guard let start = RepeatableClock.shared?.start(of: clock) else { return realTimerCreate(clock, flags) }
    let descriptor: Int32 = realEventCreate(0, flags)
    timers.withLock { $0[descriptor] = (start, 0) }
    return descriptor
}

/// Sets or stops one.
@_cdecl("timerfd_settime") public func setTimer(
    _ descriptor: Int32, _ flags: Int32, _ new: UnsafePointer<itimerspec>, _ old: UnsafeMutablePointer<itimerspec>?
) -> Int32 {
    guard let clock = RepeatableClock.shared, let timer = timers.withLock({ $0[descriptor] }) else {
        return realTimerSet(descriptor, flags, new, old)
    }
    clock.cancel(ticket: timer.ticket)
    var readiness: pollfd = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    var count: UInt64 = 0
    if poll(&readiness, 1, 0) > 0 { read(descriptor, &count, 8) }
    let value: Int = new.pointee.it_value.nanoseconds
    guard value != 0 else { return 0 }
    let isAbsolute: Bool = flags & 1 != 0
    let ticket: Int = clock.set(
        Thread.isMainThread ? .mainTimer(descriptor) : .otherTimer(descriptor),
        at: isAbsolute ? value - timer.start : clock.now + value, every: new.pointee.it_interval.nanoseconds)
    timers.withLock { $0[descriptor]?.ticket = ticket }
    return 0
}

/// Stops a timer before its descriptor can come to mean a file.
@_cdecl("close") public func closeDescriptor(_ descriptor: Int32) -> Int32 {
    if let clock = RepeatableClock.shared, let timer = timers.withLock({ $0.removeValue(forKey: descriptor) }) {
        clock.cancel(ticket: timer.ticket)
    }
    return realClose(descriptor)
}

/// Where a run loop sleeps. Once woken it waits until all else is quiet, so that it finds its work in one order.
@_cdecl("ppoll") public func waitInRunLoop(
    _ descriptors: UnsafeMutablePointer<pollfd>?, _ count: nfds_t, _ limit: UnsafePointer<timespec>?,
    _ mask: UnsafeRawPointer?
) -> Int32 {
    let result: Int32 = realPoll(descriptors, count, limit, mask)
    guard let clock = RepeatableClock.shared, result >= 0 else { return result }
    if limit?.pointee.nanoseconds != 0 {
        emptyPolls.store(0, ordering: .relaxed)
        clock.sleep(until: clock.now, rank: Thread.isMainThread ? 3 : 2)
    } else if result == 0, emptyPolls.add(1, ordering: .relaxed).newValue.isMultiple(of: 64) {
        // A loop that turns without sleeping is waiting too.
        clock.sleep(until: clock.now + RepeatableClock.millisecond)
    }
    return result
}

/// Where Dispatch's timers sleep. They take their turn before the run loops.
@_cdecl("epoll_wait")
public func waitForEvents(_ set: Int32, _ events: UnsafeMutableRawPointer?, _ count: Int32, _ limit: Int32) -> Int32 {
    guard let clock = RepeatableClock.shared, limit < 0 else { return realEventWait(set, events, count, limit) }
    var readiness: pollfd = pollfd(fd: set, events: Int16(POLLIN), revents: 0)
    guard poll(&readiness, 1, -1) >= 0 else { return -1 }
    clock.sleep(until: clock.now, rank: 1)
    return realEventWait(set, events, count, 0)
}
