extension Profile: CustomStringConvertible {
    /// A short summary, and the five costliest findings.
    public var description: String { text(findings: 5) }

    /// A short summary, and at most `count` findings.
    public func text(findings count: Int) -> String {
        guard !frames.isEmpty else { return "No frames were drawn." }
        var blocks: [String] = sections.map { section in
            let rows: [String] = section.rows.map {
                "  " + $0.label.padding(toLength: 11, withPad: " ", startingAt: 0) + $0.text.asOneLine
            }
            return ([section.title] + rows).joined(separator: "\n")
        }
        blocks += findings.prefix(max(count, 0)).enumerated().map { $1.text(rank: $0 + 1) }
        if findings.isEmpty { blocks.append("No findings.") }
        if findings.count > count {
            blocks.append("Not shown: \((findings.count - count).counting("cheaper finding")).")
        }
        return blocks.joined(separator: "\n\n")
    }

    struct Section: Encodable {
        struct Row: Encodable {
            let label: String
            let text: String
        }

        let title: String
        let rows: [Row]

        init(_ title: String, _ rows: KeyValuePairs<String, String>) {
            self.title = title
            self.rows = rows.map { Row(label: $0.key, text: $0.value) }
        }
    }

    var sections: [Section] {
        let summary: Summary = summary
        func mean(_ count: (ProfiledFrame) -> Int) -> String {
            (Double(steadyFrames.reduce(0) { $0 + count($1) }) / Double(max(steadyFrames.count, 1))).brief
        }
        func most(_ bytes: (ProfiledFrame.Memory) -> Int) -> String {
            (frames.map { bytes($0.memory) }.max() ?? 0).asBytes
        }
        let parts: [String] = ProfiledFrame.Times.parts.filter { summary.mean[keyPath: $0.field] >= 5e-6 }.map {
            "\($0.name) \(summary.mean[keyPath: $0.field].asMilliseconds)"
        }
        let commitHitches: Int = summary.hitches.count { $0.blame == .commit }
        let costliest: [String] = layers.filter { $0.drawingTime > 0 }.sorted { $0.drawingTime > $1.drawingTime }
            .prefix(3)
            .map { "\($0.label) \($0.drawingTime.asMilliseconds)" }
        let measured: Section = Section(
            "Measured in Acetate, over \(frames.count.counting("frame")) of \(size) pixels",
            [
                "frame": """
                median \(summary.median.asMilliseconds), 95% \(summary.percentile95.asMilliseconds), \
                slowest \(summary.slowest.asMilliseconds), first \((frames.first?.times.total ?? 0).asMilliseconds); \
                \(summary.framesPerSecond.brief) a second
                """,
                "mean": parts.isEmpty ? "next to nothing" : parts.joined(separator: ", "),
                "hitches": """
                \(commitHitches) in commit and \(summary.hitches.count - commitHitches) in render, at \
                \((1 / frameInterval).brief) frames a second; \(summary.hitchRatio.brief) ms late a second
                """,
                "layers": """
                \(mean(\.layers.inTree)) in the tree, \(mean(\.layers.culled)) culled, \
                \(mean(\.layers.covered)) covered, \(mean(\.layers.drawn)) drawn
                """,
                "work": """
                at most \(peak(of: .painted).counting("screen", "screens")) painted and \
                \(peak(of: .passes).counting("offscreen pass", "offscreen passes")); \
                cache hits \(mean(\.cacheHits)), misses \(mean(\.cacheMisses))
                """,
                "memory": "backing stores \(most(\.backingStores)), images \(most(\.images)), caches \(most(\.caches))",
                "costliest": costliest.isEmpty ? "none" : costliest.joined(separator: ", "),
            ])
        let documented: Section = Section(
            "On an iPhone, by Apple's documentation",
            [
                "offscreen": "at most \(peak(of: .offscreen).counting("pass", "passes")) a frame",
                "overdraw": "at most \(peak(of: .overdraw).counting("layer", "layers")) on the average pixel",
            ])
        guard !self.parts.isEmpty else { return [measured, documented] + layoutSections }
        let states: [String] = self.parts.map(\.name).filter { !$0.contains(" → ") }
        let transitions: Int = Set(self.parts.map(\.name)).count - Set(states).count
        let covered: Section = Section(
            "Covered",
            [
                "states": states.prefix(6).joined(separator: ", ")
                    + (states.count > 6 ? " and \(states.count - 6) more" : ""),
                "between": transitions.counting("transition"),
            ])
        return [measured, documented] + layoutSections + [covered]
    }
}

extension Finding {
    private static let mostCulpritsInText: Int = 3

    var headline: String {
        "\(layerCount.counting("layer")), \(cost.counting("screen", "screens")); "
            + (costsAcetate ? "costs Acetate too" : "on an iPhone only")
    }

    fileprivate func text(rank: Int) -> String {
        let shown: ArraySlice<Culprit> = culprits.prefix(Self.mostCulpritsInText)
        var lines: [String] = ["\(rank). \(title) (\(headline))", cause, "Fix: \(fix)"]
        lines += shown.map { "- \($0.layer.path)\($0.layer.place.map { " (\($0))" } ?? ""): \($0.detail)" }
        if layerCount > shown.count { lines.append("- and \(layerCount - shown.count) more") }
        return lines.map(\.asOneLine).joined(separator: "\n   ")
    }
}
