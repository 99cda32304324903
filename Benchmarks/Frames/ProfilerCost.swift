import Acetate

/// With no profiler or overlay, instruments cost each commit and frame a few clock readings and tests for nil, whatever
/// the scene. They cannot be compiled out, so the whole of the smallest frame that makes them all is taken as a bound.
///
/// - Returns: Whether that bound is under 1% of every scene's frame.
func measureProfilerCost() throws -> Bool {
    let smallest: Run = try makeRun { root in
        let dot: CALayer = CALayer()
        dot.frame = CGRect(x: 0, y: 0, width: 1, height: 1)
        dot.backgroundColor = .black
        root.addSublayer(dot)
        return { dot.position.x = CGFloat($0 % 2) + 0.5 }
    }
    let bound: Double = try frameTimes(of: [smallest], frames: 2_000)[0]
    print(String(format: "off: at most %.4f ms a frame", bound))
    let shares: [Double] = try Scenes.all.map { name, build in
        let runs: [Run] = try [makeRun(build), makeRun(build)]
        let profiler: Profiler = Profiler(runs[1].stage)
        let times: [Double] = try withExtendedLifetime(profiler) { try frameTimes(of: runs, frames: 20) }
        let format: String = "%.2f ms, of which at most %.2f%% is for instruments; %.2f ms while profiling (%.1f×)"
        print("\(name): " + String(format: format, times[0], 100 * bound / times[0], times[1], times[1] / times[0]))
        return bound / times[0]
    }
    return shares.allSatisfy { $0 < 0.01 }
}
