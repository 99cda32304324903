import AcetateBase
import Synchronization

/// One manual clock for the whole process.
///
/// It stands still while any thread has work. When all are asleep it jumps to the next alarm, and rings that alone. So
/// waiting takes no time, work takes none on the clock, and events come in one order however busy the machine is.
final class RepeatableClock: Sendable {
    /// How to end a wait. Among alarms of one time, the kinds ring in this order.
    enum Bell: Comparable {
        /// A timer's descriptor.
        case mainTimer(Int32), otherTimer(Int32)
        /// A thread in a call that a signal interrupts. Lesser ranks go first.
        case thread(rank: Int, pthread_t)
        case condition(UInt)
    }

    private struct Alarm {
        let time: Int
        let bell: Bell
        let ticket: Int
        let interval: Int
    }

    /// Nil unless the environment asks for it.
    static let shared: RepeatableClock? =
        getenv("ACETATE_REPEATABLE_TIME").map { strcmp($0, "1") } == 0 ? RepeatableClock() : nil

    static let second: Int = 1_000_000_000
    static let millisecond: Int = 1_000_000
    private static let wakingSignal: Int32 = 62
    /// Code that reads the clock this often while it stands still is taken to be waiting for it to move.
    private static let patientReadings: Int = 1_000_000
    /// So is work that keeps queuing more of itself, after this many turns.
    private static let patientRounds: Int = 200

    /// In nanoseconds, as all times here are.
    private let elapsed: Atomic<Int> = Atomic(0)
    private let roundsAtOneTime: Atomic<Int> = Atomic(0)
    private let readings: Atomic<Int> = Atomic(0)
    private let wallStart: Int
    private let state: Locked<(alarms: [Alarm], tickets: Int)> = Locked(([], 0))
    nonisolated(unsafe) private let news: UnsafeMutablePointer<sem_t> = .allocate(capacity: 1)

    private init() {
        var wall: timespec = timespec()
        _ = realClockGettime(CLOCK_REALTIME, &wall)
        // Whole seconds, so that dates are rounded alike in every run.
        wallStart = wall.tv_sec * Self.second
        sem_init(news, 0, 0)
        var action: sigaction = sigaction()
        action.__sigaction_handler.sa_handler = { _ in }
        sigaction(Self.wakingSignal, &action, nil)
    }

    var now: Int { elapsed.load(ordering: .relaxed) }

    /// What a system clock reads when this one starts. Nil for those that count processor time.
    func start(of clock: clockid_t) -> Int? {
        switch clock {
        case CLOCK_REALTIME, CLOCK_REALTIME_COARSE: wallStart
        case CLOCK_MONOTONIC, CLOCK_MONOTONIC_RAW, CLOCK_MONOTONIC_COARSE, CLOCK_BOOTTIME: 1000 * Self.second
        default: nil
        }
    }

    func read(_ clock: clockid_t) -> Int? {
        guard let start = start(of: clock) else { return nil }
        let count: Int = readings.add(1, ordering: .relaxed).newValue
        if count > Self.patientReadings, count.isMultiple(of: 1000), !isKeeper { sleep(until: now + Self.millisecond) }
        return start + now
    }

    /// - Returns: A ticket for `cancel(ticket:)`.
    @discardableResult func set(_ bell: Bell, at time: Int, every interval: Int = 0) -> Int {
        _ = Self.keeper
        defer { sem_post(news) }
        return state.withLock { state in
            state.tickets += 1
            state.alarms.append(Alarm(time: max(time, now), bell: bell, ticket: state.tickets, interval: interval))
            return state.tickets
        }
    }

    /// - Returns: Whether it had yet to ring.
    @discardableResult func cancel(ticket: Int) -> Bool {
        state.withLock { state in
            state.alarms.firstIndex { $0.ticket == ticket }.map { state.alarms.remove(at: $0) } != nil
        }
    }

    /// Runs a blocking call that is interrupted at `time`.
    ///
    /// - Returns: Nil if the time came first.
    func interrupting(at time: Int, rank: Int, _ call: () -> Int32) -> Int32? {
        // Dispatch's threads block all signals.
        var waking: sigset_t = sigset_t()
        sigaddset(&waking, Self.wakingSignal)
        pthread_sigmask(SIG_UNBLOCK, &waking, nil)
        let ticket: Int = set(.thread(rank: rank, pthread_self()), at: time)
        let result: Int32 = call()
        let error: Int32 = errno
        let hasRung: Bool = !cancel(ticket: ticket)
        errno = error
        return hasRung && result != 0 ? nil : result
    }

    func sleep(until time: Int, rank: Int = 0) { while interrupting(at: time, rank: rank, pause) != nil {} }

    // MARK: The thread that keeps the time

    private static let keeper: pthread_t = {
        var thread: pthread_t = 0
        pthread_create(&thread, nil, { _ in while true { RepeatableClock.shared?.ringNext() } }, nil)
        hasKeeper.store(true, ordering: .releasing)
        return thread
    }()

    private static let hasKeeper: Atomic<Bool> = Atomic(false)

    private var isKeeper: Bool { Self.hasKeeper.load(ordering: .acquiring) && pthread_self() == Self.keeper }

    private func ringNext() {
        while state.withLock({ $0.alarms.isEmpty }) { sem_wait(news) }
        Threads.waitUntilOthersSleep()
        let due: Alarm? = state.withLock { state in
            let next: Alarm? = state.alarms.min { ($0.time, $0.bell, $0.ticket) < ($1.time, $1.bell, $1.ticket) }
            guard let next else { return nil }
            state.alarms.removeAll { $0.ticket == next.ticket }
            if next.interval > 0 {
                state.alarms.append(
                    Alarm(
                        time: next.time + next.interval, bell: next.bell, ticket: next.ticket, interval: next.interval))
            }
            return next
        }
        guard let due else { return }
        let rounds: Int = due.time > now ? 0 : roundsAtOneTime.load(ordering: .relaxed) + 1
        roundsAtOneTime.store(rounds % Self.patientRounds, ordering: .relaxed)
        elapsed.store(max(due.time, now) + (rounds == Self.patientRounds ? Self.millisecond : 0), ordering: .relaxed)
        switch due.bell {
        case .mainTimer(let descriptor), .otherTimer(let descriptor):
            readings.store(0, ordering: .relaxed)
            var count: UInt64 = 1
            write(descriptor, &count, 8)
        case .thread(_, let thread): pthread_kill(thread, Self.wakingSignal)
        case .condition(let address):
            if let condition = UnsafeMutablePointer<pthread_cond_t>(bitPattern: address) {
                pthread_cond_broadcast(condition)
            }
        }
    }
}

extension timespec {
    init(nanoseconds: Int) {
        self.init(tv_sec: nanoseconds / RepeatableClock.second, tv_nsec: nanoseconds % RepeatableClock.second)
    }

    /// A time too distant to count becomes one that is never reached.
    var nanoseconds: Int { Swift.min(tv_sec, Int.max / 2 / RepeatableClock.second) * RepeatableClock.second + tv_nsec }
}
