import AcetateBase

// Reading the time, and waiting for it. Each is the C library's own unless time is repeatable.

let realClockGettime: @convention(c) (clockid_t, UnsafeMutablePointer<timespec>) -> Int32 = original("clock_gettime")
let realNanosleep: @convention(c) (UnsafePointer<timespec>, UnsafeMutablePointer<timespec>?) -> Int32 = original(
    "nanosleep")
private let realSemaphoreWait: @convention(c) (UnsafeMutablePointer<sem_t>, UnsafePointer<timespec>) -> Int32 =
    original("sem_timedwait")
private let realConditionWait:
    @convention(c) (
        UnsafeMutablePointer<pthread_cond_t>, UnsafeMutablePointer<pthread_mutex_t>, UnsafePointer<timespec>
    ) -> Int32 =
        original("pthread_cond_timedwait", version: "GLIBC_2.3.2")

/// Reads the repeatable clock.
@_cdecl("clock_gettime") public func readClock(_ clock: clockid_t, _ time: UnsafeMutablePointer<timespec>) -> Int32 {
    guard let reading = RepeatableClock.shared?.read(clock) else { return realClockGettime(clock, time) }
    time.pointee = timespec(nanoseconds: reading)
    return 0
}

/// Reads it in microseconds.
@_cdecl("gettimeofday") public func readDate(_ date: UnsafeMutablePointer<timeval>?, _: UnsafeMutableRawPointer?)
    -> Int32
{
    var time: timespec = timespec()
    defer { date?.pointee = timeval(tv_sec: time.tv_sec, tv_usec: time.tv_nsec / 1000) }
    return readClock(CLOCK_REALTIME, &time)
}

/// Sleeps by it.
@_cdecl("nanosleep") public func sleepFor(_ time: UnsafePointer<timespec>, _ left: UnsafeMutablePointer<timespec>?)
    -> Int32
{
    guard let clock = RepeatableClock.shared else { return realNanosleep(time, left) }
    clock.sleep(until: clock.now + time.pointee.nanoseconds)
    return 0
}

/// The same in microseconds.
@_cdecl("usleep") public func sleepMicroseconds(_ count: UInt32) -> Int32 {
    var time: timespec = timespec(nanoseconds: Int(count) * 1000)
    return sleepFor(&time, nil)
}

/// The same in seconds.
@_cdecl("sleep") public func sleepSeconds(_ count: UInt32) -> UInt32 {
    var time: timespec = timespec(tv_sec: Int(count), tv_nsec: 0)
    var left: timespec = timespec()
    return sleepFor(&time, &left) == 0 ? 0 : UInt32(left.tv_sec)
}

/// Waits for a semaphore until a time by it.
@_cdecl("sem_timedwait")
public func waitForSemaphore(_ semaphore: UnsafeMutablePointer<sem_t>, _ limit: UnsafePointer<timespec>) -> Int32 {
    guard let clock = RepeatableClock.shared else { return realSemaphoreWait(semaphore, limit) }
    let time: Int = limit.pointee.nanoseconds - (clock.start(of: CLOCK_REALTIME) ?? 0)
    if let result = clock.interrupting(at: time, rank: 0, { sem_wait(semaphore) }) { return result }
    errno = ETIMEDOUT
    return -1
}

/// Waits for a condition until a time by it.
@_cdecl("pthread_cond_timedwait") public func waitForCondition(
    _ condition: UnsafeMutablePointer<pthread_cond_t>, _ mutex: UnsafeMutablePointer<pthread_mutex_t>,
    _ limit: UnsafePointer<timespec>
) -> Int32 {
    guard let clock = RepeatableClock.shared else { return realConditionWait(condition, mutex, limit) }
    // A condition does not tell which clock it goes by, but the two are decades apart.
    let isDate: Bool = limit.pointee.tv_sec > 500_000_000
    let time: Int = limit.pointee.nanoseconds - (clock.start(of: isDate ? CLOCK_REALTIME : CLOCK_MONOTONIC) ?? 0)
    let ticket: Int = clock.set(.condition(UInt(bitPattern: condition)), at: time)
    let result: Int32 = pthread_cond_wait(condition, mutex)
    return clock.cancel(ticket: ticket) ? result : ETIMEDOUT
}
