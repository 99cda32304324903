import AcetateViews

/// Shows a server's clients side by side on a stage, and gives each the input that falls on it.
package final class Desktop: ServerDisplay, @unchecked Sendable {
    private struct Mail {
        /// Nil for a client that has left.
        var frames: [Int: (client: ServedStage, frame: StageFrame?)] = [:]
        var isScheduled: Bool = false
    }

    private let stage: Stage
    private let mail: Locked<Mail> = Locked(Mail())
    /// The stage's lock guards the properties below.
    private var tiles: [ClientTile] = []
    /// A finger stays with the client on which it went down.
    private var touchOwners: [Int: Int] = [:]
    /// The client that has the keyboard: the last to come or to be touched.
    private var focus: Int?
    private var wantsText: Bool = false
    private let setTakesText: (Bool) -> Void

    /// - Parameter setTakesText: Is told when the client that has the keyboard starts or stops wanting typed text.
    package init(on stage: Stage, setTakesText: @escaping (Bool) -> Void = { _ in }) {
        self.stage = stage
        self.setTakesText = setTakesText
    }

    package var scale: Double { stage.scale }

    package func show(_ frame: StageFrame, of client: ServedStage) { post(frame, of: client) }

    package func remove(_ client: ServedStage) { post(nil, of: client) }

    /// To be called inside the stage's `perform(_:)`, when its size has changed.
    package func layOut() {
        let cells: [CGRect] = Self.cells(for: tiles.map(\.size), in: stage.size)
        CATransaction.withoutActions {
            for (tile, cell) in zip(tiles, cells) { tile.place(in: cell, scale: stage.scale) }
        }
    }

    package func route(_ event: InputEvent, at time: Double) {
        var input: ServedInput = ServedInput(event, at: time)
        stage.perform {
            let under: Int? = tiles.first { $0.layer.frame.contains(input.point) }?.client.number
            var target: Int? = input.kind == .scroll ? under : focus
            if case .touch(let phase, _, let id) = event {
                if phase == .began { touchOwners[id] = under }
                target = phase == .ended || phase == .cancelled ? touchOwners.removeValue(forKey: id) : touchOwners[id]
                focus = target ?? focus
                followTextInput()
            }
            guard let tile = tiles.first(where: { $0.client.number == target }) else { return }
            tile.convert(&input)
            tile.client.send(input)
        }
    }

    private func post(_ frame: StageFrame?, of client: ServedStage) {
        let wasScheduled: Bool = mail.withLock { mail in
            mail.frames[client.number] = (client, frame)
            return exchange(&mail.isScheduled, with: true)
        }
        if !wasScheduled { stage.options.callbackQueue.async { [self] in stage.perform(takeMail) } }
    }

    private func takeMail() {
        defer { followTextInput() }
        let sizes: [CGSize] = tiles.map(\.size)
        let numbers: [Int] = tiles.map(\.client.number)
        let arrived: Mail = mail.withLock { exchange(&$0, with: Mail()) }
        CATransaction.withoutActions {
            for (_, (client, frame)) in arrived.frames.sorted(by: { $0.key < $1.key }) {
                // A frame that was being drawn as its client left may come after the news of that.
                guard let frame, !client.hasLeft else {
                    tiles.removeAll { $0.client === client }
                    continue
                }
                tile(of: client).show(frame)
            }
            guard tiles.map(\.client.number) != numbers || tiles.map(\.size) != sizes else { return }
            stage.rootLayer.sublayers = tiles.map(\.layer)
            if !tiles.contains(where: { $0.client.number == focus }) { focus = tiles.last?.client.number }
            layOut()
        }
    }

    private func followTextInput() {
        let isWanted: Bool = tiles.first { $0.client.number == focus }?.client.description.wantsText ?? false
        if exchange(&wantsText, with: isWanted) != isWanted { setTakesText(isWanted) }
    }

    private func tile(of client: ServedStage) -> ClientTile {
        if let tile = tiles.first(where: { $0.client === client }) { return tile }
        let tile: ClientTile = ClientTile(client)
        tiles.append(tile)
        focus = client.number
        return tile
    }

    /// The grid in which the client that is shrunk most is shrunk least.
    private static func cells(for sizes: [CGSize], in room: CGSize) -> [CGRect] {
        func cell(columns: Int) -> CGSize {
            CGSize(
                width: room.width / CGFloat(columns),
                height: room.height / CGFloat((sizes.count + columns - 1) / columns))
        }
        func worstFit(columns: Int) -> CGFloat {
            sizes.map { ClientTile.zoom(of: $0, in: cell(columns: columns)) }.min() ?? 1
        }
        let choices: [Int] = sizes.indices.map { sizes.count - $0 }
        guard let columns = choices.max(by: { worstFit(columns: $0) < worstFit(columns: $1) }) else { return [] }
        let size: CGSize = cell(columns: columns)
        return sizes.indices.map { index in
            CGRect(
                origin: CGPoint(x: CGFloat(index % columns) * size.width, y: CGFloat(index / columns) * size.height),
                size: size)
        }
    }
}
