import Acetate

let oneThread: Stage.Options = Stage.Options(threadCount: 1)

/// What one job took.
struct Cost: Codable {
    /// Of processor time, on all threads.
    let seconds: Double
    /// How far the process's peak memory rose.
    let megabytes: Double
    let refusal: String?

    /// The best of some runs of this program with `arguments`.
    init(running arguments: [String], times: Int = 3) throws {
        let costs: [Cost] = try (0..<times).map { _ in
            let process: Process = Process()
            let output: Pipe = Pipe()
            process.executableURL = Bundle.main.executableURL
            process.arguments = arguments
            process.standardOutput = output
            try process.run()
            defer { process.waitUntilExit() }
            return try JSONDecoder().decode(Cost.self, from: output.fileHandleForReading.readDataToEndOfFile())
        }
        self = costs.sorted { $0.seconds < $1.seconds }[0]
    }

    private init(of job: () throws -> Void) {
        let start: clock_t = clock()
        let peak: Double = Self.peakMegabytes
        refusal = if case .failure(let error) = Result(catching: job) { "\(error)" } else { nil }
        seconds = Double(clock() - start) / Double(CLOCKS_PER_SEC)
        megabytes = Self.peakMegabytes - peak
    }

    static func report(_ job: () throws -> Void) {
        FileHandle.standardOutput.write((try? JSONEncoder().encode(Cost(of: job))) ?? Data())
    }

    var text: String { String(format: "%.0f ms, %.0f MiB", 1_000 * seconds, megabytes) }

    private static var peakMegabytes: Double { Double(ResidentMemory.peak) / 0x1p20 }
}

func render(_ stage: Stage) throws {
    for time in [1, 1.1, 1.2] { _ = try stage.image(at: time) }
}

/// Builds a tree in which each layer holds the next, draws it, changes the last, draws it again and lets it go.
func renderChain(depth: Int) throws {
    let stage: Stage = try Stage(size: CGSize(width: 500, height: 500), options: oneThread)
    var last: CALayer = stage.rootLayer
    stage.perform {
        for _ in 0..<depth {
            let next: CALayer = CALayer()
            next.frame = CGRect(x: 0, y: 0, width: 8, height: 8)
            next.backgroundColor = .white
            last.addSublayer(next)
            last = next
        }
    }
    _ = try stage.image()
    stage.perform { last.position.x += 100 }
    try render(stage)
}

/// False if anything grew by more than half as much again as its job, which leaves room for sorting and for caches.
func measureGrowth() throws -> Bool {
    var jobs: [(name: String, usual: Int, cost: (Int) throws -> Cost)] = Workload.scalable.map { workload in
        (workload.name, workload.size, { try workload.cost(size: $0) })
    }
    jobs.append(("levels of a tree built in Swift", 20_000, { try Cost(running: ["chain", "\($0)"]) }))
    let misses: Int = try jobs.count { name, usual, cost in
        let small: Cost = try cost(usual)
        let large: Cost = try cost(10 * usual)
        let time: Double = large.seconds / small.seconds
        let memory: Double = large.megabytes / small.megabytes
        let refusal: String? = small.refusal ?? large.refusal
        let isMiss: Bool = max(time, memory) > 15 || refusal != nil
        let ratios: String = String(format: "%.1f× the time, %.1f× the memory", time, memory)
        print(
            "\(usual) \(name): \(small.text); tenfold: \(large.text); \(refusal ?? ratios)\(isMiss ? "; MISSED" : "")")
        fflush(nil)
        return isMiss
    }
    return misses == 0
}

func measureRefusals() throws {
    for workload in Workload.excessive {
        let cost: Cost = try workload.cost(size: workload.size, times: 1)
        print("\(workload.size) \(workload.name): \(cost.text); \(cost.refusal ?? "NOT REFUSED")")
    }
}
