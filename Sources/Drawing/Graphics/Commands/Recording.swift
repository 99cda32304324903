/// What a context was asked to draw, to be painted later by several threads.
package struct Recording: Sendable {
    /// Below this many rows, a band repeats more work at its edges than it saves.
    private static var shortestBand: Int { 64 }

    let commands: [DrawCommand]

    package var isEmpty: Bool { commands.isEmpty }

    /// Paints the disjoint rectangles `regions` of `surface`, to the same bytes as drawing at once would have.
    package func replay(on surface: Surface, regions: [IntRect], threads: Int = WorkerPool.shared.width) {
        var prepared: [DrawCommand] = commands
        prepared.withUnsafeMutableBufferPointer { buffer in
            nonisolated(unsafe) let commands: UnsafeMutableBufferPointer<DrawCommand> = buffer
            WorkerPool.shared.parallel(count: commands.count, threads: threads) {
                if !StopCondition.isMet { commands[$0].prepare() }
            }
        }
        guard !StopCondition.isMet else { return }
        let extent: IntRect = IntRect(around: regions)
        let bandCount: Int = max(1, min(threads == 1 ? 1 : 2 * threads, extent.height / Self.shortestBand))
        WorkerPool.shared.parallel(count: bandCount, threads: threads) { [prepared] index in
            var band: IntRect = extent
            band.minY = extent.minY + extent.height * index / bandCount
            band.maxY = extent.minY + extent.height * (index + 1) / bandCount
            var commandPainter: CommandPainter = CommandPainter(extent: band)
            Painter.lend { painter in
                for command in prepared {
                    for region in regions {
                        commandPainter.draw(command, on: surface.cropped(to: region.intersection(band)), using: painter)
                    }
                }
            }
        }
    }
}
