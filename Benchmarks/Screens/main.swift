import PostcardFeed
import UIKit

struct FeedRun {
    var opening: Double = .infinity
    var scrolling: Double = .infinity
    /// In bytes, from before the stage was made.
    var growth: Int = 0
}

/// Opens the example's feed, and scrolls it for 100 frames of 30 points at each of its start, middle and end.
func runFeed(count: Int) throws -> FeedRun {
    MemoryPressure.returnFreeMemoryToSystem()
    let memory: Int = ResidentMemory.now
    var run: FeedRun = FeedRun()
    var stopwatch: Stopwatch = Stopwatch()
    let stage: Stage = try Stage(size: CGSize(width: 390, height: 844))
    let feed: FeedViewController = FeedViewController(count: count)
    stage.show(UINavigationController(rootViewController: feed))
    _ = try stage.image()
    run.opening = stopwatch.lap()
    for row in [0, count / 2, count - 20] {
        stage.perform { feed.tableView.scrollToRow(at: IndexPath(row: row, section: 0), at: .top, animated: false) }
        for _ in 0..<100 {
            stage.perform { feed.tableView.contentOffset.y += 30 }
            _ = try stage.image()
        }
    }
    run.scrolling = stopwatch.lap()
    run.growth = withExtendedLifetime(stage) { ResidentMemory.now - memory }
    return run
}

/// The seconds to constrain views that share only their superview, lay them out, and do so again at another width.
func layOut(count: Int) -> Double {
    var stopwatch: Stopwatch = Stopwatch()
    let root: UIView = UIView(frame: CGRect(x: 0, y: 0, width: 400, height: 800))
    for index in 0..<count {
        let view: UIView = UIView()
        view.translatesAutoresizingMaskIntoConstraints = false
        root.addSubview(view)
        let wish: NSLayoutConstraint = view.widthAnchor.constraint(equalToConstant: 350)
        wish.priority = .defaultHigh
        NSLayoutConstraint.activate([
            wish, view.leadingAnchor.constraint(equalTo: root.leadingAnchor, constant: 8),
            view.trailingAnchor.constraint(lessThanOrEqualTo: root.trailingAnchor),
            view.topAnchor.constraint(equalTo: root.topAnchor, constant: CGFloat(index)),
            view.heightAnchor.constraint(equalTo: view.widthAnchor, multiplier: 0.5),
        ])
    }
    root.layoutIfNeeded()
    root.frame.size.width = 300
    root.layoutIfNeeded()
    return root.subviews.allSatisfy { $0.frame.width == 292 } ? stopwatch.lap() : .nan
}

func report(_ what: String, _ pair: [Double], limit: Double) -> Bool {
    let ratio: Double = pair[1] / pair[0]
    print(
        what + String(format: ": %.1f and %.1f ms, %.2f× (at most %g×)", 1000 * pair[0], 1000 * pair[1], ratio, limit))
    return ratio <= limit
}

// The first run pays for fonts. The rest take turns, and the best counts.
_ = try runFeed(count: 1000)
let runs: [[FeedRun]] = try (0..<5).map { _ in try [1000, 100_000].map(runFeed) }
let layouts: [[Double]] = (0..<3).map { _ in [300, 3000].map(layOut) }
func best<Run>(_ turns: [[Run]], _ time: (Run) -> Double) -> [Double] {
    (0..<2).map { size in turns.map { time($0[size]) }.min() ?? .nan }
}
let growths: [Double] = best(runs) { Double($0.growth) / 0x1p20 }
print(String(format: "Memory for 1,000 and 100,000 rows: %.1f and %.1f MiB (at most 1.2×)", growths[0], growths[1]))
let results: [Bool] = [
    report("Opening 1,000 and 100,000 rows", best(runs, \.opening), limit: 1.2),
    report("Scrolling them for 300 frames", best(runs, \.scrolling), limit: 1.2),
    report("Laying out 300 and 3,000 views", best(layouts) { $0 }, limit: 15),
    growths[1] <= 1.2 * growths[0],
]
exit(results.contains(false) ? 1 : 0)
