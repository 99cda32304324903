import AcetateRecordings
import AcetateWindow

/// Shows a recording, whose frames another stage draws. It stops at the end.
final class RecordingPlayer: Player {
    private var replay: Stage?
    private var end: Double = 0
    private var link: CADisplayLink?
    private var shown: (time: Double, overlay: Overlay?)?

    override var span: Double { end }
    override var inspectedStage: Stage { replay ?? stage }

    override func viewDidLayoutSubviews() { CATransaction.withoutActions { holder.frame = view.bounds } }

    func show(_ replay: Stage, endingAt end: Double) {
        self.replay = replay
        self.end = end
        replay.overlay = stage.overlay.take()
        holder.contentsGravity = .resizeAspect
        link = CADisplayLink { [weak self] _ in self?.drawFrame() }
        link?.add(to: stage)
    }

    private func drawFrame() {
        if time > end { setClock(to: end, paused: true) }
        guard let replay, shown?.time != time || shown?.overlay != replay.overlay else { return }
        shown = (time, replay.overlay)
        do {
            let image: CGImage = try replay.image(at: time)
            CATransaction.withoutActions { holder.contents = image }
            complain(nil)
        } catch {
            complain("\(error)")
        }
    }
}
